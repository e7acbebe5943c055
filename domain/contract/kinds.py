"""The kinds of argument that a verb can take. A game may add its own, such as a board space."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, ClassVar

from campaign_ledger.domain.contract.setup import Cast
from campaign_ledger.domain.contract.text import BadValue, fold, quote, suggest

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)


def plain(text: str) -> str:
    """Folded, and with the dashes that phones substitute turned back into hyphens."""
    return fold(text).translate(_DASHES)


class Kind(ABC):
    form: ClassVar[str]
    """Tells a form which control to show: `word`, `integer`, `text`, `space`..."""
    has_commas: ClassVar[bool] = False
    """Whether a comma belongs to the value. If not, commas may separate repeated values."""

    @abstractmethod
    def read(self, text: str, cast: Cast) -> Any:
        """From one unquoted argument to plain JSON (lists, not tuples). Raises BadValue."""

    def write(self, value: Any, cast: Cast) -> str:
        """The argument as it stands in a line, quoted if need be."""
        return quote(str(value))

    def values(self, cast: Cast) -> tuple[Any, ...]:
        """Every value, where there are few enough to offer as a list."""
        return ()


@dataclass(frozen=True)
class Word(Kind):
    """One of a few fixed words."""

    form = "word"
    words: tuple[str, ...]
    aliases: Mapping[str, str] = field(default_factory=dict)

    def read(self, text: str, cast: Cast) -> str:
        word = self.aliases.get(plain(text), plain(text))
        if word not in self.words:
            raise BadValue(f"`{text}` is not known{suggest(text, [*self.words, *self.aliases])}")
        return word

    def values(self, cast: Cast) -> tuple[str, ...]:
        return self.words


@dataclass(frozen=True)
class Integer(Kind):
    """A whole number. Bounds are for nonsense only: a bound that a rule sets is a finding."""

    form = "integer"
    least: int = 0
    most: int = 9999
    signed: bool = False
    """Write a plus before a positive number, as for a change."""

    def read(self, text: str, cast: Cast) -> int:
        digits = plain(text)
        if re.fullmatch(r"[+-]?[0-9]{1,18}", digits) and self.least <= int(digits) <= self.most:
            return int(digits)
        raise BadValue(f"`{text}` is not a whole number from {self.least} to {self.most}")

    def write(self, value: int, cast: Cast) -> str:
        return f"{value:+}" if self.signed else str(value)


@dataclass(frozen=True)
class Number(Kind):
    """A number that may have a fraction, written with a point or a comma."""

    form = "number"
    has_commas = True

    def read(self, text: str, cast: Cast) -> int | float:
        digits = plain(text)
        if re.fullmatch(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}", digits):
            whole, fraction = digits.replace(",", ""), digits.replace(",", ".")
            raise BadValue(f"`{text}` can be read in two ways; write {whole} or {fraction}")
        if not re.fullmatch(r"[+-]?[0-9]{1,11}([.,][0-9]{1,4})?", digits):
            raise BadValue(f"`{text}` is not a number such as 12, -3 or 13.5")
        number = float(digits.replace(",", "."))
        return int(number) if number.is_integer() else number


@dataclass(frozen=True)
class Text(Kind):
    """A label, a card's name or a remark. It keeps its spelling: compare it with `fold`."""

    form = "text"
    has_commas = True
    longest: int = 200

    def read(self, text: str, cast: Cast) -> str:
        if not (text := " ".join(text.split())):
            raise BadValue("the text is empty; put something between the quotes")
        if len(text) > self.longest:
            raise BadValue(f"the text has {len(text)} characters; shorten it to {self.longest}")
        return text


def read_day(text: str) -> str:
    """A calendar day as `YYYY-MM-DD`, from any spelling that has only one reading."""
    words = re.findall(r"[0-9]+|[^\W\d_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", plain(text)))
    numbers = [word for word in words if word.isascii() and word.isdigit() and len(word) <= 4]
    named = [
        str(number)
        for word in words
        for number, month in enumerate(_MONTHS, 1)
        if len(word) >= 3 and month.startswith(word)
    ]
    if len(numbers) == 2 and len(named) == 1:
        day, year = sorted(numbers, key=len)
        numbers = [year, named[0], day]
    if len(words) != 3 or len(numbers) != 3 or len(numbers[0]) != 4:
        raise BadValue(f"`{text}` is not a date with the year first; write it like 2026-03-05")
    try:
        return date(*map(int, numbers)).isoformat()
    except ValueError:
        raise BadValue(f"`{text}` is not in the calendar; write year-month-day") from None


@dataclass(frozen=True)
class Day(Kind):
    form = "date"
    has_commas = True

    def read(self, text: str, cast: Cast) -> str:
        return read_day(text)


def write_name(name: str, names: tuple[str, ...]) -> str:
    """A name without quotes, unless it could then be misread or taken for a longer name."""
    start = fold(name) + " "
    bare = re.fullmatch(r"[^\"#=,:]+", name) and not any(fold(n).startswith(start) for n in names)
    return name if bare else quote(name, always=True)


@dataclass(frozen=True)
class Player(Kind):
    """A seat (its number), or one of the words in `also` (that word)."""

    form = "player"
    also: tuple[str, ...] = ()

    def read(self, text: str, cast: Cast) -> int | str:
        folded = fold(text)
        if folded in self.also:
            return folded
        for seat, name in enumerate(cast.names):
            if fold(name) == folded:
                return seat
        raise BadValue(f"no player `{text}`{suggest(text, [*cast.names, *self.also])}")

    def write(self, value: int | str, cast: Cast) -> str:
        return value if isinstance(value, str) else write_name(cast.names[value], cast.names)

    def values(self, cast: Cast) -> tuple[int | str, ...]:
        return (*range(len(cast.names)), *self.also)


@dataclass(frozen=True)
class Newcomer(Player):
    """A seat, where a name that the record does not know yet is given the next free number."""

    form = "newcomer"
