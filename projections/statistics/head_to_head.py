"""How one player fares against each other."""

from collections import defaultdict
from typing import NamedTuple

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.roster import Roster
from campaign_ledger.projections.statistics.history import standing
from campaign_ledger.projections.statistics.players import Career
from campaign_ledger.projections.statistics.rates import Rate


class Rivalry(NamedTuple):
    opponent: str
    meetings: list[tuple[str, int]]
    """Each record, with 1 where the player was ahead, -1 where behind and 0 where level."""

    def times(self, outcome: int) -> int:
        return sum(met == outcome for _, met in self.meetings)

    def rate(self) -> Rate:
        parted = [record for record, outcome in self.meetings if outcome]
        return Rate(self.times(1), len(parted), len(parted) / 2, parted)


def rivalries(career: Career, roster: Roster) -> list[Rivalry]:
    """The most frequent opponent first."""
    meetings = defaultdict(list)
    for play, own in career.contests():
        mine = standing(own)
        for seat in play.seats:
            if seat.player and seat is not own and not (own.team and seat.team == own.team):
                theirs = standing(seat)
                meetings[seat.player].append((play.record, (mine < theirs) - (mine > theirs)))
    return sorted(
        (Rivalry(*rivalry) for rivalry in meetings.items()),
        key=lambda rivalry: (-len(rivalry.meetings), fold(roster.name(rivalry.opponent))),
    )
