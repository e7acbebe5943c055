"""From a link to a session."""

from campaign_ledger.api.services import players
from campaign_ledger.api.services.credentials import check_invitable
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.membership import change_members, store_role
from campaign_ledger.domain.access import Member, Role
from campaign_ledger.domain.errors import Unauthenticated
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.infra.access import members, tokens
from campaign_ledger.infra.access.tokens import Token
from campaign_ledger.infra.database import Connection

MEMBERS = 1_000
SPENT = "This link has been used, has expired or was revoked; ask for a new one."
_ATTEMPTS = 20


def open_session(desk: Desk, shown: Token, device: str | None) -> str:
    """The secret of a new session, for an invitation, a sign-in link or a bearer token."""
    for _ in range(_ATTEMPTS - 1):
        try:
            return _open_session(desk, shown, device)
        except Refused as refused:
            if refused.findings[0].rule != "STALE":
                raise
    return _open_session(desk, shown, device)


def _open_session(desk: Desk, shown: Token, device: str | None) -> str:
    returning = None
    if shown.kind == "invitation":
        if shown.player is not None:
            check_invitable(desk, shown.player)
            returning = players.member_playing(desk, shown.player)
        if not returning and sum(not each.removed for each in desk.members().values()) >= MEMBERS:
            raise Refused.because("LIMIT", f"A group has {MEMBERS:,} members at most.")

    def admit(connection: Connection) -> str:
        single_use = shown.kind != "bearer" and not shown.reusable
        if single_use and not tokens.delete_tokens(connection, desk.group, [shown.id]):
            raise Unauthenticated(SPENT)
        member = _member_for(connection, desk.group, shown, returning)
        return tokens.insert_token(connection, desk.group, Token("session", member, device))

    return change_members(desk, admit)


def _member_for(connection: Connection, group: str, shown: Token, returning: Member | None) -> str:
    if shown.role is None:
        return shown.member
    role = Role[shown.role.upper()]
    if returning is None:
        return members.insert_member(connection, group, role, shown.player)
    # Signing the old devices out means that nobody can become a player without their noticing.
    tokens.delete_tokens_of(connection, group, returning.id, ["bearer", "session", "sign-in"])
    store_role(connection, group, returning, role)
    return returning.id
