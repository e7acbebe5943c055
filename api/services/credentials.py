"""Making, listing and revoking tokens and links."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from campaign_ledger.api.services import players
from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.api.services.membership import check_holds_no_hand
from campaign_ledger.domain import limits
from campaign_ledger.domain.access import FOUNDER, Role
from campaign_ledger.domain.contract import BadValue
from campaign_ledger.domain.notation.characters import tidy
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.infra.access import tokens
from campaign_ledger.infra.access.tokens import Token
from campaign_ledger.infra.database import Connection

TOKENS_A_MEMBER = 1_000
INVITATION_HOURS = 24 * 90
DEVICE_LINK = timedelta(minutes=15)
HOST_LINK = timedelta(days=7)


class Issued(NamedTuple):
    token: Token
    secret: str

    def link(self, address: str) -> str | None:
        """The secret follows `#`, which a browser sends to no server, proxy or log."""
        if self.token.kind == "bearer":
            return None
        return f"{address}/#{'share' if self.token.kind == 'share' else 'token'}={self.secret}"


def clean_label(text: str, what: str) -> str:
    try:
        label = " ".join(tidy(text).split())
    except BadValue as error:
        raise Refused.because("NAME", f"{what} cannot be kept: {error}.") from None
    if not 0 < len(label) <= limits.NAME_CHARACTERS:
        message = f"{what} is 1 to {limits.NAME_CHARACTERS} characters; change it."
        raise Refused.because("NAME", message)
    return label


def _own_member(desk: Desk) -> str:
    """The host acts as the first owner."""
    return desk.caller.member or next(iter(desk.members()))


def _issue(desk: Desk, token: Token) -> Issued:
    database = desk.ledger.database
    if len(tokens.tokens_of(database, desk.group, token.member)) >= TOKENS_A_MEMBER:
        message = f"A member may have {TOKENS_A_MEMBER:,} tokens and links; revoke some."
        raise Refused.because("LIMIT", message)
    return Issued(token, database.run(lambda held: tokens.insert_token(held, desk.group, token)))


def create_token(desk: Desk, label: str | None = None) -> Issued:
    label = clean_label(label, "A label") if label else None
    return _issue(desk, Token("bearer", _own_member(desk), label))


def link_device(desk: Desk) -> Issued:
    expiry = datetime.now(UTC) + DEVICE_LINK
    return _issue(desk, Token("sign-in", _own_member(desk), expires_at=expiry))


def host_link(desk: Desk, name: str | None = None) -> Issued:
    """Signs in the named player's member, or else the first owner. It replaces any unused link."""
    member = next(iter(desk.members()))
    if name is not None:
        person = desk.roster().find(name)
        found = person and players.member_playing(desk, person.id)
        if not found:
            raise Refused(f"No member plays as `{name}`; check the name, or invite them.")
        member = found.id
    token = Token("sign-in", member, expires_at=datetime.now(UTC) + HOST_LINK)

    def replace(connection: Connection) -> str:
        tokens.delete_tokens_of(connection, desk.group, member, ["sign-in"])
        return tokens.insert_token(connection, desk.group, token)

    return Issued(token, desk.ledger.database.run(replace))


def share_record(desk: Desk, record_id: str) -> Issued:
    return _issue(desk, Token("share", _own_member(desk), record=desk.existing(record_id).id))


def check_invitable(desk: Desk, player: str) -> None:
    member = players.member_playing(desk, player)
    if member is not None and member.number == FOUNDER:
        raise Refused.because(
            "OWNER",
            f"{member.name(desk.roster())} is the group's first owner, who gets a new link from "
            "`campaign-ledger link`.",
        )
    check_holds_no_hand(desk, player)


def invite(desk: Desk, role: Role, player_id: str | None, reusable: bool, hours: int) -> Issued:
    if not 1 <= hours <= INVITATION_HOURS:
        message = f"An invitation lasts 1 to {INVITATION_HOURS:,} hours; change `hours`."
        raise Refused.because("LIMIT", message)
    if reusable and (player_id is not None or role is Role.OWNER):
        message = "An invitation for one player, or for an owner, is used once; drop `reusable`."
        raise Refused.because("LIMIT", message)
    player = None if player_id is None else players.known_player(desk.roster(), player_id).id
    if player is not None:
        check_invitable(desk, player)
    token = Token(
        "invitation",
        _own_member(desk),
        role=role.word,
        player=player,
        reusable=reusable,
        expires_at=datetime.now(UTC) + timedelta(hours=hours),
    )
    return _issue(desk, token)


def visible_tokens(desk: Desk) -> list[Token]:
    """The caller's own. An owner sees everyone's."""
    member = None if desk.caller.role is Role.OWNER else _own_member(desk)
    return tokens.tokens_of(desk.ledger.database, desk.group, member)


def revoke(desk: Desk, token_id: str) -> bool:
    wanted = as_id(token_id)
    ids = [token.id for token in visible_tokens(desk) if token.id == wanted]
    return desk.ledger.database.run(lambda held: tokens.delete_tokens(held, desk.group, ids)) > 0
