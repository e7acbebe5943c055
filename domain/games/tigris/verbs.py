"""The lines of a record."""

from dataclasses import dataclass
from itertools import permutations

from campaign_ledger.domain.contract import BadValue, Cast, Integer, Kind, Param, Verb, Word, fold
from campaign_ledger.domain.games.tigris.board import BIT
from campaign_ledger.domain.games.tigris.pieces import (
    COLOUR_OF_LETTER,
    COLOURS,
    LEADER,
    MONUMENTS,
    TILE,
)

_SYNONYMS = {names[colour]: colour for colour in COLOURS for names in (TILE, LEADER)}
_COLOUR = Word(
    COLOURS,
    {**_SYNONYMS, **{f"{name}s": colour for name, colour in _SYNONYMS.items()}, **COLOUR_OF_LETTER},
)
_MONUMENT = Word(
    (*MONUMENTS, "none"),
    {
        f"{one}-{other}": name
        for name, colours in MONUMENTS.items()
        for first, second in permutations(colours)
        for one in (first, TILE[first], LEADER[first])
        for other in (second, TILE[second], LEADER[second])
    },
)
_COUNT = Integer(0, 99)


@dataclass(frozen=True)
class Space(Kind):
    form = "space"

    def read(self, text: str, cast: Cast) -> str:
        if (name := fold(text).upper()) not in BIT:
            raise BadValue(
                f"`{text}` is not on the board; give a column A to P and a row 1 to 11, like F2"
            )
        return name


@dataclass(frozen=True)
class ColourOrCount(Kind):
    form = "word"

    def read(self, text: str, cast: Cast) -> int | str:
        return (_COUNT if text[-1:].isdigit() else _COLOUR).read(text, cast)

    def values(self, cast: Cast) -> tuple[int | str, ...]:
        return (*COLOURS, *range(1, 7))


_LEADER = Param("colour", _COLOUR, "The leader, by its colour or its name.")
_AT = Param("at", Space(), "The space.")

VERBS = (
    Verb("leader", "Places or moves a leader.", (_LEADER, _AT), example="Ann leader king F2"),
    Verb("withdraw", "Takes a leader off the board.", (_LEADER,), example="Ann withdraw king"),
    Verb(
        "tile",
        "Lays a tile.",
        (Param("colour", _COLOUR, "The tile, by its colour or its name."), _AT),
        example="Ann tile market O2",
    ),
    Verb("catastrophe", "Plays a catastrophe.", (_AT,), example="Ann catastrophe A4"),
    Verb(
        "swap",
        "Discards tiles and draws as many.",
        (
            Param(
                "tiles",
                ColourOrCount(),
                "The colour of each tile or, where hands are unknown, how many.",
                optional=True,
                many=True,
            ),
        ),
        example="Ann swap red red blue",
    ),
    Verb("pass", "Ends the turn early. A second action ends it by itself.", example="Ann pass"),
    Verb(
        "war",
        "Picks the next war, when two or more remain.",
        (Param("colour", _COLOUR, "The colour of the leaders who fight."),),
        example="Ann war green",
    ),
    Verb(
        "commit",
        "Adds tiles from hand to a revolt or war: the attacker, then the defender, also when 0.",
        (Param("count", _COUNT, "How many tiles."),),
        example="Ann commit 2",
    ),
    Verb(
        "monument",
        "Builds a monument on the square just completed, or declines with `none`.",
        (
            Param("monument", _MONUMENT, "Its two colours, or `none`."),
            Param("at", Space(), "The square's top left space.", optional=True),
        ),
        example="Ann monument red-blue A8",
    ),
    Verb("treasure", "Takes one treasure.", (_AT,), example="Ann treasure B8"),
)
