-- A member has no name of its own: it shows its player's, which can be erased.
CREATE TABLE members (
    group_id uuid NOT NULL,
    member_id uuid NOT NULL,
    number integer NOT NULL, -- 1 is the founder, who stays an owner
    role text NOT NULL CHECK (role IN ('viewer', 'player', 'arbiter', 'owner')),
    player_id uuid,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    removed_at timestamptz, -- the row stays, because events name it
    PRIMARY KEY (group_id, member_id),
    UNIQUE (group_id, number)
);
CREATE UNIQUE INDEX one_member_a_player ON members (group_id, player_id) WHERE removed_at IS NULL;

-- Every secret that opens something, as its hash. Revoking one deletes its row.
CREATE TABLE tokens (
    group_id uuid NOT NULL,
    token_hash bytea NOT NULL,
    token_id uuid NOT NULL,
    kind text NOT NULL CHECK (kind IN ('bearer', 'session', 'share', 'invitation', 'sign-in')),
    member_id uuid NOT NULL, -- whose it is; of a share link or an invitation, who made it
    label text,
    record_id uuid, -- a share link's
    role text, -- an invitation's
    player_id uuid, -- an invitation's
    reusable boolean NOT NULL, -- an invitation's
    created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    expires_at timestamptz,
    PRIMARY KEY (group_id, token_hash),
    UNIQUE (group_id, token_id)
);
