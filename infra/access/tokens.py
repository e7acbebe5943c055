"""Bearer tokens, sessions and links. Only their hashes are stored."""

import hashlib
import re
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, get_args
from uuid import UUID, uuid4

from campaign_ledger.domain.access import FOUNDER, Caller, Role
from campaign_ledger.infra.database import Connection, Database

Kind = Literal["bearer", "session", "share", "invitation", "sign-in"]
KINDS: tuple[Kind, ...] = get_args(Kind)

# A token names its group, so that looking it up touches one group's rows.
_SECRET = re.compile(r"cl_([0-9a-f]{32})_[\w-]{43}", re.ASCII)
_COLUMNS = (
    "kind, member_id, label, record_id, role, player_id, reusable, expires_at, token_id, created_at"
)
_LIVE = "(expires_at IS NULL OR expires_at > now())"
_CALLERS = (
    "SELECT m.role, member_id, m.player_id, record_id, token_id, position"
    " FROM tokens JOIN members m USING (group_id, member_id) JOIN heads USING (group_id)"
    f" WHERE group_id = %s AND kind IN ('bearer', 'session', 'share') AND {_LIVE}"
    " AND removed_at IS NULL"
)


@dataclass(frozen=True)
class Token:
    """A row of `tokens`, where the columns are explained."""

    kind: Kind
    member: str
    label: str | None = None
    record: str | None = None
    role: str | None = None
    player: str | None = None
    reusable: bool = False
    expires_at: datetime | None = None
    id: str = field(default_factory=lambda: str(uuid4()))
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))


def _hash(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()


def group_named_in(secret: str) -> str | None:
    match = _SECRET.fullmatch(secret)
    return str(UUID(match[1])) if match else None


def first_owner(database: Database, group: str) -> Caller:
    [(member, player)] = database.rows(
        "SELECT member_id, player_id FROM members WHERE group_id = %s AND number = %s",
        (group, FOUNDER),
    )
    return Caller(group, Role.OWNER, member, player)


def insert_token(connection: Connection, group: str, token: Token) -> str:
    """Returns the secret, which cannot be had again."""
    secret = f"cl_{UUID(group).hex}_{secrets.token_urlsafe(32)}"
    connection.execute(f"DELETE FROM tokens WHERE group_id = %s AND NOT {_LIVE}", (group,))
    row = (group, _hash(secret), *astuple(token))
    connection.execute(
        f"INSERT INTO tokens (group_id, token_hash, {_COLUMNS}) VALUES (%s{', %s' * 11})", row
    )
    return secret


def issue_token(database: Database, caller: Caller) -> str:
    """A bearer token of the caller's member."""
    assert caller.member is not None
    token = Token("bearer", caller.member)
    return database.run(lambda connection: insert_token(connection, caller.group, token))


def tokens_of(database: Database, group: str, member: str | None = None) -> list[Token]:
    rows = database.rows(
        f"SELECT {_COLUMNS} FROM tokens WHERE group_id = %s AND {_LIVE}"
        " AND member_id = coalesce(%s, member_id) ORDER BY created_at",
        (group, member),
    )
    return [Token(*row) for row in rows]


def find_token(database: Database, secret: str) -> Token | None:
    if (group := group_named_in(secret)) is None:
        return None
    query = f"SELECT {_COLUMNS} FROM tokens WHERE group_id = %s AND token_hash = %s AND {_LIVE}"
    row = database.row(query, (group, _hash(secret)))
    return Token(*row) if row else None


def delete_tokens(connection: Connection, group: str, ids: Collection[str]) -> int:
    query = "DELETE FROM tokens WHERE group_id = %s AND token_id = ANY(%s::uuid[])"
    return connection.execute(query, (group, list(ids))).rowcount


def delete_tokens_of(
    connection: Connection, group: str, member: str, kinds: Collection[Kind]
) -> None:
    query = "DELETE FROM tokens WHERE group_id = %s AND member_id = %s AND kind = ANY(%s)"
    connection.execute(query, (group, member, list(kinds)))


def clear_labels(connection: Connection, group: str, members: Collection[str]) -> None:
    query = "UPDATE tokens SET label = NULL WHERE group_id = %s AND member_id = ANY(%s::uuid[])"
    connection.execute(query, (group, list(members)))


def _caller(group: str, row: tuple[Any, ...]) -> Caller:
    role, member, player, record, token, head = row
    if record is not None:
        return Caller(group, Role.VIEWER, record=record, token=token, head=head)
    return Caller(group, Role[role.upper()], member, player, token=token, head=head)


def bearer_of(database: Database, secret: str) -> Caller | None:
    if (group := group_named_in(secret)) is None:
        return None
    row = database.row(_CALLERS + " AND token_hash = %s", (group, _hash(secret)))
    return _caller(group, row) if row else None


def still_valid(database: Database, callers: Iterable[Caller]) -> set[Caller]:
    """What these callers' tokens stand for now. Whoever is missing must show theirs again."""
    shown: dict[str, set[str | None]] = defaultdict(set)
    for caller in callers:
        shown[caller.group].add(caller.token)
    valid = set()
    for group, ids in shown.items():
        if None in ids:  # The owner's token from the environment, which is not stored.
            valid.add(first_owner(database, group))
        if stored := ",".join(filter(None, ids)):
            query = _CALLERS + " AND token_id = ANY(string_to_array(%s, ',')::uuid[])"
            valid.update(_caller(group, row) for row in database.rows(query, (group, stored)))
    return valid
