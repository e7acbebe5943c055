"""Statistics, and merging the titles that they count as one game."""

from collections.abc import Callable
from typing import Annotated

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, field, operation
from campaign_ledger.api.graphql.types.answers import Refusal, or_refusal
from campaign_ledger.api.graphql.types.statistics.overview import (
    Statistics,
    StatisticsFilter,
    statistics_of,
)
from campaign_ledger.api.services import titles
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.access import Role
from campaign_ledger.projections.statistics.history import titles_of


@strawberry.type(description="A title whose plays count as another's.")
class TitleMerge:
    title: str = about("The title that was merged away.")
    into: str = about("The title that it was merged into.")


def _merges(desk: Desk) -> list[TitleMerge]:
    return [TitleMerge(title=m.title, into=m.into) for m in titles_of(desk.log).merges.values()]


@strawberry.type(description="The answer to a merge of titles, or to its undoing.")
class TitlesChanged:
    merges: list[TitleMerge] = about("The merges now in force, the oldest first.")

    @field
    def statistics(self, info: Info, filter: StatisticsFilter | None = None) -> Statistics:
        """The group's figures after this write."""
        return statistics_of(info.context, filter)


TitlesResult = Annotated[TitlesChanged | Refusal, strawberry.union("TitlesResult")]


def _changed(desk: Desk, write: Callable[[], None]) -> TitlesChanged | Refusal:
    return or_refusal(write) or TitlesChanged(merges=_merges(desk))


@strawberry.type
class Query:
    @operation(Role.VIEWER)
    def statistics(self, info: Info, filter: StatisticsFilter | None = None) -> Statistics:
        """Your group's figures, as ruled."""
        return statistics_of(info.context, filter)

    @operation(Role.VIEWER)
    def title_merges(self, info: Info) -> list[TitleMerge]:
        """The merges of titles that are in force, the oldest first."""
        return _merges(info.context)


@strawberry.type
class Mutation:
    @operation(Role.ARBITER)
    def merge_titles(
        self, info: Info, title: str, into: str, key: str | None = None
    ) -> TitlesResult:
        """Counts the plays of `title`, past and future, as plays of `into`, which may be a new
        name. No record changes.
        """
        return _changed(info.context, lambda: titles.merge(info.context, title, into, key))

    @operation(Role.ARBITER)
    def unmerge_title(self, info: Info, title: str, key: str | None = None) -> TitlesResult:
        """Counts a merged title as a game of its own again."""
        return _changed(info.context, lambda: titles.unmerge(info.context, title, key))
