"""Monuments and treasures."""

from msgspec.structs import replace

from campaign_ledger.domain.contract import count, listing, who
from campaign_ledger.domain.games.tigris.board import BIT, SQUARE, mask
from campaign_ledger.domain.games.tigris.outcomes.change import Change, leader_of
from campaign_ledger.domain.games.tigris.pieces import LEADER, TILE
from campaign_ledger.domain.games.tigris.state import Claim, Game


class MonumentOffered(Change, frozen=True, tag="monument-offered"):
    seat: int
    colour: str
    squares: tuple[str, ...]

    def sentence(self) -> str:
        square = f"the square of {TILE[self.colour]}s at {listing(self.squares, 'or')}"
        return f"{who(self.seat)} may build a monument on {square}"

    def apply(self, game: Game) -> Game:
        return replace(game, squares=self.squares)


class NoMonumentLeft(Change, frozen=True, tag="no-monument-left"):
    colour: str

    def sentence(self) -> str:
        return f"Every monument that shows {self.colour} is built, so the square stays faceup"


class MonumentDeclined(Change, frozen=True, tag="monument-declined"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} builds no monument, and the square stays faceup"

    def apply(self, game: Game) -> Game:
        return replace(game, squares=())


class MonumentBuilt(Change, frozen=True, tag="monument-built"):
    notable = True
    seat: int
    monument: str
    at: str
    colour: str
    """The colour of the four tiles."""

    def sentence(self) -> str:
        return (
            f"{who(self.seat)} builds the {self.monument} monument at {self.at}, "
            f"and its four {TILE[self.colour]}s turn facedown"
        )

    def apply(self, game: Game) -> Game:
        board = game.board
        board = replace(
            board,
            tiles={**board.tiles, self.colour: board.tiles[self.colour] & ~SQUARE[self.at]},
            monuments={**board.monuments, self.monument: self.at},
        )
        return replace(game, board=board, squares=(), claim=None)


class MonumentScored(Change, frozen=True, tag="monument-scored"):
    seat: int
    colour: str
    points: int
    """Less what was already paid, and so perhaps negative, where a turn was reopened."""
    monuments: tuple[str, ...]

    def sentence(self) -> str:
        if self.points < 0:
            leader = leader_of(self.seat, self.colour)
            return f"{leader} gives back {-self.points} {self.colour} after the extra action"
        return (
            f"{who(self.seat)} gains {self.points} {self.colour}, as the {LEADER[self.colour]} "
            f"shares a kingdom with the {listing(self.monuments)} "
            f"monument{'s' * (len(self.monuments) > 1)}"
        )

    def apply(self, game: Game) -> Game:
        return replace(game, dynasties=game.paying(self.seat, self.colour, self.points))


class TreasureDue(Change, frozen=True, tag="treasure-due"):
    seat: int
    in_kingdom: int
    spaces: tuple[str, ...]

    def sentence(self) -> str:
        first = ", as border spaces go first" if len(self.spaces) < self.in_kingdom else ""
        return (
            f"{leader_of(self.seat, 'green')} shares a kingdom with {self.in_kingdom} treasures, "
            f"so {who(self.seat)} must take {listing(self.spaces, 'or')}{first}"
        )

    def apply(self, game: Game) -> Game:
        return replace(game, claim=Claim(self.seat, self.spaces))


class TreasureTaken(Change, frozen=True, tag="treasure-taken"):
    notable = True
    seat: int
    at: str

    def sentence(self) -> str:
        return f"{who(self.seat)} takes the treasure on {self.at}"

    def apply(self, game: Game) -> Game:
        dynasty = game.dynasties[self.seat]
        return replace(
            game,
            board=replace(game.board, treasures=game.board.treasures & ~BIT[self.at]),
            dynasties=game.seating(self.seat, replace(dynasty, treasures=dynasty.treasures + 1)),
            claim=None,
        )


class TreasuresOverlooked(Change, frozen=True, tag="treasures-overlooked"):
    seat: int
    spaces: tuple[str, ...]

    def sentence(self) -> str:
        left = f"{count(len(self.spaces), 'treasure')} on {listing(self.spaces)}"
        return f"{who(self.seat)} leaves the {left}, and may still take what is due"

    def apply(self, game: Game) -> Game:
        return replace(game, claim=None, overlooked=game.overlooked | mask(self.spaces))
