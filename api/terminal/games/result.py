"""A score sheet in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from campaign_ledger.domain.games.result.sheet import Sheet


def board(state: Sheet, names: Sequence[str]) -> RenderableType:
    table = Table("Player", "Team", "Score", "Place", "", box=box.SIMPLE_HEAD)
    for seat, row in state.rows.items():
        cells = names[seat], row.team, row.score, row.place, "wins" if row.won else None
        table.add_row(*(Text("" if cell is None else str(cell)) for cell in cells))
    return table
