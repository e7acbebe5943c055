"""The four kinds of action, and what follows from them at once."""

from typing import Literal

from msgspec.structs import replace

from campaign_ledger.domain.contract import count, who
from campaign_ledger.domain.games.tigris.board import BIT
from campaign_ledger.domain.games.tigris.outcomes.change import Change, leader_of, spending
from campaign_ledger.domain.games.tigris.pieces import (
    COLOUR_OF_LETTER,
    LEADER,
    LETTER,
    TILE,
    UNKNOWN,
    tiles_in_words,
)
from campaign_ledger.domain.games.tigris.state import Game, Leader, plus


class LeaderPlaced(Change, frozen=True, tag="leader-placed"):
    seat: int
    colour: str
    at: str
    moved_from: str | None = None

    def sentence(self) -> str:
        if self.moved_from:
            route = f"from {self.moved_from} to {self.at}"
            return f"{who(self.seat)} moves the {LEADER[self.colour]} {route}"
        return f"{who(self.seat)} places the {LEADER[self.colour]} on {self.at}"

    def apply(self, game: Game) -> Game:
        lifted = game.board.without_leader(self.seat, self.colour)
        board = lifted.with_leader(Leader(self.seat, self.colour, self.at))
        return replace(game, board=board, actions_left=game.actions_left - 1)


class LeaderWithdrawn(Change, frozen=True, tag="leader-withdrawn"):
    seat: int
    colour: str
    at: str | None = None

    def sentence(self) -> str:
        where = f" from {self.at}" if self.at else ", which was not on the board"
        return f"{who(self.seat)} withdraws the {LEADER[self.colour]}{where}"

    def apply(self, game: Game) -> Game:
        board = game.board.without_leader(self.seat, self.colour)
        return replace(game, board=board, actions_left=game.actions_left - 1)


class LeaderSentHome(Change, frozen=True, tag="leader-sent-home"):
    seat: int
    colour: str
    at: str
    cause: Literal["no-temple", "catastrophe"] = "no-temple"

    def sentence(self) -> str:
        why = "has no temple left beside it" if self.cause == "no-temple" else "is struck"
        return f"{leader_of(self.seat, self.colour)} on {self.at} {why} and goes home"

    def apply(self, game: Game) -> Game:
        return replace(game, board=game.board.without_leader(self.seat, self.colour))


class TilePlaced(Change, frozen=True, tag="tile-placed"):
    seat: int
    colour: str
    at: str

    def sentence(self) -> str:
        return f"{who(self.seat)} lays a {TILE[self.colour]} on {self.at}"

    def apply(self, game: Game) -> Game:
        return replace(
            game,
            board=game.board.with_tile(self.colour, self.at),
            dynasties=spending(game, self.seat, LETTER[self.colour]),
            shown=plus(game.shown, self.colour, 1),
            actions_left=game.actions_left - 1,
        )


class TileScored(Change, frozen=True, tag="tile-scored"):
    seat: int
    colour: str
    leader: str
    """The colour of the leader who earned it."""
    points: int

    def sentence(self) -> str:
        gain = f"{who(self.seat)} gains {self.points} {self.colour}"
        if self.leader == self.colour:
            return f"{gain}, as the kingdom's {LEADER[self.leader]}"
        return f"{gain}, as the king of a kingdom with no {LEADER[self.colour]}"

    def apply(self, game: Game) -> Game:
        return replace(game, dynasties=game.paying(self.seat, self.colour, self.points))


class TileUnscored(Change, frozen=True, tag="tile-unscored"):
    colour: str
    kingdoms: int
    """How many the tile touched."""

    def sentence(self) -> str:
        if self.kingdoms != 1:
            joined = f"connects {self.kingdoms} kingdoms" if self.kingdoms else "joins no kingdom"
            return f"Nobody scores, as the {TILE[self.colour]} {joined}"
        missing = "" if self.colour == "black" else f"no {LEADER[self.colour]} and "
        return f"Nobody scores, as the kingdom has {missing}no king"


class CatastrophePlayed(Change, frozen=True, tag="catastrophe-played"):
    notable = True
    seat: int
    at: str
    destroyed: str | None = None
    """The colour of the tile under it."""

    def sentence(self) -> str:
        loss = f", which destroys a {TILE[self.destroyed]}" if self.destroyed else ""
        return f"{who(self.seat)} plays a catastrophe on {self.at}{loss}"

    def apply(self, game: Game) -> Game:
        board, space, dynasty = game.board, BIT[self.at], game.dynasties[self.seat]
        if self.destroyed:
            board = board.without_tiles(self.destroyed, space)
        board = replace(
            board, catastrophes=board.catastrophes | space, treasures=board.treasures & ~space
        )
        dynasty = replace(dynasty, catastrophes=max(dynasty.catastrophes - 1, 0))
        return replace(
            game,
            board=board,
            dynasties=game.seating(self.seat, dynasty),
            actions_left=game.actions_left - 1,
        )


def _tiles(number: int, letters: str) -> str:
    return tiles_in_words(letters) if letters else count(number, "tile")


class TilesSwapped(Change, frozen=True, tag="tiles-swapped"):
    seat: int
    count: int
    tiles: str = ""
    """Their letters, where those are known."""

    def sentence(self) -> str:
        return f"{who(self.seat)} discards {_tiles(self.count, self.tiles)}"

    def apply(self, game: Game) -> Game:
        shown = game.shown
        if not game.hands_known:
            for letter in self.tiles:
                shown = plus(shown, COLOUR_OF_LETTER[letter], 1)
        dynasties = spending(game, self.seat, self.tiles or UNKNOWN * self.count)
        return replace(game, dynasties=dynasties, shown=shown, actions_left=game.actions_left - 1)


class TilesDrawn(Change, frozen=True, tag="tiles-drawn"):
    reveals = True
    seat: int
    count: int
    tiles: str = ""
    """Their letters in drawing order, where those are known."""

    def sentence(self) -> str:
        return f"{who(self.seat)} draws {_tiles(self.count, self.tiles)}"

    def apply(self, game: Game) -> Game:
        dynasty = game.dynasties[self.seat]
        dynasty = replace(dynasty, hand=dynasty.hand + (self.tiles or UNKNOWN * self.count))
        return replace(
            game,
            dynasties=game.seating(self.seat, dynasty),
            bag=game.bag - self.count,
            bag_order=game.bag_order[self.count :],
        )
