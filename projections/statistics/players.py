"""Each player's plays."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.roster import Roster
from campaign_ledger.projections.views.plays import Seat, Sitting


class Career(NamedTuple):
    player: str
    plays: list[Sitting]
    seats: list[Seat]

    @property
    def wins(self) -> int:
        return sum(seat.won for seat in self.seats)


def careers(plays: Iterable[Sitting], roster: Roster) -> list[Career]:
    """Most wins first, then most plays, then by name."""
    found: dict[str, tuple[list[Sitting], list[Seat]]] = defaultdict(lambda: ([], []))
    for play in plays:
        for seat in play.seats:
            if seat.player:
                own = found[seat.player]
                own[0].append(play)
                own[1].append(seat)
    return sorted(
        (Career(player, *own) for player, own in found.items()),
        key=lambda career: (-career.wins, -len(career.plays), fold(roster.name(career.player))),
    )
