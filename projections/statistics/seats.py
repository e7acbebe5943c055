"""What a place in the turn order is worth."""

from collections.abc import Iterable, Iterator

from campaign_ledger.projections.statistics.rates import Rate, Seated, is_contest, win_rate
from campaign_ledger.projections.statistics.selection import grouped
from campaign_ledger.projections.views.plays import Sitting


def all_seats(plays: Iterable[Sitting]) -> Iterator[Seated]:
    return ((play, seat) for play in plays for seat in play.seats)


def _ordered(seated: Iterable[Seated]) -> Iterator[Seated]:
    return ((p, s) for p, s in seated if s.order and p.mode == "competitive" and is_contest(p))


def by_position(seated: Iterable[Seated]) -> dict[tuple[int, int], Rate]:
    """By the number of players and the position."""
    groups = grouped(_ordered(seated), lambda one: (len(one[0].seats), one[1].order or 0))
    return {position: win_rate(groups[position]) for position in sorted(groups)}


def starting(seated: Iterable[Seated]) -> Rate:
    return win_rate((play, seat) for play, seat in _ordered(seated) if seat.order == 1)
