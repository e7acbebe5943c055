"""Nomad's sector map and players in the terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from campaign_ledger.domain.games.nomad import deals
from campaign_ledger.domain.games.nomad.sectors import BASE, COLOURS, SORELIA, named
from campaign_ledger.domain.games.nomad.state import Game
from campaign_ledger.domain.games.nomad.wording import share_text

_STYLES = {"orange": "dark_orange", "purple": "magenta"}


def _place(state: Game, names: Sequence[str], place: str) -> Text:
    colour = COLOURS.get(place, "default")
    title = "Base" if place == BASE else named(place) + " (locked)" * state.is_locked(place)
    ships = ", ".join(names[seat] for seat in state.ships_at(place))
    return Text.assemble((title, f"bold {_STYLES.get(colour, colour)}"), "\n", ships or "·")


def _map(state: Game, names: Sequence[str]) -> Table:
    """The outer ring in the corners, around the two places that border everything."""
    grid = Table.grid(padding=(0, 2))
    for _ in range(4):
        grid.add_column(justify="center", min_width=9)
    across, down = Text("─" * 9, "dim"), Text("│\n│", "dim")
    grid.add_row(_place(state, names, "komek"), across, across, _place(state, names, "henko"))
    grid.add_row(down, _place(state, names, BASE), _place(state, names, SORELIA), down)
    grid.add_row(_place(state, names, "magnomi"), across, across, _place(state, names, "ventus"))
    return grid


def _players(state: Game, names: Sequence[str]) -> Table:
    table = Table(
        "Player", "Prestige", "Credits", "Objectives", "Parts", "Crew", box=box.SIMPLE_HEAD
    )
    for seat, player in enumerate(state.players):
        parts, crew = (", ".join(c.name for c in held) for held in (player.parts, player.crew))
        if player.excess_parts:
            parts += f" ({player.excess_parts} of them given up)"
        cells = names[seat], player.prestige, player.credits, player.objectives, parts, crew
        table.add_row(*(Text(str(cell)) for cell in cells))
    return table


def _turn(state: Game, names: Sequence[str]) -> Iterator[str]:
    turn = state.turn
    if state.solo:
        progress = f"Round {turn.number} of {state.rounds}"
    else:
        progress = f"Turn {turn.number}, led by {names[turn.leader]} · Goal: {state.goal} Prestige"
    yield f"{progress} · Policy: {state.policy or 'none'}"
    if turn.event:
        yield f"Event: {turn.event.name}"
    if turn.to_pick:
        yield f"Draft order: {', '.join(names[seat] for seat in turn.to_pick)}"
    if turn.proposal:
        yes, no = len(state.voters(True)), len(state.voters(False))
        yield f"Vote on {turn.proposal}: {yes} yes, {no} no"
    if turn.contract:
        yield f"Contract: {turn.contract.name}" + (f" ({turn.result})" if turn.result else "")
        for seat, share in deals.shares(state).items():
            yield f"  {names[seat]}: {share_text(share)}"
        if turn.mercenary is not None:
            yield f"  Mercenaries: {share_text(turn.mercenary)}"
    if state.score:
        yield f"Score: {state.score.total} ({state.score.rank})"


def board(state: Game, names: Sequence[str]) -> RenderableType:
    return Group(_map(state, names), _players(state, names), *map(Text, _turn(state, names)))
