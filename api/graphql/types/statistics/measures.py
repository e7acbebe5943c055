"""The figures that a game has of its own, in one shape for all games."""

from enum import Enum

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.graphql.types.statistics.basics import Figure, Rate, rate_of
from campaign_ledger.api.services.statistics import Figures, player_id
from campaign_ledger.projections.statistics import measures
from campaign_ledger.projections.statistics.sums import Sum


@strawberry.enum(
    description="Which field of a measure's lines to show: `amount`, `rate` or `mean`."
)
class MeasureKind(Enum):
    COUNT = "count"
    RATE = "rate"
    MEAN = "mean"


@strawberry.type(description="One line of a measure.")
class MeasureLine(Figure):
    player: Player | None = about("Null in `totals`.")
    other: Player | None = about("The second player, in a measure of pairs.")
    labels: list[str] = about("One for each of the measure's `headings`.")
    amount: int = about("The count, a rate's hits, or the sum of a mean's values.")
    of: int | None = about("The sample size of a rate or a mean.")
    rate: Rate | None = about("For a measure of kind RATE.")
    mean: float | None = about("For a measure of kind MEAN.")


@strawberry.type(description="A table of figures that one game has of its own, from its moves.")
class Measure:
    figures: strawberry.Private[Figures]
    measure: strawberry.Private[measures.Measure]
    key: str = about("Permanent, such as `tigris-placements`.")
    ruleset: str = about("The word in the `game` header.")
    title: str = about("For people.")
    definition: str = about("What exactly is counted.")
    kind: MeasureKind = about("A count, a rate or a mean.")
    headings: list[str] = about("What a line's `labels` are.")

    @field
    def totals(self) -> list[MeasureLine]:
        """For everybody together, guests too."""
        return [self._line(line) for line in self.figures.sums(self.measure).totals]

    @field
    def lines(self, player: strawberry.ID | None = None) -> list[MeasureLine]:
        """For each player, or for one. Empty where the measure is about the whole table."""
        wanted = player and player_id(self.figures.desk, player)
        lines = self.figures.sums(self.measure).players
        return [self._line(line) for line in lines if not wanted or line.player == wanted]

    def _line(self, line: Sum) -> MeasureLine:
        roster, kind = self.figures.history.roster, self.measure.kind
        return MeasureLine(
            sources=line.records,
            player=player_of(roster, line.player) if line.player else None,
            other=player_of(roster, line.other) if line.other else None,
            labels=list(line.labels),
            amount=line.amount,
            of=None if kind == "count" else line.of,
            rate=rate_of(line.rate()) if kind == "rate" else None,
            mean=line.amount / line.of if kind == "mean" else None,
        )


def measure_of(figures: Figures, measure: measures.Measure) -> Measure:
    return Measure(
        figures=figures,
        measure=measure,
        key=measure.key,
        ruleset=measure.ruleset,
        title=measure.title,
        definition=measure.definition,
        kind=MeasureKind(measure.kind),
        headings=list(measure.headings),
    )
