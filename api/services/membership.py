"""Who belongs to a group, in which role, and as which player."""

from collections.abc import Callable
from typing import TypeVar

from campaign_ledger.api.services import players
from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.domain.access import FOUNDER, Member, Role
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.infra.access import members, tokens
from campaign_ledger.infra.database import Connection

T = TypeVar("T")


def change_members(desk: Desk, change: Callable[[Connection], T]) -> T:
    """Make a change that was checked against `desk.members()`, unless they have changed since."""
    checked = desk.members()

    def attempt(connection: Connection) -> T:
        with connection.transaction():
            members.hold_group(connection, desk.group)
            now = members.members_of(connection, desk.group)
            # Newcomers who are nobody's player spoil no check, and a table joins all at once.
            if checked != {m.id: m for m in now.values() if m.id in checked or m.player}:
                raise Refused.because("STALE", "The group's members have just changed; try again.")
            return change(connection)

    try:
        return desk.ledger.database.run(attempt)
    finally:
        desk.refresh()


def known_member(desk: Desk, member_id: str) -> Member:
    member = desk.members().get(as_id(member_id) or "")
    if member is None or member.removed:
        raise Refused.because("UNKNOWN", f"There is no member `{member_id[:60]}`; check the id.")
    return member


def check_holds_no_hand(desk: Desk, player: str) -> None:
    """Whoever becomes a player sees that player's hands, so nobody may while one is secret."""
    for summary in players.records_of(desk, player, "playing"):
        if desk.existing(summary.id).sealed:
            raise Refused.because(
                "SEALED",
                f"{desk.roster().name(player)} holds a hand in a dealt game (record {summary.id}); "
                "finish or abandon it first. For a lost phone, the host can run "
                "`campaign-ledger link --player NAME`.",
            )


def _check_not_founder(member: Member) -> None:
    if member.number == FOUNDER:
        raise Refused.because(
            "OWNER", "The group's first owner stays an owner, so that the host can always get in."
        )


def store_role(connection: Connection, group: str, member: Member, role: Role) -> None:
    members.update_member(connection, group, member.id, role, member.player)
    if role < Role.OWNER:
        tokens.delete_tokens_of(connection, group, member.id, ["invitation"])


def set_role(desk: Desk, member_id: str, role: Role) -> str:
    member = known_member(desk, member_id)
    if role < Role.OWNER:
        _check_not_founder(member)
    change_members(desk, lambda connection: store_role(connection, desk.group, member, role))
    return member.id


def tie(desk: Desk, member_id: str, player_id: str | None) -> str:
    member = known_member(desk, member_id)
    player = None if player_id is None else players.known_player(desk.roster(), player_id).id
    holder = players.member_playing(desk, player) if player else None
    if holder == member:
        return member.id
    if holder is not None:
        raise Refused.because(
            "TIED",
            f"{holder.name(desk.roster())} has joined already. If that is you, sign in with a link "
            "from your other device, or ask the owner for an invitation in that name.",
        )
    for concerned in filter(None, (member.player, player)):
        check_holds_no_hand(desk, concerned)
    change_members(
        desk, lambda held: members.update_member(held, desk.group, member.id, member.role, player)
    )
    return member.id


def claim_player(desk: Desk, name: str) -> str:
    """A member who is nobody yet says who they are."""
    member = known_member(desk, desk.caller.member or "")
    if member.player is not None:
        message = f"You are {member.name(desk.roster())} already; the owner can change that."
        raise Refused.because("TIED", message)
    return tie(desk, member.id, players.find_or_add_player(desk, name))


def remove_member(desk: Desk, member_id: str) -> str:
    member = known_member(desk, member_id)
    _check_not_founder(member)

    def remove(connection: Connection) -> None:
        members.mark_removed(connection, desk.group, member.id)
        tokens.delete_tokens_of(connection, desk.group, member.id, tokens.KINDS)

    change_members(desk, remove)
    return member.id
