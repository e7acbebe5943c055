"""What a state says about how things stand, in terms that are the same for every game."""

from typing import Literal

from msgspec import Struct

Mode = Literal["competitive", "team", "co-op", "solo"]


class Placing(Struct, frozen=True):
    seat: int
    won: bool
    place: int | None = None
    score: int | float | None = None
    team: str | None = None
    order: int | None = None
    """Position in the turn order, 1 for whoever started, where that is known."""


class Play(Struct, frozen=True):
    """One finished sitting, as statistics count it."""

    game: str | None
    """The game's name. None leaves it to the record's title."""
    mode: Mode
    placings: tuple[Placing, ...]
    date: str | None = None
    """Its own day, where that differs from the record's."""
    decided: bool = True
    """False where nobody wrote down who won."""
    lowest_wins: bool = False
    ignored: bool = False


class Fact(Struct, frozen=True):
    """Something that players care about, so that two states can be compared in their words.

    Facts are matched by label, and a difference reads `label: old → new`. All the texts may use
    `who`, and none ends in a full stop.
    """

    label: str
    value: str
    becomes: str | None = None
    """Said instead, when this fact appears or takes this value: `Ann gains Bonus Card A`."""
    ceases: str | None = None
    """Said when this fact is gone: `Ann loses Bonus Card A`."""
    stands: str | None = None
    """Set where the table acted on the value for good: `Ben was handed 1 Silver`."""
