"""Telling the format of a file by its content, whatever it is called."""

import re

from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.notation import NotationError, decode
from campaign_ledger.domain.notation.header import HEADER_LINE
from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.bgg import read_bgg
from campaign_ledger.infra.importers.bgstats import read_bgstats
from campaign_ledger.infra.importers.options import Options
from campaign_ledger.infra.importers.plays import Log, Unreadable
from campaign_ledger.infra.importers.sheets import read_delimited, read_workbook

_ZIP = b"PK\x03\x04"
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file; save it as .xlsx or CSV",
    b"\x1f\x8b": "a compressed file; unpack it first",
    b"%PDF": "a PDF; import the spreadsheet that it was made from",
    b"SQLite format": "a database; export its plays as CSV",
}
_OPENING_ROWS = 30


def is_play_log(data: bytes) -> bool:
    """Whether to read a file as a play log, rather than as a record in the notation."""
    if data.startswith((_ZIP, *_OTHER_FILES)):
        return True
    try:
        text = decode(data).lstrip()[:10_000]
    except NotationError:
        return True
    lines = [line for raw in text.splitlines() if (line := raw.strip()) and line[0] != "#"]
    if not lines or lines[0].startswith(("{", "[", "<")):
        return bool(lines) or not text
    # A title such as `Game: Nertz` may stand above a table, and a record's lines may hold commas.
    rows = [line for line in lines if not HEADER_LINE.fullmatch(line)][:_OPENING_ROWS]
    games = (re.match(r'game\s*:\s*"?(\w+)', line.lower()) for line in lines)
    if any(game and game[1] in rulesets() for game in games):
        return len(rows) > 1 and all(len(re.findall("[,;|]", row)) > 1 for row in rows)
    has_cells = 5 * sum(re.search("[,;|\t]", row) is not None for row in rows) > 4 * len(rows)
    return has_cells or not HEADER_LINE.fullmatch(lines[0])


def read_log(data: bytes, options: Options | None = None) -> Log:
    """Raises Unreadable, or Ambiguous where an option would settle the matter."""
    limits.hold(len(data), limits.FILE_BYTES, "bytes")
    options = options or Options()
    if data.startswith(_ZIP):
        return read_workbook(data, options)
    for opening, what in _OTHER_FILES.items():
        if data.startswith(opening):
            raise Unreadable(f"this is {what}")
    try:
        text = decode(data).lstrip("\ufeff").rstrip("\x1a\x00")
    except NotationError:
        text = "\x00"
    if "\x00" in text:
        raise Unreadable("this is neither text nor a workbook; save it as CSV in UTF-8, or .xlsx")
    if not text or text.isspace():
        raise Unreadable("the file is empty; save it again")
    if re.match(r'\s*(\{|\[\s*[{\["\]])', text):
        return read_bgstats(text)
    # A browser's copy of the page opens with a sentence about style sheets.
    if re.match(r"\s*<", text) or "<plays " in text[:1000]:
        return read_bgg(text)
    return read_delimited(text, options)
