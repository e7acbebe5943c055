"""Bearer tokens. Only their hashes are stored."""

import hashlib
import re
import secrets
from uuid import UUID

from campaign_ledger.domain.access import Caller, Role
from campaign_ledger.infra.database import Database

# A token names its group, so that looking it up touches one group's rows.
_TOKEN = re.compile(r"cl_([0-9a-f]{32})_[\w-]{43}", re.ASCII)


def _hash(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def first_owner(database: Database, group: str) -> Caller:
    [(member, player)] = database.rows(
        "SELECT member_id, player_id FROM members WHERE group_id = %s AND role = 'owner'"
        " ORDER BY created_at LIMIT 1",
        (group,),
    )
    return Caller(group, Role.OWNER, member, player)


def issue_token(database: Database, caller: Caller) -> str:
    token = f"cl_{UUID(caller.group).hex}_{secrets.token_urlsafe(32)}"
    database.execute(
        "INSERT INTO tokens (group_id, token_hash, member_id) VALUES (%s, %s, %s)"
        " ON CONFLICT DO NOTHING",
        (caller.group, _hash(token), caller.member),
    )
    return token


def bearer_of(database: Database, token: str) -> Caller | None:
    if not (match := _TOKEN.fullmatch(token)):
        return None
    group = str(UUID(match[1]))
    row = database.row(
        "SELECT role, member_id, player_id FROM tokens JOIN members USING (group_id, member_id)"
        " WHERE group_id = %s AND token_hash = %s",
        (group, _hash(token)),
    )
    return Caller(group, Role[row[0].upper()], *row[1:]) if row else None
