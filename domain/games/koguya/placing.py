"""Arriving on a node, by movement or placement, and the chain of entry effects that follows."""

from campaign_ledger.domain.contract import Action, fold, who
from campaign_ledger.domain.games.koguya import cards
from campaign_ledger.domain.games.koguya.guards import (
    Umpire,
    position_of,
    require_on_map,
    rule_of,
    unfinished,
)
from campaign_ledger.domain.games.koguya.outcomes import pieces
from campaign_ledger.domain.games.koguya.positions import distance, in_line, listed
from campaign_ledger.domain.games.koguya.state import Cause, DistressCause, Expedition, Pending

RESIST_DISTANCE = 2

_PLACED_UNDER: dict[Cause, tuple[str, ...]] = {
    "pull": ("UK-PULL-3",),
    "resist": ("UK-PULL-8", "UK-PULL-9", "UK-PULL-10"),
    "entry": ("UK-PLACE-3",),
    "leap": ("UK-PLACE-3",),
    "canyon": ("UK-CARD-1", "UK-CARD-6", "UK-PLACE-3"),
    "plunge": ("UK-LUNA-7", "UK-TUNNEL-3", "UK-LUNA-9"),
    "tunnel": ("UK-TUNNEL-3", "UK-TUNNEL-2"),
    "swing": ("UK-CARD-4",),
    "effect": ("UK-BASE-7",),
}
_REVEALED_UNDER = {"pull": "UK-PULL-7", "resist": "UK-PULL-11", None: "UK-BASE-2"}
_DISTRESS_UNDER: dict[DistressCause, tuple[str, ...]] = {
    "resist": ("UK-PULL-8",),
    "blocked": ("UK-PULL-12",),
    "loop": ("UK-PLACE-5",),
    "entry": ("UK-PLACE-2",),
    "edge": ("UK-PLACE-1",),
    "effect": ("UK-BASE-4", "UK-BASE-7"),
}


def change_distress(
    judge: Umpire, seat: int, change: int, cause: DistressCause, source: str | None = None
) -> None:
    if not change:
        return
    before = judge.state.explorers[seat].distress
    total = max(0, before + change)
    rule, *also = _DISTRESS_UNDER[cause]
    also.append("UK-BASE-6")
    judge.emit(
        pieces.DistressChanged(
            seat, total - before, total, cause, source, rule=rule, also=tuple(also)
        )
    )


def stay_put(judge: Umpire, seat: int, why: pieces.StayReason, rule: str) -> None:
    at = position_of(judge, seat)
    place, also = judge.state.label(at), ("UK-PLACE-4",) * (rule != "UK-PLACE-4")
    judge.emit(pieces.ExplorerStayed(seat, at, place, why, rule=rule, also=also))


def send(
    judge: Umpire,
    seat: int,
    to: str,
    cause: Cause | None,
    source: str | None = None,
    companion: int | None = None,
) -> None:
    """Place an explorer, or with no cause move them, and follow the chain as far as it goes."""
    if _arrive(judge, seat, to, cause, source, companion):
        _follow_chain(judge, seat)


def resume(judge: Umpire) -> None:
    """Carry out the placements that no longer wait for anything."""
    while judge.state.pending:
        step = judge.state.pending[0]
        if step.needs == "companion":
            _follow_chain(judge, step.seat)
        elif step.to in judge.state.nodes:
            send(judge, step.seat, step.to, step.cause, step.source, step.companion)
        elif step.needs == "choice" and not destinations(judge.state, step.seat, step.cause):
            # The table has changed the map since the choice was offered.
            offer(judge, step.seat, step.cause or "leap")
        else:
            return


def _arrive(
    judge: Umpire,
    seat: int,
    to: str,
    cause: Cause | None,
    source: str | None,
    companion: int | None = None,
) -> bool:
    """Whether the explorer has entered the node, and so meets its entry effect."""
    if to not in judge.state.nodes:
        rule = _REVEALED_UNDER.get(cause, "UK-PLACE-6")
        also = ("UK-PLACE-6",) * (rule != "UK-PLACE-6")
        judge.emit(pieces.NodeAwaited(seat, to, cause, source, companion, rule=rule, also=also))
        return False
    entered = _put(judge, seat, to, cause, source)
    if companion is not None:
        joined = _put(judge, companion, to, cause, source)
        if joined and judge.state.nodes[to].entry:
            judge.emit(pieces.EntryDeferred(companion, seat, rule="UK-CARD-7"))
    return entered


def _put(judge: Umpire, seat: int, to: str, cause: Cause | None, source: str | None) -> bool:
    origin, place = position_of(judge, seat), judge.state.label(to)
    if origin == to:
        stay_put(judge, seat, "there", "UK-PLACE-4")
        return False
    edge = judge.state.edge_between(origin, to)
    border = edge.name if edge else None
    if cause is None:
        judge.emit(pieces.ExplorerMoved(seat, origin, to, place, border, rule="UK-BASE-5"))
        if edge:
            change_distress(judge, seat, edge.distress, "edge", edge.name)
        return True
    rule, *also = _PLACED_UNDER[cause]
    also += ["UK-PLACE-1", "UK-PLACE-8"]
    judge.emit(
        pieces.ExplorerPlaced(
            seat, origin, to, place, cause, source, border, rule=rule, also=tuple(also)
        )
    )
    return True


def _follow_chain(judge: Umpire, seat: int) -> None:
    while _enter(judge, seat):
        pass


def _enter(judge: Umpire, seat: int) -> bool:
    """Resolve the entry effect where the explorer stands; True if it threw them on a new node."""
    at = position_of(judge, seat)
    node = judge.state.nodes[at]
    if (entry := node.entry) is None:
        if any(step.seat == seat for step in judge.state.pending):
            stay_put(judge, seat, "no-exit", "UK-PLACE-7")
        return False
    named = {cards.CANYON: ("UK-CARD-1",), cards.REEDS: ("UK-CARD-3",)}.get(fold(node.name), ())
    place = judge.state.label(at)
    judge.emit(pieces.EntryFired(seat, at, place, entry, rule="UK-PLACE-2", also=named))
    change_distress(judge, seat, entry.distress, "entry", node.name)
    if entry.leap or (entry.to and entry.optional):
        cause: Cause = "canyon" if fold(node.name) == cards.CANYON else "leap"
        offer(judge, seat, cause, entry.optional, node.name)
    elif entry.to is None:
        return False
    elif at in judge.state.explorers[seat].fired:
        stay_put(judge, seat, "loop", "UK-PLACE-5")
        if "loop-distress" in judge.state.options:
            change_distress(judge, seat, 1, "loop")
    elif not judge.state.has(entry.to):
        stay_put(judge, seat, "void", "UK-PLACE-7")
    else:
        return _arrive(judge, seat, entry.to, "entry", node.name)
    return False


def destinations(state: Expedition, seat: int, cause: Cause | None) -> list[str]:
    """Where an explorer who has a choice may be placed."""
    at = state.explorers[seat].at or ""
    return [to for to in state.positions() if not _objection(state, at, to, cause)]


def open_to(state: Expedition, step: Pending) -> list[str]:
    """Where an unfinished placement may end."""
    return [step.to] if step.to else destinations(state, step.seat, step.cause)


def _objection(state: Expedition, at: str, to: str, cause: Cause | None) -> tuple[str, str] | None:
    away = distance(at, to)

    def not_at(wanted: int) -> str:
        if to == at:
            return f"{state.label(to)} is the starting node; pick one {wanted} away"
        return f"{state.label(to)} is {away} away from {state.label(at)}, not {wanted}"

    if cause == "resist":
        if away != RESIST_DISTANCE:
            return "UK-PULL-8", not_at(RESIST_DISTANCE)
        if "resist-straight-line" in state.options and not in_line(at, to):
            return "UK-PULL-9", f"{to} is round a corner from {at}, against `resist-straight-line`"
        if "resist-revealed-only" in state.options and to not in state.nodes:
            return "UK-PULL-11", f"{to} is still hidden, against `resist-revealed-only`"
        return None
    rule = "UK-CARD-1" if cause == "canyon" else "UK-PLACE-3"
    entry = state.nodes[at].entry
    if entry and entry.leap:
        return None if away == entry.leap else (rule, not_at(entry.leap))
    if entry and entry.to == to:
        return None
    return rule, f"The entry effect of {state.label(at)} does not lead to {to}"


def offer(
    judge: Umpire, seat: int, cause: Cause, optional: bool = False, source: str | None = None
) -> None:
    """Await the explorer's choice of destination, if there is any."""
    if among := tuple(destinations(judge.state, seat, cause)):
        rule = _PLACED_UNDER[cause][0]
        judge.emit(pieces.ChoiceOffered(seat, cause, among, optional, source, rule=rule))
    elif cause == "resist":
        stay_put(judge, seat, "no-exit", "UK-PULL-13")
        change_distress(judge, seat, 1, "blocked")
    else:
        stay_put(judge, seat, "no-exit", "UK-PLACE-7")


def _choice_of(judge: Umpire, seat: int, lack: str) -> Pending:
    """The choice awaited from this explorer. `lack` ends the refusal where there is none."""
    state = judge.state
    step = next((s for s in state.pending if s.seat == seat and s.needs == "choice"), None)
    if step is None:
        if state.pending:
            judge.refuse(rule_of(state.pending[0]), unfinished(state.pending[0]))
        in_canyon = fold(state.nodes[position_of(judge, seat)].name) == cards.CANYON
        facts = f"{who(seat)} has no placement to {lack}"
        judge.refuse("UK-CARD-1" if in_canyon else "UK-PULL-8", facts)
    if step != state.pending[0]:
        judge.breach("UK-PULL-1", unfinished(state.pending[0]))
    return step


def place(judge: Umpire, seat: int, action: Action) -> None:
    step = _choice_of(judge, seat, "pick; a card's placement is an `effect` with `to`")
    to = action.args["to"]
    require_on_map(judge, to, rule_of(step))
    if objection := _objection(judge.state, position_of(judge, seat), to, step.cause):
        judge.breach(*objection)
    send(judge, seat, to, step.cause, step.source)


def stay(judge: Umpire, seat: int, action: Action) -> None:
    step = _choice_of(judge, seat, "decline; an explorer who does not move needs no line")
    if not step.optional:
        among = listed(destinations(judge.state, seat, step.cause), "or")
        judge.breach(rule_of(step), f"{who(seat)} cannot stay, and must be placed on {among}")
    stay_put(judge, seat, "declined", rule_of(step))
