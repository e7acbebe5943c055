"""What is linked to what."""

from campaign_ledger.domain.games.tigris.board import BIT, NEIGHBOURS, STRIDE, beside
from campaign_ledger.domain.games.tigris.state import Board


def linked(start: int, within: int) -> int:
    """The spaces that a chain through `within` joins to `start`, which must lie in it."""
    while True:
        grown = (start | start << 1 | start >> 1 | start << STRIDE | start >> STRIDE) & within
        if grown == start:
            return start
        start = grown


def group_at(board: Board, at: str) -> int:
    """The kingdom or region of a tile or leader."""
    return linked(BIT[at], board.linking)


def _kingdoms_from(board: Board, starts: int) -> list[int]:
    found = []
    while starts:
        group = linked(starts & -starts, board.linking)
        starts &= ~group
        if group & board.leader_spaces:
            found.append(group)
    return found


def kingdoms(board: Board) -> list[int]:
    return _kingdoms_from(board, board.leader_spaces)


def kingdoms_beside(board: Board, at: str) -> list[int]:
    """The kingdoms that a piece on this empty space would touch."""
    return _kingdoms_from(board, NEIGHBOURS[at] & board.linking)


def touching(board: Board, number: int) -> int:
    """The spaces that are beside at least this many kingdoms."""
    at_least = [-1] + [0] * number
    for kingdom in kingdoms(board):
        rim = beside(kingdom)
        for times in range(number, 0, -1):
            at_least[times] |= at_least[times - 1] & rim
    return at_least[number]
