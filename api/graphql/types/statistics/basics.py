"""What all figures are made of."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import TypeVar

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.domain import limits
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.statistics import rates
from campaign_ledger.projections.views.plays import Sitting

T = TypeVar("T")


@strawberry.enum(description="Who plays against whom.")
class Mode(Enum):
    COMPETITIVE = "competitive"
    TEAM = "team"
    COOP = "co-op"
    SOLO = "solo"


def at_most(items: Iterable[T], first: int | None, skip: int = 0) -> list[T]:
    if (first or 0) < 0 or skip < 0:
        raise LedgerError("A number of items cannot be negative; give 0 or more.")
    return list(items)[skip:][:first]


@strawberry.interface(description="Anything counted. It leads to the records behind it.")
class Figure:
    sources: strawberry.Private[Sequence[Sitting | str]]
    """Plays or record ids, oldest first."""

    @field
    def record_ids(self, first: int = limits.PAGE, skip: int = 0) -> list[strawberry.ID]:
        """The records behind it, the latest first. Pass them to `records(filter: {ids})`."""
        ids = (one if isinstance(one, str) else one.record for one in reversed(self.sources))
        return at_most(map(strawberry.ID, dict.fromkeys(ids)), first, skip)


@strawberry.type(description="Some plays.")
class PlayCount(Figure):
    @field
    def plays(self) -> int:
        """How many."""
        return len(self.sources)


@strawberry.type(description="A share, with its sample size and interval. All are from 0 to 1.")
class Rate(Figure):
    hits: int = about("How often it happened.")
    of: int = about("The sample size.")
    value: float | None = about("`hits` divided by `of`; null if `of` is 0.")
    low: float | None = about("The lower end of the 95% Wilson interval.")
    high: float | None = about("Its upper end.")
    chance: float | None = about("The rate that chance would give, where that is known.")


def rate_of(rate: rates.Rate) -> Rate:
    low, high = rate.interval
    return Rate(
        sources=rate.records,
        hits=rate.hits,
        of=rate.of,
        value=rate.value,
        low=low,
        high=high,
        chance=rate.chance,
    )
