"""The figures that every game has."""

import datetime
from collections.abc import Sequence

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.statistics.basics import Figure, Rate, at_most, rate_of
from campaign_ledger.api.graphql.types.statistics.players import PlayerStatistics, player_statistics
from campaign_ledger.api.graphql.types.statistics.scores import ScoreStatistics, score_statistics
from campaign_ledger.api.services.statistics import Figures
from campaign_ledger.projections.statistics import activity
from campaign_ledger.projections.statistics.seats import all_seats
from campaign_ledger.projections.views.plays import Sitting


@strawberry.type(description="One game's figures. Filter by its name for all the others.")
class GameStatistics(Figure):
    figures: strawberry.Private[Figures]
    name: str = about("Its name today, after any merge of titles.")
    plays: int = about("The number of plays.")
    first_played: datetime.date | None = about("The day of the first dated play.")
    last_played: datetime.date | None = about("The day of the last.")

    @field
    def scores(self) -> list[ScoreStatistics]:
        """For each way in which the game was played, the commonest first."""
        return score_statistics(all_seats(self.figures.plays), self.figures.history.roster)

    @field
    def players(self, first: int | None = None) -> list[PlayerStatistics]:
        """In this game alone; most wins first."""
        return [player_statistics(self.figures, c) for c in at_most(self.figures.careers, first)]

    @field
    def beaten(self) -> Rate:
        """Co-op and solo plays won, of those with a known outcome."""
        return rate_of(activity.beaten(self.figures.plays))


def game_statistics(figures: Figures, name: str, plays: Sequence[Sitting]) -> GameStatistics:
    first, last = activity.days(plays)
    return GameStatistics(
        sources=plays,
        figures=figures.of_game(name, plays),
        name=name,
        plays=len(plays),
        first_played=first,
        last_played=last,
    )
