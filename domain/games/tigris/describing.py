"""A position as JSON, and as the facts that a correction's preview compares."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Any

from campaign_ledger.domain.contract import Fact, who
from campaign_ledger.domain.games.tigris import scoring, wars
from campaign_ledger.domain.games.tigris.board import (
    COLUMNS,
    LAYOUTS,
    NEIGHBOURS,
    ROWS,
    STRIDE,
    spaces,
)
from campaign_ledger.domain.games.tigris.kingdoms import kingdoms
from campaign_ledger.domain.games.tigris.outcomes.change import leader_of
from campaign_ledger.domain.games.tigris.pieces import COLOURS, UNKNOWN, in_order
from campaign_ledger.domain.games.tigris.state import Board, Conflict, Game

_SIZE = ROWS * STRIDE
_BLANK = int.from_bytes(b"." * _SIZE)
_ZEROS = int.from_bytes(b"0" * _SIZE)


@lru_cache(maxsize=256)  # From one move to the next, most areas stay as they are.
def _spread(area: int) -> int:
    return int.from_bytes(f"{area:0{_SIZE}b}".encode()) - _ZEROS


def _rows(marks: str, areas: Iterable[int]) -> list[str]:
    """A string for each row, with each area's mark on its spaces. The areas must not overlap.

    A replay draws hundreds of boards, so no loop visits the spaces: written out in binary, an
    area has a byte for each space, and those bytes are added up as one number.
    """
    picture = _BLANK
    for mark, area in zip(marks, areas, strict=False):
        picture += _spread(area) * (ord(mark) - ord("."))
    text = picture.to_bytes(_SIZE, "little").decode()
    return [text[start : start + len(COLUMNS)] for start in range(0, _SIZE, STRIDE)]


def grid(board: Board) -> list[str]:
    tiles = (board.tiles[colour] for colour in COLOURS)
    river = board.layout.river & board.empty
    return _rows(
        "~rbgk#X@", (river, *tiles, board.facedown, board.catastrophes, board.leader_spaces)
    )


def kingdom_map(board: Board) -> list[str]:
    """The spaces of one kingdom share a letter."""
    return _rows(ascii_lowercase, kingdoms(board))


@cache
def terrain(name: str) -> tuple[str, ...]:
    """The board as printed, whatever lies on it."""
    layout = LAYOUTS[name]
    return tuple(_rows("~TB", (layout.river, layout.temples & ~layout.borders, layout.borders)))


def visible_hand(game: Game, seat: int) -> str | None:
    hand = game.dynasties[seat].hand
    return in_order(hand) if game.hands_known and UNKNOWN not in hand else None


def describe(game: Game, names: Sequence[str]) -> dict[str, Any]:
    board = game.board
    leaders: list[dict[str, str]] = [{} for _ in game.dynasties]
    for leader in board.leaders:
        leaders[leader.seat][leader.colour] = leader.at
    return {
        "board": board.name,
        "terrain": list(terrain(board.name)),
        "grid": grid(board),
        "kingdoms": kingdom_map(board),
        "treasures": list(spaces(board.treasures)),
        "monuments": dict(board.monuments),
        "bag": game.bag,
        "active": names[game.active] if game.winners is None else None,
        "actions": game.actions_left,
        "unification": game.marker,
        "wars": list(game.wars),
        "conflict": game.conflict and _conflict(game.conflict, names),
        "supporters": {names[seat]: list(spaces(area)) for seat, area in _supporters(game)},
        "players": {
            names[seat]: {
                "leaders": leaders[seat],
                "hand": visible_hand(game, seat),
                "tiles": len(dynasty.hand),
                "catastrophes": dynasty.catastrophes,
                "place": dynasty.place,
                "score": scoring.score(dynasty),
                "points": dict(
                    zip(COLOURS, dynasty.points, strict=True), treasure=dynasty.treasures
                ),
            }
            for seat, dynasty in enumerate(game.dynasties)
        },
    }


def _conflict(conflict: Conflict, names: Sequence[str]) -> dict[str, Any]:
    attacker, defender = (
        {"player": names[side.seat], "base": side.base, "committed": side.committed}
        for side in (conflict.attacker, conflict.defender)
    )
    return {
        "kind": conflict.kind,
        "colour": conflict.colour,
        "attacker": attacker,
        "defender": defender,
    }


def _supporters(game: Game) -> Iterator[tuple[int, int]]:
    """The tiles behind each side's base strength."""
    board, conflict = game.board, game.conflict
    if conflict is None:
        return
    for side in (conflict.attacker, conflict.defender):
        leader = board.leader(side.seat, conflict.colour)
        if leader is None:
            yield side.seat, 0
        elif conflict.kind == "war" and game.marker:
            yield side.seat, wars.supporters(board, leader, game.marker)
        else:
            yield side.seat, NEIGHBOURS[leader.at] & board.tiles["red"]


def facts(game: Game) -> Iterator[Fact]:
    for seat, dynasty in enumerate(game.dynasties):
        for colour, points in zip(COLOURS, dynasty.points, strict=True):
            yield Fact(f"{who(seat)}'s {colour} points", str(points))
        yield Fact(f"{who(seat)}'s treasures", str(dynasty.treasures))
        yield Fact(f"{who(seat)}'s score", str(scoring.score(dynasty)))
        if dynasty.place:
            yield Fact(f"{who(seat)}'s place", str(dynasty.place))
        for colour in COLOURS:
            leader = game.board.leader(seat, colour)
            yield Fact(leader_of(seat, colour), leader.at if leader else "off the board")
    for name, at in sorted(game.board.monuments.items()):
        monument = f"The {name} monument"
        yield Fact(monument, at, f"{monument} stands at {at}", f"{monument} is not built")
