-- Every key begins with the group, so that Citus can keep a group's rows on one worker.

CREATE TABLE groups (
    group_id uuid PRIMARY KEY,
    name text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX groups_by_age ON groups (created_at);

-- An append holds its group's row until it commits, so commit order is log order.
CREATE TABLE heads (
    group_id uuid PRIMARY KEY,
    position bigint NOT NULL DEFAULT 0,
    log_hash bytea NOT NULL DEFAULT decode(repeat('00', 32), 'hex')
) WITH (fillfactor = 50);

CREATE TABLE events (
    group_id uuid NOT NULL,
    stream uuid NOT NULL,
    position bigint NOT NULL,
    version integer NOT NULL,
    topic text NOT NULL,
    payload text NOT NULL, -- JSON, as text so that it stays byte for byte as it was hashed
    salt bytea NOT NULL,
    hash bytea NOT NULL,
    log_hash bytea NOT NULL,
    PRIMARY KEY (group_id, stream, version),
    UNIQUE (group_id, position)
);

CREATE TABLE receipts (
    group_id uuid NOT NULL,
    member text NOT NULL, -- empty for the host
    key text NOT NULL,
    salt bytea NOT NULL,
    fingerprint bytea NOT NULL,
    position bigint NOT NULL,
    PRIMARY KEY (group_id, member, key)
);

-- Beside the log, so that a name can be erased. The roster's event of this version holds its hash.
CREATE TABLE names (
    group_id uuid NOT NULL,
    version integer NOT NULL,
    name text NOT NULL,
    salt bytea NOT NULL,
    PRIMARY KEY (group_id, version)
);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'Events are immutable: % is refused', TG_OP
        USING HINT = 'Correct a record with a ruling.';
END
$$;

CREATE TRIGGER events_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- One call is one transaction and one round trip. It returns the last event's place and hashes.
CREATE FUNCTION append_events(
    the_group uuid,
    streams uuid[], versions integer[], topics text[], payloads text[], salts bytea[],
    the_member text, the_key text, key_salt bytea, key_fingerprint bytea,
    OUT last_position bigint, OUT last_hash bytea, OUT last_log_hash bytea
) LANGUAGE plpgsql AS $$
DECLARE
    e record;
    last_stream uuid;
    last_version integer;
BEGIN
    SELECT position, log_hash INTO STRICT last_position, last_log_hash
        FROM heads WHERE group_id = the_group FOR NO KEY UPDATE;
    FOR e IN SELECT * FROM unnest(streams, versions, topics, payloads, salts)
        AS given (stream, version, topic, payload, salt)
    LOOP
        IF e.stream IS DISTINCT FROM last_stream OR e.version <> last_version + 1 THEN
            SELECT hash INTO last_hash FROM events
                WHERE group_id = the_group AND stream = e.stream AND version = e.version - 1;
            IF NOT FOUND AND e.version > 1 THEN
                RAISE integrity_constraint_violation
                    USING MESSAGE = format('Version %s of %s would leave a gap', e.version, e.stream);
            END IF;
        END IF;
        last_stream := e.stream;
        last_version := e.version;
        last_position := last_position + 1;
        last_hash := sha256(
            coalesce(last_hash, decode(repeat('00', 32), 'hex')) || e.salt
            || convert_to(concat_ws(E'\n', e.stream, e.version, e.topic, e.payload), 'UTF8')
        );
        last_log_hash := sha256(last_log_hash || last_hash);
        INSERT INTO events VALUES (
            the_group, e.stream, last_position, e.version, e.topic, e.payload, e.salt,
            last_hash, last_log_hash
        );
    END LOOP;
    UPDATE heads SET position = last_position, log_hash = last_log_hash WHERE group_id = the_group;
    IF the_key IS NOT NULL THEN
        INSERT INTO receipts
            VALUES (the_group, the_member, the_key, key_salt, key_fingerprint, last_position);
    END IF;
END
$$;
