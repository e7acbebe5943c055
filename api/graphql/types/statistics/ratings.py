"""Ratings and their history."""

import datetime

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.graphql.types.statistics.basics import Figure, at_most
from campaign_ledger.api.services.statistics import Figures
from campaign_ledger.projections.statistics.ratings import Rated


@strawberry.type(description="A player's rating after one play.")
class RatingStep:
    date: datetime.date | None = about("The day of the play.")
    game: str = about("The game.")
    record_id: strawberry.ID = about("The play's record.")
    value: float = about("`mu` less three times `sigma`.")
    mu: float = about("The estimate of skill.")
    sigma: float = about("Its uncertainty.")


@strawberry.type(description="A player's openskill rating, from competitive plays in their order.")
class Rating(Figure):
    steps: strawberry.Private[list[Rated]]
    player: Player = about("Whose it is.")
    rank: int = about("1 for the highest `value`.")
    value: float = about("`mu` less three times `sigma`: a newcomer has 0.")
    mu: float = about("The estimate of skill: a newcomer has 25.")
    sigma: float = about("Its uncertainty.")
    plays: int = about("The number of rated plays.")

    @field
    def history(self, last: int = 500) -> list[RatingStep]:
        """The rating after each of the last so many rated plays, the oldest first."""
        return [
            RatingStep(
                date=step.play.day,
                game=step.play.game,
                record_id=strawberry.ID(step.play.record),
                value=step.value,
                mu=step.mu,
                sigma=step.sigma,
            )
            for step in reversed(at_most(reversed(self.steps), last))
        ]


def rating_of(figures: Figures, player: str) -> Rating:
    steps = figures.ratings[player]
    return Rating(
        sources=[step.play for step in steps],
        steps=steps,
        player=player_of(figures.history.roster, player),
        rank=figures.ranks[player],
        value=steps[-1].value,
        mu=steps[-1].mu,
        sigma=steps[-1].sigma,
        plays=len(steps),
    )
