"""Statistics for people at a terminal."""

from collections.abc import Iterator
from itertools import accumulate, islice

from rich import box
from rich.cells import cell_len
from rich.console import RenderableType
from rich.table import Table as Grid
from rich.text import Text

from campaign_ledger.api.services.statistics import Figures
from campaign_ledger.api.services.statistics_tables import RATE, Table, Value, table
from campaign_ledger.domain.contract import count, listing
from campaign_ledger.projections.statistics import activity

_OVERVIEW_ROWS = 10
_WRAPPED = 14
_SHARES = RATE[1:]


def _cell(heading: str, value: Value) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.0%}" if heading in _SHARES else f"{value:.2f}".removesuffix(".00")
    return str(value)


def _fitting(columns: list[list[str]], width: int) -> int:
    """How many columns fit side by side. Long text wraps, so it needs less."""
    needs = accumulate(min(max(map(cell_len, column)), _WRAPPED) + 2 for column in columns)
    return max(2, sum(need <= width for need in needs))


def grid(figures: Table, width: int, rows: int | None = None) -> Grid:
    """Empty columns are left out, and so are those that do not fit, which a caption names."""
    lines = [row.cells for row in islice(figures.rows, rows)]
    columns = {
        heading: values
        for heading, *values in zip(figures.header, *lines, strict=True)
        if not values or any(value is not None for value in values)
    }
    texts = [[head, *(_cell(head, value) for value in values)] for head, values in columns.items()]
    fitting = _fitting(texts, width)
    drawn = Grid(title=Text(figures.title), title_justify="left", box=box.SIMPLE_HEAD)
    drawn.pad_edge, drawn.collapse_padding, drawn.caption_justify = False, True, "left"
    if hidden := list(columns)[fitting:]:
        drawn.caption = Text(f"A wider window, or --csv, also shows {listing(hidden)}.")
    for heading, values in islice(columns.items(), fitting):
        if any(isinstance(value, int | float) for value in values):
            drawn.add_column(heading, justify="right", no_wrap=True)
        else:
            drawn.add_column(heading, overflow="fold")
    for line in islice(zip(*texts[:fitting], strict=True), 1, None):
        drawn.add_row(*map(Text, line))
    return drawn


def overview(figures: Figures, width: int) -> Iterator[RenderableType]:
    plays = figures.plays
    if not plays:
        yield "No finished play is counted. Record one, import some, or loosen the filter."
        return
    first, last = activity.days(plays)
    games = count(len({play.game for play in plays}), "game")
    span = f", from {first} to {last}" if first else ""
    yield f"{count(len(plays), 'play')} of {games}{span}. H-index {activity.h_index(plays)}.\n"
    if figures.selection.season:
        yield grid(table(figures, "league"), width)
    yield grid(table(figures, "players"), width, _OVERVIEW_ROWS)
    yield grid(table(figures, "games"), width, _OVERVIEW_ROWS)
    if len(figures.careers) > _OVERVIEW_ROWS or len(activity.by_game(plays)) > _OVERVIEW_ROWS:
        yield f"These are the first {_OVERVIEW_ROWS}; `--table players` or `games` shows all."
    yield "`campaign-ledger stats --tables` lists the other tables."
