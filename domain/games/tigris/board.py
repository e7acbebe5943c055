"""The two boards. A set of spaces is an integer, with one bit for each space."""

from collections.abc import Iterable
from dataclasses import dataclass

COLUMNS = "ABCDEFGHIJKLMNOP"
ROWS = 11
# Each row has a spare bit that is never set, so that a shift cannot wrap round the board's edge.
STRIDE = len(COLUMNS) + 1

BIT = {
    f"{column}{row + 1}": 1 << (row * STRIDE + offset)
    for row in range(ROWS)
    for offset, column in enumerate(COLUMNS)
}
EVERYWHERE = sum(BIT.values())
_NAME = {bit: name for name, bit in BIT.items()}


def mask(names: Iterable[str]) -> int:
    return sum(BIT[name] for name in names)


def spaces(area: int) -> tuple[str, ...]:
    """The names of an area's spaces, in reading order."""
    names = []
    while area:
        lowest = area & -area
        names.append(_NAME[lowest])
        area ^= lowest
    return tuple(names)


def beside(area: int) -> int:
    """Every space that shares a side with a space of the area."""
    return (area << 1 | area >> 1 | area << STRIDE | area >> STRIDE) & EVERYWHERE


NEIGHBOURS = {name: beside(bit) for name, bit in BIT.items()}
SQUARE = {
    name: bit | bit << 1 | bit << STRIDE | bit << (STRIDE + 1)
    for name, bit in BIT.items()
    if bit << (STRIDE + 1) & EVERYWHERE
}
"""The 2x2 squares, by their top left space."""


@dataclass(frozen=True)
class Layout:
    river: int
    temples: int
    borders: int


def _layout(diagram: str) -> Layout:
    """`.` is land, `~` river, `T` a starting temple, and `B` one on a border space."""
    marks = dict(zip(BIT, "".join(diagram.split()), strict=True))
    river, temples, borders = (
        mask(name for name, mark in marks.items() if mark in wanted) for wanted in ("~", "TB", "B")
    )
    return Layout(river, temples, borders)


LAYOUTS = {
    "standard": _layout(
        """
        ....~~~~~.T.~...
        .B..~.......~..B
        ...~~T......~~..
        ~~~~.........~~~
        .............T~~
        ..............~.
        ~~~~....T...~~~.
        .B.~~~~.....~...
        ......~~~~~~~.B.
        .....T..........
        ..........T.....
        """
    ),
    "advanced": _layout(
        """
        ..~~T....T.....~
        ..~~..........T~
        .B~~...........~
        ..~...T....T~~~~
        ..~.........~...
        ..~T........~..B
        ..~~........~~..
        B..~~~.T....T~..
        .....~~~.....~..
        ....B.~~~~~~~~..
        ......~..B....B.
        """
    ),
}
