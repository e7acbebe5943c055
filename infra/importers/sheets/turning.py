"""Sheets that run sideways, with a row for each player and a column for each play."""

from collections.abc import Sequence

from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.dates import looks_like_day
from campaign_ledger.infra.importers.sheets import headings
from campaign_ledger.infra.importers.sheets.grid import Row, filled_rows

_SAMPLE_ROWS = 30


def upright(rows: Sequence[Row]) -> Sequence[Row]:
    """With a row for each play, if the sheet's dates run along one row. Otherwise unchanged."""
    dated = [row for row in rows[:_SAMPLE_ROWS] if any(map(looks_like_day, row.cells))]
    if len(dated) != 1 or not _heads_the_plays(days := dated[0]):
        return rows
    from openpyxl.utils import get_column_letter  # Slow to load, and seldom needed.

    # A lone cell is a title, or a player who has not played yet.
    table = [row for row in rows if len(row.cells) > 1]
    limits.hold(len(table), limits.COLUMNS, "rows beside a row of dates")
    header = ["Date" if row is days else row.at(0) for row in table]
    columns = [header] + [
        [row.at(column) for row in table]
        for column in range(1, max(len(row.cells) for row in table))
    ]
    return list(
        filled_rows(
            (f"column {get_column_letter(number)}", cells)
            for number, cells in enumerate(columns, 1)
        )
    )


def _heads_the_plays(row: Row) -> bool:
    corner, *others = row.cells
    days = sum(map(looks_like_day, others))
    is_corner = not corner or headings.role_of(corner) in ("date", "player", "players")
    return is_corner and days > 1 and 2 * days > len(list(filter(None, others)))
