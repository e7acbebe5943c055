"""A share, with its sample size and how far it can be trusted."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from campaign_ledger.projections.views.plays import Seat, Sitting

_Z = NormalDist().inv_cdf(0.975)

Seated = tuple[Sitting, Seat]


class Rate(NamedTuple):
    hits: int
    of: int
    expected: float | None
    """The hits that chance would give, where that is known."""
    records: Sequence[str]
    """Behind the sample, oldest first, perhaps with repeats."""

    @property
    def value(self) -> float | None:
        return self.hits / self.of if self.of else None

    @property
    def chance(self) -> float | None:
        return self.expected / self.of if self.of and self.expected is not None else None

    @property
    def interval(self) -> tuple[float, float] | tuple[None, None]:
        """Wilson's 95% interval, which stays honest for small samples and at 0% and 100%."""
        hits, of = self.hits, self.of
        if not of:
            return None, None
        middle, half = hits + _Z**2 / 2, _Z * sqrt(hits * (of - hits) / of + _Z**2 / 4)
        low, high = (middle - half) / (of + _Z**2), (middle + half) / (of + _Z**2)
        return low if hits else 0.0, high if hits < of else 1.0


def is_contest(play: Sitting) -> bool:
    return play.chance is not None


def win_rate(seated: Iterable[Seated]) -> Rate:
    """Over the plays with a known outcome. Chance is known only if all are contests."""
    wins, records, chances = 0, [], []
    for play, seat in seated:
        if play.decided:
            wins += seat.won
            records.append(play.record)
            if play.chance is not None:
                chances.append(play.chance)
    return Rate(wins, len(records), sum(chances) if len(chances) == len(records) else None, records)
