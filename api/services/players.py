"""Changing the roster. Records refer to players by id, so none of this touches a record."""

import re
from collections.abc import Sequence

from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.domain.access import Member, Role
from campaign_ledger.domain.contract import BadValue, fold
from campaign_ledger.domain.errors import Forbidden
from campaign_ledger.domain.events import players as events
from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.notation.names import clean_name, is_guest
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.roster import Person, Roster
from campaign_ledger.infra.access.tokens import clear_labels
from campaign_ledger.projections.views.records import RecordFilter, Summary, list_records

_ERASED = re.compile(r"former player \d+")
_EVERY = 2**31


def known_player(roster: Roster, player: str) -> Person:
    if person := roster.person(as_id(player) or ""):
        return person
    raise Refused.because("UNKNOWN", f"There is no player `{player[:60]}`; check the id.")


def records_of(desk: Desk, player: str, status: str | None = None) -> list[Summary]:
    wanted = RecordFilter(status=status, occupants=desk.roster().aliases(player))
    return list_records(desk.views(), desk.group, wanted, _EVERY)


def members_tied_to(desk: Desk, player: str) -> list[Member]:
    """Removed ones too."""
    aliases = desk.roster().aliases(player)
    return [member for member in desk.members().values() if member.player in aliases]


def member_playing(desk: Desk, player: str) -> Member | None:
    return next((member for member in members_tied_to(desk, player) if not member.removed), None)


def _player_name(text: str, reserved: Sequence[str] = ()) -> str:
    try:
        name = clean_name(text, reserved)
    except BadValue as error:
        raise Refused.because("NAME", f"That is no name for a player: {error}.") from None
    if is_guest(name) or _ERASED.fullmatch(fold(name)):
        raise Refused.because("NAME", f"`{name}` stands for someone nameless; choose another name.")
    return name


def _check_free(roster: Roster, name: str, own: Person | None = None) -> None:
    for other in roster.people.values():
        if other is not own and fold(other.name) == fold(name):
            known = roster.name(other.id)
            taken = f"an earlier name of {known}" if other.merged_into else "a player already"
            merge = ", or merge the two if they are one person" if own else ""
            raise Refused.because("NAME", f"`{name}` is {taken}; choose another name{merge}.")


def add_player(desk: Desk, text: str) -> str:
    name = _player_name(text)

    def compose(draft: Draft) -> None:
        _check_free(draft.roster, name)
        draft.occupant(name)

    desk.write(compose)
    return find_or_add_player(desk, name)


def find_or_add_player(desk: Desk, name: str) -> str:
    person = desk.roster().find(_player_name(name))
    return person.id if person else add_player(desk, name)


def rename_player(desk: Desk, player: str, text: str) -> str:
    person = known_player(desk.roster(), player)
    if desk.caller.role < Role.OWNER and desk.caller.player not in desk.roster().aliases(person.id):
        raise Forbidden("You can change only your own name; ask the group's owner.")
    games = {summary.ruleset for summary in records_of(desk, person.id)}
    name = _player_name(text, [word for game in games for word in rulesets()[game].reserved_names])

    def compose(draft: Draft) -> None:
        _check_free(draft.roster, name, draft.roster.people[person.id])
        draft.add_to_roster(events.PlayerRenamed(person.id, draft.keep_name(name)))

    desk.write(compose)
    return person.id


def merge_players(desk: Desk, player: str, into: str) -> str:
    def compose(draft: Draft) -> None:
        one, other = known_player(draft.roster, player), known_player(draft.roster, into)
        if one is other:
            raise Refused.because("MERGE", f"Both are {one.name} already; choose two players.")
        aliases = set(draft.roster.aliases(other.id))
        for summary in records_of(desk, one.id):
            if aliases.intersection(summary.seats):
                raise Refused.because(
                    "MERGE",
                    f"{one.name} and {other.name} both sat in {summary.game} on {summary.day} "
                    f"(record {summary.id}), so they are two people. If that record is wrong, "
                    "correct it first.",
                )
        if member_playing(desk, one.id) and member_playing(desk, other.id):
            raise Refused.because(
                "MERGE", f"{one.name} and {other.name} are two members; remove or untie one first."
            )
        draft.add_to_roster(events.PlayersMerged(one.id, other.id))

    desk.write(compose)
    return known_player(desk.roster(), into).id


def unmerge_player(desk: Desk, player: str) -> str:
    merged = as_id(player) or ""

    def compose(draft: Draft) -> None:
        person = known_player(draft.roster, player)
        if person.id == merged:
            raise Refused.because("MERGE", f"{person.name} is not merged into anyone.")
        draft.add_to_roster(events.PlayerUnmerged(merged))

    desk.write(compose)
    return merged


def erase_name(desk: Desk, player: str) -> str:
    """Delete every name that the person has had, those merged into them included."""

    def compose(draft: Draft) -> None:
        person = known_player(draft.roster, player)
        for alias in draft.roster.aliases(person.id):
            draft.forget_names(draft.roster.people[alias].named_at)
            draft.add_to_roster(events.NameErased(alias))
        # People label their devices with their names.
        members = [member.id for member in members_tied_to(desk, person.id)]
        draft.extras.also.append(lambda connection: clear_labels(connection, desk.group, members))

    desk.write(compose)
    return known_player(desk.roster(), player).id
