"""Laying tiles, and who gets the point."""

from campaign_ledger.domain.contract import Judge
from campaign_ledger.domain.games.tigris import hands, wars
from campaign_ledger.domain.games.tigris.board import BIT
from campaign_ledger.domain.games.tigris.kingdoms import kingdoms_beside, touching
from campaign_ledger.domain.games.tigris.outcomes import TilePlaced, TileScored, TileUnscored
from campaign_ledger.domain.games.tigris.phrases import occupant, ruled_by
from campaign_ledger.domain.games.tigris.pieces import LETTER, TILE
from campaign_ledger.domain.games.tigris.state import Board, Game, Leader


def legal_spaces(board: Board, colour: str) -> int:
    river = board.layout.river
    return board.empty & (river if colour == "blue" else ~river) & ~touching(board, 3)


def place(judge: Judge[Game], seat: int, colour: str, at: str) -> None:
    board = judge.state.board
    if BIT[at] & (board.linking | board.catastrophes):
        judge.refuse("TE-TILE-1", f"{at} holds {occupant(board, at)}")
    hands.check_held(judge, seat, LETTER[colour], "TE-TILE-1")
    on_river = bool(BIT[at] & board.layout.river)
    if on_river != (colour == "blue"):
        ground = "on the river" if on_river else "land"
        judge.breach("TE-TILE-2", f"{at} is {ground}, and the tile is a {TILE[colour]}")
    joined = kingdoms_beside(board, at)
    if len(joined) > 2:
        judge.breach("TE-TILE-3", f"A tile on {at} would connect {ruled_by(board, joined)}")
    judge.emit(TilePlaced(seat, colour, at, rule="TE-TILE-1"))
    if len(joined) == 1 and (earner := _earner(board, joined[0], colour)):
        judge.emit(TileScored(earner.seat, colour, earner.colour, 1, rule="TE-TILE-5"))
    else:
        judge.emit(TileUnscored(colour, len(joined), rule="TE-TILE-6"))
    if len(joined) > 1:
        wars.unite(judge, at)


def _earner(board: Board, kingdom: int, colour: str) -> Leader | None:
    king = None
    for leader in board.leaders_in(kingdom):
        if leader.colour == colour:
            return leader
        if leader.colour == "black":
            king = king or leader
    return king
