"""Each player's plays, and the figures that follow from them alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, groupby
from statistics import fmean
from typing import NamedTuple

from campaign_ledger.domain.contract import Mode, fold
from campaign_ledger.domain.roster import Roster
from campaign_ledger.projections.statistics.rates import (
    Rate,
    Seated,
    is_contest,
    win_rate,
)
from campaign_ledger.projections.statistics.selection import grouped
from campaign_ledger.projections.views.plays import Seat, Sitting


class Streak(NamedTuple):
    won: bool
    plays: list[Sitting]


@dataclass
class Career:
    player: str
    plays: list[Sitting]
    seats: list[Seat]
    """The player's own, in each of the plays."""

    @property
    def wins(self) -> int:
        return sum(seat.won for seat in self.seats)

    def seated(self) -> Iterator[Seated]:
        return zip(self.plays, self.seats, strict=True)

    def contests(self) -> Iterator[Seated]:
        return compress(self.seated(), map(is_contest, self.plays))

    def win_rate(self) -> Rate:
        return win_rate(self.contests())

    def by_mode(self) -> dict[Mode, list[Seated]]:
        return grouped(self.seated(), lambda seated: seated[0].mode)

    def by_game(self) -> dict[str, "Career"]:
        games = grouped(self.seated(), lambda seated: seated[0].game)
        return {
            game: Career(self.player, [play for play, _ in own], [seat for _, seat in own])
            for game, own in games.items()
        }

    def places(self) -> dict[int, list[Sitting]]:
        places = defaultdict(list)
        for play, seat in self.contests():
            if place := place_of(seat):
                places[place].append(play)
        return dict(sorted(places.items()))

    def mean_place(self) -> float | None:
        # Where only the winner was written down, the known places would all be firsts.
        places = [
            place_of(seat) or 0 for play, seat in self.contests() if all(map(place_of, play.seats))
        ]
        return sum(places) / len(places) if places else None

    @cached_property
    def streaks(self) -> list[Streak]:
        runs = groupby(self.contests(), lambda seated: seated[1].won)
        return [Streak(won, [play for play, _ in run]) for won, run in runs]

    def longest_streak(self, won: bool) -> Streak | None:
        runs = (streak for streak in self.streaks if streak.won == won)
        return max(runs, key=lambda streak: len(streak.plays), default=None)

    def campaigns(self) -> Rate:
        own = [(p, seat) for p in self.plays for seat in p.campaign if seat.player == self.player]
        expected = None
        if all(len(play.campaign) > 1 for play, _ in own):
            expected = sum(fmean(seat.won for seat in play.campaign) for play, _ in own)
        wins = sum(seat.won for _, seat in own)
        return Rate(wins, len(own), expected, [play.record for play, _ in own])


def place_of(seat: Seat) -> int | None:
    return 1 if seat.won else seat.place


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
