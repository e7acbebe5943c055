"""Two sides measured in turns, and their ratio against its target."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")


def in_turns(rounds: int, one: Callable[[], T], other: Callable[[], T]) -> list[tuple[T, T]]:
    """After a round that only warms both up. They take turns to go first."""
    pairs = [
        (one(), other()) if number % 2 else (other(), one())[::-1] for number in range(rounds + 1)
    ]
    return pairs[1:]


def timed(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


@dataclass(frozen=True)
class Ratio:
    """The median of the rounds' ratios, which a slow moment of the machine moves least."""

    label: str
    rounds: Sequence[tuple[float, float]]
    unit: str
    """Values in `ms` or `µs` are given in seconds."""
    at_least: float = 0
    at_most: float = float("inf")

    @property
    def value(self) -> float:
        return median(one / other for one, other in self.rounds)

    @property
    def missed(self) -> bool:
        return not self.at_least <= self.value <= self.at_most

    def __str__(self) -> str:
        factor = {"ms": 1e3, "µs": 1e6}.get(self.unit, 1)
        values = (median(side) * factor for side in zip(*self.rounds, strict=True))
        one, other = (f"{value:,.0f}" if value >= 100 else f"{value:.3g}" for value in values)
        target = f"≥ {self.at_least:g}" if self.at_least else f"≤ {self.at_most:g}"
        return (
            f"{self.label:<40}{one:>8} against {other:>7} {self.unit:<3}"
            f"{self.value:>7.2f}×  target {target:<7}{'MISSED' if self.missed else 'met'}"
        )
