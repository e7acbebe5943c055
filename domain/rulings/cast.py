"""The people of several revisions under one numbering, so that their sentences can be compared."""

from collections.abc import Sequence

from campaign_ledger.domain.contract import spoken, who
from campaign_ledger.domain.contract.kinds import write_name
from campaign_ledger.domain.events.records import Occupant
from campaign_ledger.domain.events.rulings import Change, Edit
from campaign_ledger.domain.roster import Roster


class Cast:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.occupants: list[Occupant] = []
        self._places: dict[str, int] = {}

    def marks(self, seats: Sequence[Occupant]) -> list[str]:
        """What stands for each of them in a sentence. Players who were merged share a mark."""
        return [self._mark(occupant) for occupant in seats]

    def _mark(self, occupant: Occupant) -> str:
        person = self.roster.person(occupant)
        place = self._places.setdefault(person.id if person else occupant, len(self.occupants))
        if place == len(self.occupants):
            self.occupants.append(occupant)
        return who(place)


def successors(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Who takes over from whom, between two lists of players. Whoever is in both is themselves."""
    gone, come = [p for p in old if p not in new], [p for p in new if p not in old]
    pairs = {a: b for a, b in zip(old, new, strict=False) if a in gone and b in come}
    gone, come = [p for p in gone if p not in pairs], [p for p in come if p not in pairs.values()]
    return pairs | dict(zip(gone, come, strict=True)) if len(gone) == len(come) else pairs


def unmarked(edits: Sequence[Edit], cast: Sequence[Occupant], roster: Roster) -> list[Edit]:
    """Stored edits with today's names, as they could be sent again."""
    names = tuple(map(roster.name, cast))
    written = [write_name(name, names) for name in names]
    return [Edit(e.kind, e.entry, e.line and spoken(e.line, written), e.rule) for e in edits]


def named(changes: Sequence[Change], cast: Sequence[Occupant], roster: Roster) -> list[Change]:
    names = tuple(map(roster.name, cast))
    return [Change(change.kind, spoken(change.text, names)) for change in changes]
