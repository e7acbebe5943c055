"""What a campaign and its states both show."""

from enum import Enum

import strawberry

from campaign_ledger.api.graphql.declare import about
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.domain.roster import Roster
from campaign_ledger.projections.views.campaigns import CardRow


@strawberry.enum(description="The side of a Goal Card that shows. Only faceup gives anything.")
class Face(Enum):
    FACEUP = "faceup"
    FACEDOWN = "facedown"


@strawberry.enum(
    description="Whether a card is an objective, a prize for a place, or a Bonus Card."
)
class GoalCardSource(Enum):
    BOARD = "board"
    PRIZE = "prize"
    BONUS = "bonus"


@strawberry.enum(description="A Moonsaga victory is major with a lead of 15 VP or more.")
class Victory(Enum):
    MAJOR = "major"
    MINOR = "minor"


@strawberry.type(description="A Moonsaga Goal Card or Bonus Card.")
class GoalCard:
    label: str | None = about("The table's own, or such as `Bonus A`; null if facedown.")
    owner: Player | None = about("Null while it is on the board.")
    face: Face = about("The side that shows.")
    game: str = about("The game that it belongs to; for a Bonus Card, the one it was won in.")
    source: GoalCardSource = about("How it is gained.")
    trinkets: list[str] = about("Those that it gives; none if facedown or a Bonus Card.")
    objective: str | None = about("What it asks for, if the table wrote that down.")
    ability: str | None = about("What it lets its owner do, if the table wrote that down.")


def goal_card(row: CardRow, roster: Roster) -> GoalCard:
    return GoalCard(
        label=row.label,
        owner=player_of(roster, row.owner) if row.owner else None,
        face=Face.FACEUP if row.faceup else Face.FACEDOWN,
        game=row.game,
        source=GoalCardSource(row.source),
        trinkets=row.trinkets,
        objective=row.objective,
        ability=row.ability,
    )
