"""Scores and records."""

import datetime
from collections.abc import Iterable

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.graphql.types.statistics.basics import Figure, Mode, at_most
from campaign_ledger.domain.roster import Roster
from campaign_ledger.projections.statistics.rates import Seated
from campaign_ledger.projections.statistics.scores import Scores, scores_of


@strawberry.type(description="One score.")
class ScoreRecord:
    score: float = about("The score.")
    player: Player | None = about("Null for a guest.")
    date: datetime.date | None = about("The day of the play.")
    record_id: strawberry.ID = about("The record that holds it.")


@strawberry.type(description="The scores of one game, played in one way.")
class ScoreStatistics(Figure):
    scores: strawberry.Private[Scores]
    roster: strawberry.Private[Roster]
    mode: Mode = about("Solo scores are never mixed with others.")
    lowest_wins: bool = about("Whether a lower score is better.")
    count: int = about("The number of scores.")

    @field
    def mean(self) -> float:
        """The mean score."""
        return self.scores.mean()

    @field
    def winning_mean(self) -> float | None:
        """The mean of the winners' scores."""
        return self.scores.winning_mean()

    @field
    def best(self, first: int = 1) -> list[ScoreRecord]:
        """The best scores. Of equal ones, the earlier comes first."""
        return self._records(at_most(self.scores.best(first), first))

    @field
    def worst(self, first: int = 1) -> list[ScoreRecord]:
        """The worst scores."""
        return self._records(at_most(self.scores.worst(first), first))

    def _records(self, seated: list[Seated]) -> list[ScoreRecord]:
        return [
            ScoreRecord(
                score=seat.score or 0,
                player=player_of(self.roster, seat.player) if seat.player else None,
                date=play.day,
                record_id=strawberry.ID(play.record),
            )
            for play, seat in seated
        ]


def score_statistics(seated: Iterable[Seated], roster: Roster) -> list[ScoreStatistics]:
    return [
        ScoreStatistics(
            sources=[play for play, _ in scores.seated],
            scores=scores,
            roster=roster,
            mode=Mode(scores.mode),
            lowest_wins=scores.lowest_wins,
            count=len(scores.seated),
        )
        for scores in scores_of(seated)
    ]
