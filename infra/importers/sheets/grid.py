"""The rows of a sheet, as clean text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.words import clean

_CELL_CHARACTERS = 4_000
_BLANKS = frozenset(("-", "--", "\u2013", "\u2014", "n/a", "#n/a", "null", "nan", "\\n"))
# The guards that keep text from being taken for a formula or a number.
_GUARDED = re.compile(r"""'([=+\-@].*|[0-9.,]+)|="(.*)\"""")


class Row(NamedTuple):
    where: str
    cells: Sequence[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def _cell(text: str) -> str:
    if not text or (text.isascii() and text.isdigit()):
        return text[:_CELL_CHARACTERS]
    text = clean(text[: 2 * _CELL_CHARACTERS].replace("\n", ", "), _CELL_CHARACTERS).strip(", ")
    if guarded := _GUARDED.fullmatch(text):
        return guarded[1] or guarded[2].strip()
    return "" if text.lower() in _BLANKS or text == "NA" else text


def filled_rows(numbered: Iterable[tuple[str, Sequence[str]]]) -> Iterator[Row]:
    """The rows that hold anything, each without its trailing blanks."""
    seen = 0
    for count, (where, raw) in enumerate(numbered, 1):
        seen += len(raw)
        limits.hold(count, limits.ROWS, "rows")
        limits.hold(seen, limits.CELLS, "cells")
        cells = list(map(_cell, raw)) if any(raw) else []
        while cells and not cells[-1]:
            cells.pop()
        limits.hold(len(cells), limits.COLUMNS, "columns")
        if cells:
            yield Row(where, cells)
