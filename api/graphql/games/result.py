"""The typed state of a results-only record."""

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player
from campaign_ledger.api.graphql.types.states import State
from campaign_ledger.domain.games.result.sheet import Sheet


@strawberry.type(description="One player's line on a score sheet.")
class ResultRow:
    player: Player = about("Whose line it is.")
    score: float | None = about("The final score, if it was written down.")
    place: int | None = about("1 for the first; places may be shared.")
    team: str | None = about("The team's name.")
    won: bool = about("Whether this player won, or is named as a winner.")


@strawberry.type(description="A score sheet.")
class ResultState(State):
    RULESET = "result"

    @property
    def game(self) -> Sheet:
        sheet: Sheet = self.table.game
        return sheet

    @field
    def name(self) -> str | None:
        """The name of the game."""
        return self.game.name

    @field
    def rows(self) -> list[ResultRow]:
        """By seat."""
        return [
            ResultRow(
                player=self.player_at(seat),
                score=row.score,
                place=row.place,
                team=row.team,
                won=row.won,
            )
            for seat, row in self.game.rows.items()
        ]
