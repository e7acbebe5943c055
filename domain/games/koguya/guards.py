"""Checks that many verbs share: whose turn it is, and what must be finished first."""

from campaign_ledger.domain.contract import Judge, who
from campaign_ledger.domain.games.koguya.state import Expedition, Pending

Umpire = Judge[Expedition]


def position_of(judge: Umpire, seat: int) -> str:
    if (at := judge.state.explorers[seat].at) is None:
        judge.refuse("UK-SETUP-4", f"{who(seat)} is not on the map; record `table start` first")
    return at


def position_of_luna(judge: Umpire) -> str:
    if (at := judge.state.luna) is None:
        judge.refuse("UK-SETUP-4", "LUNA is not on the map; record `table start luna` first")
    return at


def require_on_map(judge: Umpire, position: str, rule: str) -> None:
    if not judge.state.has(position):
        fix = "if one can be, record `table hidden` first"
        judge.refuse(rule, f"{position} is void: no node is there and none can be revealed; {fix}")


def require_revealed(judge: Umpire, position: str, rule: str) -> None:
    if position not in judge.state.nodes:
        what = "still hidden" if position in judge.state.hidden else "void"
        judge.refuse(
            rule, f"{position} is {what}; if a node was revealed, record `table node` first"
        )


def rule_of(step: Pending) -> str:
    """The rule that governs an unfinished placement."""
    if step.needs == "node":
        return "UK-PLACE-6"
    return {"resist": "UK-PULL-8", "canyon": "UK-CARD-1"}.get(step.cause or "", "UK-PLACE-3")


def unfinished(step: Pending) -> str:
    if step.needs == "node":
        return f"the node at {step.to} must first be revealed for {who(step.seat)}"
    return f"{who(step.seat)} must first pick where to be placed" + ", or stay" * step.optional


def check_nothing_unfinished(judge: Umpire, seat: int) -> None:
    state = judge.state
    pull, step = state.pull, next(iter(state.pending), None)
    if pull.under_way and not (pull.action_open and seat == state.active and step is None):
        first = unfinished(step) if step else f"{who(pull.waiting[0])} must first roll"
        judge.breach("UK-TIME-3", f"Vine pull {pull.number} is under way: {first}")
    elif step:
        judge.breach(rule_of(step), unfinished(step))


def check_active(judge: Umpire, seat: int, rule: str = "UK-BASE-5") -> None:
    if seat != (active := judge.state.active):
        judge.breach(rule, f"It is {who(active)}'s turn, not {who(seat)}'s")
