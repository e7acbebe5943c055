"""CSV and its kin, with whichever separator the file uses."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.options import Options
from campaign_ledger.infra.importers.plays import Log, Unreadable
from campaign_ledger.infra.importers.sheets.grid import filled_rows
from campaign_ledger.infra.importers.sheets.headings import role_of
from campaign_ledger.infra.importers.sheets.reading import read_rows

_SEPARATORS = "\t;,|"
_SAMPLE_CHARACTERS = 50_000
_SAMPLE_ROWS = 60


def read_delimited(text: str, options: Options) -> Log:
    limits.hold(max(text.count("\n"), text.count("\r")), limits.ROWS, "rows")
    limits.hold(sum(1 for _ in re.finditer(r"\w[^\r\n]*", text)), limits.FILLED_ROWS, "filled rows")
    if declared := re.match(r'"?sep=([\t;,|])"?(?=[\r\n])', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda mark: _fit(text[:_SAMPLE_CHARACTERS], mark))
    limits.hold(text.count(separator), limits.CELLS, "cells")
    return read_rows(list(filled_rows(_rows(text, separator))), options)


def _fit(sample: str, separator: str) -> tuple[bool, int, int]:
    """Whether it splits off a heading that we know, how many rows it splits alike, and how wide."""
    rows: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(sample, newline=None), delimiter=separator)
        rows.extend(islice((row for row in reader if len(row) > 1), _SAMPLE_ROWS))
    width, alike = (Counter(map(len, rows)).most_common(1) or [(0, 0)])[0]
    headed = any(role_of(cell) for row in rows if len(row) >= width for cell in row[:50])
    return headed and alike > 1, alike, width


def _rows(text: str, separator: str) -> Iterator[tuple[str, list[str]]]:
    # The mark comes back as a row of its own, unless a quote left open swallows it.
    lines = io.StringIO(text + "\n\x00", newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    cause = 'a quote is opened but not closed; add the closing "'
    try:
        for cells in reader:
            if cells == ["\x00"]:
                return
            if any(_swallowed_rows(cell, separator) for cell in cells if "\n" in cell):
                break
            yield f"line {line}", cells
            line = reader.line_num + 1
    except csv.Error:
        cause = f"a cell is far too long, or {cause}"
    raise Unreadable(f"line {line}: {cause}")


def _swallowed_rows(cell: str, separator: str) -> bool:
    """Whether a cell of several lines runs to the end, or has taken in rows up to another quote."""
    row_opening = rf"\n\d[\d/.-]{{5,9}}{re.escape(separator)}\S"
    return cell.endswith("\x00") or re.search(row_opening, cell) is not None
