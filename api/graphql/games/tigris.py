"""The typed state of Tigris & Euphrates."""

from enum import Enum

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player
from campaign_ledger.api.graphql.types.states import State
from campaign_ledger.domain.games.tigris import describing, scoring
from campaign_ledger.domain.games.tigris.board import BIT, spaces
from campaign_ledger.domain.games.tigris.kingdoms import kingdoms
from campaign_ledger.domain.games.tigris.pieces import COLOURS, MONUMENTS
from campaign_ledger.domain.games.tigris.state import Game, Leader, Side, Tally


@strawberry.enum(description="The colour of a tile, a leader or a point.")
class TigrisColour(Enum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    BLACK = "black"


@strawberry.enum(description="The two kinds of conflict.")
class TigrisConflictKind(Enum):
    REVOLT = "revolt"
    WAR = "war"


@strawberry.type(description="A leader on the board.")
class TigrisLeader:
    player: Player = about("Its owner.")
    colour: TigrisColour = about(
        "Red is the priest, blue the farmer, green the trader, black the king."
    )
    at: str = about("Its space, such as `F2`.")


@strawberry.type(description="A linked group of tiles that holds at least one leader.")
class TigrisKingdom:
    spaces: list[str] = about("The spaces of its tiles and leaders, in reading order.")
    leaders: list[TigrisLeader] = about("Its leaders.")
    treasures: list[str] = about("The spaces of its treasures.")
    monuments: list[str] = about("The names of its monuments.")


@strawberry.type(description="One of the six monuments.")
class TigrisMonument:
    name: str = about("As it is typed, such as `red-blue`.")
    colours: list[TigrisColour] = about("The two colours that it pays.")
    at: str | None = about("The top left of its square; null until it is built.")


@strawberry.type(description="Points in each colour.")
class TigrisPoints:
    red: int = about("Red points.")
    blue: int = about("Blue points.")
    green: int = about("Green points.")
    black: int = about("Black points.")


@strawberry.type(description="What one player holds.")
class TigrisDynasty:
    player: Player = about("Whose dynasty it is.")
    hand: str | None = about("The tiles, as letters `r b g k`; null where unknown or hidden.")
    tiles: int = about("How many tiles are in the hand.")
    catastrophes: int = about("How many are left to play.")
    points: TigrisPoints = about("Without the treasures.")
    treasures: int = about("How many have been taken.")
    totals: TigrisPoints = about("The points after each treasure has gone to the weakest colour.")
    score: int = about("The weakest of the totals.")
    place: int | None = about("1 for a winner, and shared on a tie; null until the game ends.")


@strawberry.type(description="One side of a conflict.")
class TigrisSide:
    player: Player = about("The leader's owner.")
    base: int = about("Adjacent temples in a revolt, supporters in a war.")
    committed: int | None = about("Tiles added from hand; null until the player has said.")
    strength: int = about("The base and the committed tiles together.")


@strawberry.type(description="A revolt or war that is being fought.")
class TigrisConflict:
    kind: TigrisConflictKind = about("Revolt or war.")
    colour: TigrisColour = about("The colour of the two leaders.")
    attacker: TigrisSide = about("Commits first.")
    defender: TigrisSide = about("Wins a tie.")


def _points(tally: Tally) -> TigrisPoints:
    return TigrisPoints(**dict(zip(COLOURS, tally, strict=True)))


@strawberry.type(description="A position in Tigris & Euphrates.")
class TigrisState(State):
    RULESET = "tigris"

    @property
    def game(self) -> Game:
        game: Game = self.table.game
        return game

    def _leader(self, leader: Leader) -> TigrisLeader:
        player = self.player_at(leader.seat)
        return TigrisLeader(player=player, colour=TigrisColour(leader.colour), at=leader.at)

    def _side(self, side: Side) -> TigrisSide:
        return TigrisSide(
            player=self.player_at(side.seat),
            base=side.base,
            committed=side.committed,
            strength=side.strength,
        )

    @field
    def board(self) -> str:
        """`standard` or `advanced`."""
        return self.game.board.name

    @field
    def terrain(self) -> list[str]:
        """The board as printed, in 11 rows of 16: `.` land, `~` river, `T` a starting temple,
        `B` one on a border space."""
        return list(describing.terrain(self.game.board.name))

    @field
    def grid(self) -> list[str]:
        """11 rows of 16: `.` empty land, `~` empty river, `r b g k` a faceup tile, `#` a
        monument's tile, `X` a catastrophe, `@` a leader."""
        return describing.grid(self.game.board)

    @field
    def leaders(self) -> list[TigrisLeader]:
        """The leaders on the board."""
        return [self._leader(leader) for leader in self.game.board.leaders]

    @field
    def kingdoms(self) -> list[TigrisKingdom]:
        """Every kingdom. During wars, those that the marker joins are listed as one."""
        board = self.game.board
        return [
            TigrisKingdom(
                spaces=list(spaces(area)),
                leaders=[self._leader(leader) for leader in board.leaders_in(area)],
                treasures=list(spaces(area & board.treasures)),
                monuments=sorted(name for name, at in board.monuments.items() if BIT[at] & area),
            )
            for area in kingdoms(board)
        ]

    @field
    def monuments(self) -> list[TigrisMonument]:
        """All six, built or not."""
        built = self.game.board.monuments
        return [
            TigrisMonument(name=name, colours=list(map(TigrisColour, colours)), at=built.get(name))
            for name, colours in MONUMENTS.items()
        ]

    @field
    def treasures(self) -> list[str]:
        """The spaces that still hold a treasure."""
        return list(spaces(self.game.board.treasures))

    @field
    def bag(self) -> int:
        """How many tiles are in the bag."""
        return self.game.bag

    @field
    def dynasties(self) -> list[TigrisDynasty]:
        """By seat."""
        return [
            TigrisDynasty(
                player=self.player_at(seat),
                hand=describing.visible_hand(self.game, seat),
                tiles=len(dynasty.hand),
                catastrophes=dynasty.catastrophes,
                points=_points(dynasty.points),
                treasures=dynasty.treasures,
                totals=_points(scoring.totals(dynasty)),
                score=scoring.score(dynasty),
                place=dynasty.place,
            )
            for seat, dynasty in enumerate(self.game.dynasties)
        ]

    @field
    def active(self) -> Player | None:
        """Whose turn it is; null once the game is over."""
        return self.player_at(self.game.active) if self.game.winners is None else None

    @field
    def actions_left(self) -> int:
        """In this turn, not counting an action under way."""
        return self.game.actions_left

    @field
    def unification(self) -> str | None:
        """The space of the unification marker, during wars."""
        return self.game.marker

    @field
    def wars(self) -> list[TigrisColour]:
        """The wars that are still to be fought, apart from the one under way."""
        return list(map(TigrisColour, self.game.wars))

    @field
    def conflict(self) -> TigrisConflict | None:
        """The revolt or war under way."""
        if (conflict := self.game.conflict) is None:
            return None
        return TigrisConflict(
            kind=TigrisConflictKind(conflict.kind),
            colour=TigrisColour(conflict.colour),
            attacker=self._side(conflict.attacker),
            defender=self._side(conflict.defender),
        )
