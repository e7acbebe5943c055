"""Koguya in the terminal: the node grid with north at the top, the timeline and the explorers."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from campaign_ledger.domain.games.koguya.outcomes.planet import entry_words
from campaign_ledger.domain.games.koguya.positions import coordinates
from campaign_ledger.domain.games.koguya.state import Expedition

_SYMBOLS = {"square": "■", "circle": "●", "triangle": "▲"}
_WIDEST_GRID = 10
_LONGEST_TRACK = 20


def board(state: Expedition, names: Sequence[str]) -> RenderableType:
    grid = [_grid(state, names)] if state.positions() else []
    return Group(*grid, *_notes(state, names), _explorers(state, names))


def _axis(used: set[int]) -> list[int]:
    """Empty rows and columns are drawn, so that distances look right, unless the map is vast."""
    span = range(min(used), max(used) + 1)
    return list(span) if len(span) <= _WIDEST_GRID else sorted(used)


def _grid(state: Expedition, names: Sequence[str]) -> Table:
    places = [coordinates(at) for at in state.positions()]
    columns, rows = _axis({x for x, _ in places}), _axis({y for _, y in places})
    grid = Table("", box=box.SQUARE, show_lines=True)
    for x in columns:
        grid.add_column(f"x={x}", max_width=22, overflow="fold")
    for y in reversed(rows):
        grid.add_row(f"y={y}", *(_cell(state, f"{x},{y}", names) for x in columns))
    return grid


def _cell(state: Expedition, at: str, names: Sequence[str]) -> Text:
    if at not in state.nodes:
        return Text("hidden" if at in state.hidden else "", "dim")
    node = state.nodes[at]
    lines = [Text(" ".join([node.name, *(_SYMBOLS[symbol] for symbol in node.tunnels)]))]
    if node.entry:
        lines.append(Text(entry_words(node.entry), "dim"))
    if pieces := [names[seat] for seat in state.local(at)] + ["LUNA"] * (state.luna == at):
        lines.append(Text(", ".join(pieces), "bold green"))
    return Text("\n").join(lines)


def _track(state: Expedition) -> str:
    if state.timeline > _LONGEST_TRACK:
        return f"{state.time} of {state.timeline}"
    spaces = range(1, state.timeline + 1)
    return " ".join(f"[{space}]" if space == state.time else str(space) for space in spaces)


def _notes(state: Expedition, names: Sequence[str]) -> Iterator[Text]:
    if state.task:
        yield Text(f"Task: {state.task}")
    yield Text(f"Time: {_track(state)} (the trigger is on {state.trigger})")
    for edge in state.edges:
        effects = [f"{edge.distress:+} distress"] * bool(edge.distress) + ["barred"] * edge.blocks
        yield Text(f"Edge {' | '.join(edge.between)}: {', '.join([edge.name, *effects])}")
    if state.piles:
        piles = ", ".join(f"{cards} {pile}" for pile, cards in state.piles.items())
        yield Text(f"Anomalies left: {piles}")
    pull = state.pull
    if pull.under_way or pull.rolls:
        yield Text(f"Vine pull {pull.number}{' (under way)' * pull.under_way}:")
    for roll in pull.rolls:
        changed = f" (rolled {sum(roll.dice)})" * (roll.result != sum(roll.dice))
        path = " → ".join(roll.path) if len(roll.path) > 1 else f"on {roll.path[0]}"
        distress = f", {roll.distress:+} distress" * bool(roll.distress)
        yield Text(f"  {names[roll.seat]}, {roll.result}{changed}: {path}{distress}")


def _explorers(state: Expedition, names: Sequence[str]) -> Table:
    table = Table("Explorer", "At", "Distress", "Endurance", "Discoveries", box=box.SIMPLE_HEAD)
    for seat, explorer in enumerate(state.explorers):
        cells = (
            names[seat] + " (active)" * (seat == state.active and state.won is None),
            state.label(explorer.at) if explorer.at else "",
            str(explorer.distress),
            f"{explorer.endurance:+}" if explorer.endurance else "",
            ", ".join(f"{found.name} ({found.kind})" for found in explorer.discoveries),
        )
        table.add_row(*map(Text, cells))
    return table
