"""Statistics for people at a terminal."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rich import box
from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text

from campaign_ledger.api.services.statistics import Figures
from campaign_ledger.api.services.statistics_tables import RATE, Table, Value, table
from campaign_ledger.domain.contract import count
from campaign_ledger.projections.statistics import activity

_OVERVIEW_ROWS = 10
_SHARES = RATE[1:]


def _cell(heading: str, value: Value) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.0%}" if heading in _SHARES else f"{value:.2f}".removesuffix(".00")
    return str(value)


def grid(figures: Table, rows: int | None = None, columns: int | None = None) -> Grid:
    cells: list[Sequence[Value]] = [row.cells for row in islice(figures.rows, rows)]
    drawn = Grid(title=Text(figures.title), title_justify="left", box=box.SIMPLE_HEAD)
    drawn.pad_edge, drawn.collapse_padding = False, True
    shown = [
        index
        for index in range(len(figures.header))[:columns]
        if not cells or any(row[index] is not None for row in cells)
    ]
    for index in shown:
        numeric = any(isinstance(row[index], int | float) for row in cells)
        drawn.add_column(
            figures.header[index], justify="right" if numeric else "left", overflow="fold"
        )
    for row in cells:
        drawn.add_row(*(Text(_cell(figures.header[index], row[index])) for index in shown))
    return drawn


def overview(figures: Figures) -> Iterator[RenderableType]:
    plays = figures.plays
    if not plays:
        yield "No finished play is counted. Record one, import some, or loosen the filter."
        return
    first, last = activity.days(plays)
    games = count(len({play.game for play in plays}), "game")
    span = f", from {first} to {last}" if first else ""
    yield f"{count(len(plays), 'play')} of {games}{span}. H-index {activity.h_index(plays)}.\n"
    if figures.selection.season:
        yield grid(table(figures, "league"))
    yield grid(table(figures, "players"), _OVERVIEW_ROWS, columns=9)
    yield grid(table(figures, "games"), _OVERVIEW_ROWS, columns=4)
    if len(figures.careers) > _OVERVIEW_ROWS or len(activity.by_game(plays)) > _OVERVIEW_ROWS:
        yield f"These are the first {_OVERVIEW_ROWS}; `--table players` or `games` shows all."
    yield "`campaign-ledger stats --tables` lists the other tables."
