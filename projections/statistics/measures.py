"""How a game declares figures of its own. Each has a module in `games/`, named for its ruleset,
with `MEASURES` and `tally(record)`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Literal, NamedTuple

from campaign_ledger.domain.contract import Outcome
from campaign_ledger.domain.discovery import modules_of
from campaign_ledger.domain.record import Record

Kind = Literal["count", "rate", "mean"]


@dataclass(frozen=True)
class Measure:
    key: str
    """Begins with the ruleset's name and a hyphen."""
    title: str
    definition: str
    kind: Kind
    headings: tuple[str, ...]
    """What each of a tally's labels is."""
    order: Sequence[str] = ()
    """Labels that sort in this order. Others follow alphabetically, numbers by value."""

    @property
    def ruleset(self) -> str:
        return self.key.partition("-")[0]


class Tally(NamedTuple):
    """Something to add to a measure: a count, hits of so many tries, or a sum of so many values."""

    measure: Measure
    seat: int | None
    """None for the whole table."""
    labels: tuple[str, ...]
    amount: int = 1
    of: int = 1
    expected: float | None = None
    """The amount that chance would give."""
    other: int | None = None
    """A second seat, for a figure about pairs."""
    play: int = -1
    """Which of the record's plays it belongs to, and is filtered with."""


@cache
def games() -> dict[str, ModuleType]:
    return modules_of(f"{__package__}.games")


@cache
def measures() -> dict[str, Measure]:
    return {measure.key: measure for game in games().values() for measure in game.MEASURES}


def outcomes(record: Record) -> Iterator[Outcome]:
    """As ruled."""
    return (outcome for entry in record.latest.entries for outcome in entry.outcomes)
