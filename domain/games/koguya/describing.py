"""An expedition as JSON, and as the facts that a correction's preview compares."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from campaign_ledger.domain.contract import Fact, who
from campaign_ledger.domain.games.koguya.cards import PILES
from campaign_ledger.domain.games.koguya.placing import open_to
from campaign_ledger.domain.games.koguya.positions import coordinates
from campaign_ledger.domain.games.koguya.state import Expedition, Node


def describe(state: Expedition, names: Sequence[str]) -> dict[str, Any]:
    return {
        "task": state.task,
        "turn": state.turn,
        "active": names[state.active],
        "time": state.time,
        "timeline": state.timeline,
        "trigger": state.trigger,
        "directions": {str(total): way for total, way in state.directions.items()},
        "luna": state.luna,
        "players": {
            names[seat]: {
                "at": explorer.at,
                "distress": explorer.distress,
                "endurance": explorer.endurance,
                "discoveries": [asdict(found) for found in explorer.discoveries],
            }
            for seat, explorer in enumerate(state.explorers)
        },
        "nodes": {at: _node(state.nodes[at]) for at in sorted(state.nodes, key=coordinates)},
        "hidden": sorted(state.hidden, key=coordinates),
        "edges": [{**asdict(edge), "between": list(edge.between)} for edge in state.edges],
        "piles": {pile: state.piles.get(pile) for pile in PILES},
        "pull": _pull(state, names),
        "placing": _placing(state, names),
    }


def _node(node: Node) -> dict[str, Any]:
    entry = asdict(node.entry) if node.entry else None
    return {"name": node.name, "tunnels": list(node.tunnels), "entry": entry}


def _pull(state: Expedition, names: Sequence[str]) -> dict[str, Any] | None:
    pull = state.pull
    if not pull.number and not pull.rolls:
        return None
    return {
        "number": pull.number,
        "over": not pull.under_way,
        "waiting": [names[seat] for seat in pull.waiting],
        "rolls": [
            {
                "player": names[roll.seat],
                "dice": list(roll.dice),
                "rolled": sum(roll.dice),
                "result": roll.result,
                "by": roll.by,
                "path": list(roll.path),
                "distress": roll.distress,
            }
            for roll in pull.rolls
        ],
    }


def _placing(state: Expedition, names: Sequence[str]) -> dict[str, Any] | None:
    if not state.pending:
        return None
    step = state.pending[0]
    return {
        "player": names[step.seat],
        "needs": step.needs,
        "to": open_to(state, step),
        "optional": step.optional,
    }


def facts(state: Expedition) -> Iterator[Fact]:
    for seat, explorer in enumerate(state.explorers):
        name = who(seat)
        if explorer.at:
            yield Fact(f"{name}'s place", state.label(explorer.at))
        yield Fact(f"{name}'s distress", str(explorer.distress))
        for found in {found.name: found for found in explorer.discoveries}.values():
            yield Fact(
                f"{name}'s {found.name}",
                found.kind,
                becomes=f"{name} gains the {found.kind} discovery {found.name}",
                ceases=f"{name} loses the discovery {found.name}",
            )
    if state.luna:
        yield Fact("LUNA's place", state.label(state.luna))
    yield Fact("Time", str(state.time))
    yield Fact("Vine pulls", str(state.pull.number))
    if state.task:
        yield Fact("Task", state.task)
