"""Seasons."""

from collections.abc import Callable

import strawberry

from campaign_ledger.api.graphql.declare import Info, operation
from campaign_ledger.api.graphql.types.answers import Refusal, or_refusal
from campaign_ledger.api.graphql.types.statistics.seasons import (
    Season,
    SeasonInput,
    SeasonResult,
    season_of,
)
from campaign_ledger.api.services import seasons
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.seasons import Season as Kept


def _answer(info: Info, write: Callable[[], Kept]) -> Season | Refusal:
    return or_refusal(lambda: season_of(info.context, write()))


@strawberry.type
class Query:
    @operation(Role.VIEWER)
    def seasons(self, info: Info) -> list[Season]:
        """Your group's seasons, the one created last first."""
        known = seasons.seasons_of(info.context).by_id.values()
        return [season_of(info.context, season) for season in reversed(known)]

    @operation(Role.VIEWER)
    def season(self, info: Info, id: strawberry.ID) -> Season | None:
        """A season of your group, or null if it has none of this id."""
        season = seasons.find(seasons.seasons_of(info.context), id)
        return season_of(info.context, season) if season else None


@strawberry.type
class Mutation:
    @operation(Role.ARBITER)
    def create_season(
        self,
        info: Info,
        terms: SeasonInput,
        records: list[strawberry.ID] | None = None,
        key: str | None = None,
    ) -> SeasonResult:
        """Begins a season. `records` belong to it, whatever its terms."""
        desk = info.context
        return _answer(info, lambda: seasons.create(desk, terms.terms(), records or (), key))

    @operation(Role.ARBITER)
    def change_season(
        self, info: Info, season: strawberry.ID, terms: SeasonInput, key: str | None = None
    ) -> SeasonResult:
        """Replaces all of a season's terms. Records that were added or removed stay so."""
        return _answer(info, lambda: seasons.change(info.context, season, terms.terms(), key))

    @operation(Role.ARBITER)
    def change_season_records(
        self,
        info: Info,
        season: strawberry.ID,
        add: list[strawberry.ID] | None = None,
        remove: list[strawberry.ID] | None = None,
        key: str | None = None,
    ) -> SeasonResult:
        """Puts records into a season, or keeps them out of it, whatever its terms."""
        desk, changes = info.context, (add or (), remove or ())
        return _answer(info, lambda: seasons.change_records(desk, season, *changes, key))

    @operation(Role.ARBITER)
    def delete_season(
        self, info: Info, season: strawberry.ID, key: str | None = None
    ) -> SeasonResult:
        """Deletes a season, and answers with it as it was. Its records are untouched."""
        return _answer(info, lambda: seasons.delete(info.context, season, key))
