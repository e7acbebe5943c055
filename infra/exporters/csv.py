"""CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

Cell = str | int | float | bool | None

_FORMULA_OPENERS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def _cell(value: Cell) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return "" if value is None else str(value)
    is_risky = value.lstrip().startswith(_FORMULA_OPENERS) or value.startswith(("\t", "\r"))
    return f"'{value}" if is_risky else value


def _line(cells: Sequence[Cell]) -> str:
    texts = list(map(_cell, cells))
    # Where the list separator is a semicolon, a spreadsheet would split a bare cell at one.
    splits = any(";" in text or "\t" in text for text in texts)
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL if splits else csv.QUOTE_MINIMAL).writerow(texts)
    return line.getvalue()


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs. Text that a spreadsheet would run as a
    formula gets a leading apostrophe; numbers, negative ones too, stay numbers."""
    return "".join([_line(header), *map(_line, rows)]).encode("utf-8-sig", errors="replace")
