"""Who may do what now, and with which arguments."""

from campaign_ledger.domain.contract import Action, Awaited, Choice
from campaign_ledger.domain.games.koguya import placing
from campaign_ledger.domain.games.koguya.positions import DIRECTIONS, toward
from campaign_ledger.domain.games.koguya.pulls import FACES
from campaign_ledger.domain.games.koguya.state import Expedition

_ALWAYS = ("time", "node", "hidden", "pile", "win", "lose")


def awaiting(state: Expedition) -> list[Awaited]:
    if state.won is not None:
        return []
    steps = _main_steps(state)
    taken = {(step.actor, step.verb) for step in steps}
    return steps + [Awaited(*side, side=True) for side in _side_steps(state) if side not in taken]


def _main_steps(state: Expedition) -> list[Awaited]:
    if state.pending:
        step = state.pending[0]
        seat = step.seat
        if step.needs == "node":
            return [Awaited(None, "node")]
        if step.optional:
            return [Awaited(seat, "place"), Awaited(seat, "stay", assume=Action(seat, "stay"))]
        return [Awaited(seat, "place", assume=Action(seat, "skip"))]
    if any(explorer.at is None for explorer in state.explorers):
        return [Awaited(None, "start" if state.nodes else "node")]
    if state.pull.waiting:
        seat = state.pull.waiting[0]
        return [Awaited(seat, "roll", assume=Action(seat, "skip"))]
    seat = state.active
    return [
        *[Awaited(None, "start")] * (state.luna is None),
        *(Awaited(seat, verb) for verb in _actions(state)),
        Awaited(seat, "end", assume=Action(seat, "end")),
        *(Awaited(None, verb) for verb in ("time", "win", "lose")),
    ]


def _actions(state: Expedition) -> list[str]:
    """What the active explorer can do with their turn."""
    verbs = ("move", "luna", "plunge")
    return [verb for verb in verbs if _reach(state, state.active, verb)] + ["discover"]


def _side_steps(state: Expedition) -> list[tuple[int | None, str]]:
    steps: list[tuple[int | None, str]] = [(None, verb) for verb in _ALWAYS]
    possible = {
        "void": _voidable(state),
        "edge": state.nodes,
        "start": state.nodes and _unplaced(state),
    }
    steps += [(None, verb) for verb, values in possible.items() if values]
    if state.pull.action_open and not state.pending:
        steps += [(state.active, verb) for verb in _actions(state) if verb != "discover"]
    for seat in state.seats:
        steps += [(seat, "effect"), (seat, "discover")]
        steps += [(seat, verb) for verb in ("swing", "tunnel") if _reach(state, seat, verb)]
    return steps


def _unplaced(state: Expedition) -> list[int | str]:
    seats = [seat for seat in state.seats if state.explorers[seat].at is None]
    return [*seats, *["luna"] * (state.luna is None)]


def _voidable(state: Expedition) -> list[str]:
    return [at for at in state.hidden if all(step.to != at for step in state.pending)]


def _reach(state: Expedition, seat: int, verb: str) -> list[str]:
    """The destinations of a verb that moves an explorer or LUNA."""
    at = state.luna if verb in ("luna", "plunge") else state.explorers[seat].at
    if at is None or (verb == "luna" and state.luna_moved):
        return []
    if verb in ("plunge", "tunnel"):
        return state.linked(at)
    beside = state.beside(at)
    if verb == "luna":
        return list(dict.fromkeys([to for to in beside if to in state.nodes] + state.linked(at)))
    if verb == "move":
        return [to for to in beside if not ((edge := state.edge_between(at, to)) and edge.blocks)]
    return beside


def choices(state: Expedition, step: Awaited) -> list[Choice]:
    seat, verb = step.actor, step.verb
    if seat is None:
        return _table_choices(state, verb)
    match verb:
        case "roll":
            return [{"first": FACES, "second": FACES}]
        case "place" if state.pending:
            return [{"to": placing.open_to(state, state.pending[0])}]
        case "move" | "luna" | "tunnel":
            return [{"to": _reach(state, seat, verb)}]
        case "plunge":
            return [{"to": _reach(state, seat, verb), "with": state.local(state.luna or "")}]
        case "swing":
            others = [s for s in state.local(state.explorers[seat].at or "") if s != seat]
            return [{"to": _reach(state, seat, verb), "with": others}]
        case "effect":
            return [{"to": state.positions(), "luna": list(state.nodes)}]
    return []


def _table_choices(state: Expedition, verb: str) -> list[Choice]:
    match verb:
        case "node" if awaited := [step.to for step in state.pending if step.needs == "node"]:
            return [{"at": awaited}]
        case "start":
            return [{"piece": _unplaced(state), "at": list(state.nodes)}]
        case "void":
            return [{"at": _voidable(state)}]
        case "edge":
            return [
                {"at": [at], "to": [toward(at, way) for way in DIRECTIONS]} for at in state.nodes
            ]
    return []
