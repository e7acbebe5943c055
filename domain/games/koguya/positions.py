"""Places on the grid. A position is kept as it is written, `x,y`: x grows east and y north."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaign_ledger.domain.contract import BadValue, Cast, Integer, Kind, listing

STEPS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
DIRECTIONS = tuple(STEPS)
_AXIS = Integer(-99, 99)


@dataclass(frozen=True)
class Position(Kind):
    form = "position"
    has_commas = True

    def read(self, text: str, cast: Cast) -> str:
        try:
            x, y = (_AXIS.read(part, cast) for part in text.strip("()").split(","))
        except (BadValue, ValueError):
            bounds = f"from {_AXIS.least} to {_AXIS.most}"
            raise BadValue(
                f"`{text}` is not a position; write two whole numbers {bounds}, such as 0,2"
            ) from None
        return f"{x},{y}"

    def write(self, value: str, cast: Cast) -> str:
        return value


def coordinates(position: str) -> tuple[int, int]:
    x, y = position.split(",")
    return int(x), int(y)


def listed(positions: Iterable[str], last: str = "and") -> str:
    """`(0,0), (0,2) and (2,2)`: without brackets the commas run together."""
    return listing((f"({position})" for position in positions), last)


def toward(position: str, direction: str) -> str:
    (x, y), (dx, dy) = coordinates(position), STEPS[direction]
    return f"{x + dx},{y + dy}"


def distance(one: str, other: str) -> int:
    (x, y), (u, v) = coordinates(one), coordinates(other)
    return abs(x - u) + abs(y - v)


def in_line(one: str, other: str) -> bool:
    (x, y), (u, v) = coordinates(one), coordinates(other)
    return x == u or y == v
