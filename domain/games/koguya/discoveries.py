"""Discoveries, and the anomaly piles that they draw from."""

from typing import Any

from campaign_ledger.domain.contract import Action, count, fold
from campaign_ledger.domain.games.koguya import cards
from campaign_ledger.domain.games.koguya.guards import Umpire, check_nothing_unfinished
from campaign_ledger.domain.games.koguya.outcomes import planet
from campaign_ledger.domain.games.koguya.state import Discovery


def pile(judge: Umpire, action: Action) -> None:
    judge.emit(planet.PileCounted(action.args["pile"], action.args["cards"], rule="UK-SETUP-3"))


def discover(judge: Umpire, seat: int, action: Action) -> None:
    args, piles = action.args, judge.state.piles
    name, card = args["name"], args.get("card")
    if "by" not in args:
        check_nothing_unfinished(judge, seat)
    kind = _kind(judge, args)
    drawn = args.get("anomaly", "none" if piles.get(kind) == 0 and card is None else kind)
    if card and fold(card) in cards.NOT_ANOMALIES:
        judge.breach("UK-CARD-5", f"{card} is not in an anomaly pile")
    left: int | None
    if drawn == "none":
        drawn, rule, left = None, "UK-ANOMALY-3", piles.get(kind, 0)
        if card:
            judge.refuse(rule, f"The line draws nothing, yet names {card}; keep one of the two")
        if left:
            judge.breach("UK-ANOMALY-1", f"The {kind} pile still holds {count(left, 'card')}")
    else:
        rule = "UK-ANOMALY-1"
        if drawn != kind:
            judge.breach(rule, f"{name} is {kind}, but the anomaly came from the {drawn} pile")
        elif piles.get(drawn) == 0:
            judge.breach("UK-ANOMALY-3", f"The {drawn} pile is empty; `table pile` recounts it")
        left = max(0, piles[drawn] - 1) if drawn in piles else None
    also = ("UK-SETUP-3",) + ("UK-ANOMALY-2",) * (fold(name) in cards.DISCOVERIES)
    found = Discovery(name, kind, drawn, card)
    judge.emit(planet.DiscoveryGained(seat, found, left, args.get("by"), rule=rule, also=also))


def _kind(judge: Umpire, args: dict[str, Any]) -> str:
    name = args["name"]
    known = cards.DISCOVERIES.get(fold(name))
    kind = args.get("kind") or known or args.get("anomaly")
    if kind not in cards.PILES:
        fix = "add `kind=organic` or `kind=inorganic`"
        judge.refuse("UK-ANOMALY-1", f"The ledger does not know the kind of {name}; {fix}")
    if known and kind != known:
        judge.breach("UK-ANOMALY-2", f"{name} is {known}, not {kind}")
    return str(kind)
