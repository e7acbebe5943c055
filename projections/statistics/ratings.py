"""Ratings by openskill's Plackett-Luce model, worked out in the order of play."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from openskill.models import PlackettLuce

from campaign_ledger.domain.contract import Mode
from campaign_ledger.infra.cache import Cache
from campaign_ledger.projections.statistics.history import standing
from campaign_ledger.projections.statistics.rates import is_contest
from campaign_ledger.projections.statistics.selection import grouped
from campaign_ledger.projections.views.plays import Seat, Sitting

# Spelt out, so that a new default in the library changes nobody's rating.
_MODEL = PlackettLuce(mu=25, sigma=25 / 3, beta=25 / 6, tau=25 / 300)


class Rated(NamedTuple):
    """A player's rating after a play."""

    player: str
    play: Sitting
    mu: float
    sigma: float

    @property
    def value(self) -> float:
        return self.mu - 3 * self.sigma


class RatingRun(NamedTuple):
    plays: Sequence[Sitting]
    steps: Sequence[tuple[Rated, ...]]


def ratings(
    plays: Iterable[Sitting], mode: Mode, cache: Cache[RatingRun], key: Hashable
) -> dict[str, list[Rated]]:
    """Each player's history, the highest rating first.

    The last run under `key` is reused for as long as its plays are the same, so a new play costs
    one step, and a ruling or a back-dated play costs those from there on.
    """
    rated = [play for play in plays if play.mode == mode and _can_be_rated(play)]
    earlier = cache.get(key) or RatingRun((), ())
    steps = []
    for play, known, step in zip(rated, *earlier, strict=False):
        if play is not known and play != known:
            break
        steps.append(step)
    histories: dict[str, list[Rated]] = defaultdict(list)
    for after in chain.from_iterable(steps):
        histories[after.player].append(after)
    for play in rated[len(steps) :]:
        steps.append(_rate(play, histories))
        for after in steps[-1]:
            histories[after.player].append(after)
    cache.put(key, RatingRun(rated, steps), len(rated) + 1)
    return dict(sorted(histories.items(), key=lambda history: -history[1][-1].value))


def _sides(play: Sitting) -> list[list[Seat]]:
    return list(grouped(play.seats, lambda seat: seat.team or id(seat)).values())


def _can_be_rated(play: Sitting) -> bool:
    somebody_won = is_contest(play) and any(seat.won for seat in play.seats)
    return somebody_won and (play.mode != "team" or len(_sides(play)) > 1)


def _rate(play: Sitting, histories: dict[str, list[Rated]]) -> tuple[Rated, ...]:
    def before(seat: Seat) -> tuple[float, float]:
        history = histories.get(seat.player or "")
        return (history[-1].mu, history[-1].sigma) if history else (_MODEL.mu, _MODEL.sigma)

    sides = _sides(play)
    standings = [min(map(standing, side)) for side in sides]
    ladder = sorted(standings)
    after = _MODEL.rate(
        [[_MODEL.rating(*before(seat)) for seat in side] for side in sides],
        ranks=[ladder.index(own) + 1 for own in standings],
    )
    return tuple(
        Rated(seat.player, play, rating.mu, rating.sigma)
        for seat, rating in zip(chain(*sides), chain(*after), strict=True)
        if seat.player
    )
