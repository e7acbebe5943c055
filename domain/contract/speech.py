"""Sentences that mention seats. Names are filled in when a sentence is read, never stored."""

import re
from collections.abc import Iterable, Sequence

# The notation refuses control characters, so nothing that a player types can pass for a mark.
_MARK = re.compile("\x02(\\d+)\x03")


def who(seat: int | None) -> str:
    """Stand for the name of whoever has the seat; None is the table."""
    return "the table" if seat is None else f"\x02{seat}\x03"


def spoken(sentence: str, names: Sequence[str]) -> str:
    return _MARK.sub(lambda mark: names[int(mark[1])], sentence)


def listing(items: Iterable[str], last: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    *first, final = list(items) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def everyone(seats: Iterable[int]) -> str:
    return listing(map(who, seats)) or "nobody"


def count(number: int, noun: str, plural: str | None = None) -> str:
    """`1 card`, `2 cards`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def ordinal(place: int) -> str:
    return ("first", "second", "third", "fourth")[place - 1]


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
