"""What a place in the turn order is worth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from campaign_ledger.projections.statistics.rates import Rate, Seated, is_contest, win_rate
from campaign_ledger.projections.views.plays import Sitting


def all_seats(plays: Iterable[Sitting]) -> Iterator[Seated]:
    return ((play, seat) for play in plays for seat in play.seats)


def _ordered(seated: Iterable[Seated]) -> Iterator[Seated]:
    return ((p, s) for p, s in seated if s.order and p.mode == "competitive" and is_contest(p))


def by_position(seated: Iterable[Seated]) -> dict[tuple[int, int], Rate]:
    """By the number of players and the position."""
    # Flat lists, since a pair for each of a large group's seats keeps the garbage collector busy.
    plays, seats = defaultdict(list), defaultdict(list)
    for play, seat in _ordered(seated):
        position = len(play.seats), seat.order or 0
        plays[position].append(play)
        seats[position].append(seat)
    return {at: win_rate(zip(plays[at], seats[at], strict=True)) for at in sorted(plays)}


def starting(seated: Iterable[Seated]) -> Rate:
    return win_rate((play, seat) for play, seat in _ordered(seated) if seat.order == 1)
