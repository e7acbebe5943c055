"""What the table declares about the map: nodes, hidden positions, borders and starting places."""

from typing import Any

from msgspec.structs import replace

from campaign_ledger.domain.contract import Action, fold, listing, who
from campaign_ledger.domain.games.koguya import cards
from campaign_ledger.domain.games.koguya.guards import (
    Umpire,
    require_on_map,
    require_revealed,
    unfinished,
)
from campaign_ledger.domain.games.koguya.outcomes import pieces, planet
from campaign_ledger.domain.games.koguya.positions import distance, toward
from campaign_ledger.domain.games.koguya.state import Edge, Entry, Node


def node(judge: Umpire, action: Action) -> None:
    state, at, name = judge.state, action.args["at"], action.args["name"]
    awaited = [step for step in state.pending if step.needs == "node"]
    if at in state.nodes:
        judge.breach("UK-BASE-2", f"{state.label(at)} is already revealed")
    elif awaited and all(step.to != at for step in awaited):
        judge.breach("UK-PLACE-6", f"This line is about {at}, but {unfinished(awaited[0])}")
    tunnels = tuple(s for s in cards.SYMBOLS if s in action.args.get("tunnels", ()))
    also = ("UK-TUNNEL-1",) * bool(tunnels) + ("UK-TUNNEL-4",) * (len(tunnels) > 1)
    if fold(name) in cards.TUNNEL_NODES and not tunnels:
        judge.breach("UK-CARD-2", f"{name} is given no symbol; add it with `tunnels=`")
    revealed = Node(name, tunnels, _entry(judge, action.args))
    judge.emit(planet.NodeRevealed(at, revealed, rule="UK-BASE-2", also=also))


def _entry(judge: Umpire, args: dict[str, Any]) -> Entry | None:
    at, name = args["at"], args["name"]
    ways = [f"`{key}`" for key in ("push", "to", "leap") if key in args]
    if len(ways) > 1:
        judge.refuse("UK-PLACE-3", f"{name} is given {listing(ways)}; an entry places in one way")
    if args.get("to") == at:
        judge.refuse("UK-PLACE-3", f"{name} cannot place an explorer on itself; check `to`")
    entry = Entry(
        to=toward(at, args["push"]) if "push" in args else args.get("to"),
        leap=args.get("leap"),
        optional=args.get("optional") == "yes",
        distress=args.get("distress", 0),
        text=args.get("entry"),
    )
    if fold(name) == cards.CANYON:
        if (
            entry.to
            or entry.distress
            or entry.leap not in (None, 2)
            or args.get("optional") == "no"
        ):
            judge.breach("UK-CARD-1", f"{name} is given another entry effect; its name is enough")
        if not entry.to:
            entry = replace(entry, leap=entry.leap or 2, optional=args.get("optional") != "no")
    elif entry.optional and not ways:
        judge.refuse("UK-PLACE-3", "`optional` is about a placement; add `push`, `to` or `leap`")
    if entry != Entry():
        return entry
    if fold(name) == cards.REEDS:
        return Entry(text="one of two alternatives, which the table declares")
    return None


def hidden(judge: Umpire, action: Action) -> None:
    places = tuple(dict.fromkeys(action.args["at"]))
    _refuse_revealed(judge, places)
    judge.emit(planet.PositionsHidden(places, rule="UK-BASE-2"))


def void(judge: Umpire, action: Action) -> None:
    places = tuple(dict.fromkeys(action.args["at"]))
    _refuse_revealed(judge, places)
    for step in judge.state.pending:
        if step.to in places:
            judge.refuse("UK-PLACE-6", f"{who(step.seat)} is already bound for {step.to}")
    judge.emit(planet.PositionsVoided(places, rule="UK-BASE-2"))


def _refuse_revealed(judge: Umpire, places: tuple[str, ...]) -> None:
    for at in places:
        if at in judge.state.nodes:
            judge.refuse("UK-PLACE-6", f"{judge.state.label(at)} is already revealed")


def edge(judge: Umpire, action: Action) -> None:
    args = action.args
    at, to = args["at"], args["to"]
    require_on_map(judge, at, "UK-BASE-2")
    if distance(at, to) != 1:
        judge.refuse("UK-BASE-5", f"{at} and {to} share no side, so no border lies between them")
    border = Edge((at, to), args["name"], args.get("distress", 0), args.get("blocks") == "yes")
    judge.emit(planet.EdgeDeclared(border, rule="UK-PLACE-1"))


def start(judge: Umpire, action: Action) -> None:
    state, piece, at = judge.state, action.args["piece"], action.args["at"]
    seat = None if piece == "luna" else piece
    require_revealed(judge, at, "UK-SETUP-4")
    if before := state.luna if seat is None else state.explorers[seat].at:
        name = "LUNA" if seat is None else who(seat)
        judge.breach("UK-SETUP-4", f"{name} has already started, and is on {state.label(before)}")
    judge.emit(pieces.PieceStarted(seat, at, state.label(at), rule="UK-SETUP-4"))
