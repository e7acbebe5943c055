"""The size of a play log. Each limit is far above real use."""

from campaign_ledger.infra.importers.plays import Unreadable

FILE_BYTES = 100_000_000
PLAYS = 100_000
UNREADABLE_PLAYS = 1_000
XML_DEPTH = 20
XML_TAGS = 4_000_000
JSON_OBJECTS = 1_000_000
ZIP_BYTES = 100_000_000
ZIP_MEMBERS = 2_000
ROWS = 1_100_000
"""Blank ones too, of which a spreadsheet may save a million."""
FILLED_ROWS = 400_000
COLUMNS = 1_000
CELLS = 10_000_000


def hold(count: int, most: int, what: str) -> None:
    if count > most:
        raise Unreadable(f"the file has more than {most:,} {what}; split it into smaller files")
