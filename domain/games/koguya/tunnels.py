"""Going through tunnels: LUNA's movement, her Plunges, and explorers whom a card lets through."""

from campaign_ledger.domain.contract import Action, who
from campaign_ledger.domain.games.koguya import guards, placing
from campaign_ledger.domain.games.koguya.guards import Umpire
from campaign_ledger.domain.games.koguya.outcomes import pieces
from campaign_ledger.domain.games.koguya.positions import distance, listed


def _check_link(judge: Umpire, origin: str, to: str, rule: str) -> str | None:
    """The symbol that links the two nodes. `rule` is cited where they share none."""
    state = judge.state
    guards.require_revealed(judge, to, "UK-TUNNEL-3" if to in state.hidden else rule)
    symbol = state.symbol_between(origin, to)
    if to == origin:
        judge.breach("UK-TUNNEL-3", f"{state.label(to)} is the starting node")
    elif symbol is None:
        exits = listed(state.linked(origin))
        leads = f"its tunnels lead to {exits}" if exits else "no tunnel leads from there"
        judge.breach(rule, f"{state.label(to)} is out of reach of {state.label(origin)}: {leads}")
    return symbol


def luna(judge: Umpire, seat: int, action: Action) -> None:
    state, to = judge.state, action.args["to"]
    guards.check_nothing_unfinished(judge, seat)
    guards.check_active(judge, seat, "UK-LUNA-6")
    origin = guards.position_of_luna(judge)
    if state.luna_moved:
        judge.breach("UK-LUNA-6", f"LUNA has already moved in {who(state.active)}'s turn")
    symbol = None
    if distance(origin, to) != 1 or to not in state.nodes:
        symbol = _check_link(judge, origin, to, "UK-LUNA-1")
    also = ("UK-LUNA-6",) + ("UK-TUNNEL-1",) * bool(symbol) + ("UK-LUNA-3",) * (state.plunges > 0)
    judge.emit(
        pieces.LunaMoved(seat, to, state.label(to), "movement", symbol, rule="UK-LUNA-1", also=also)
    )


def plunge(judge: Umpire, seat: int, action: Action) -> None:
    state, to, passenger = judge.state, action.args["to"], action.args.get("with")
    advanced = action.args.get("advanced") == "yes"
    rule, card = (
        ("UK-LUNA-4", "Advanced Tunnel Plunge") if advanced else ("UK-LUNA-2", "Tunnel Plunge")
    )
    guards.check_nothing_unfinished(judge, seat)
    guards.check_active(judge, seat, "UK-LUNA-2")
    origin = guards.position_of_luna(judge)
    symbol = _check_link(judge, origin, to, rule)
    if passenger is not None and (at := guards.position_of(judge, passenger)) != origin:
        where = f"{who(passenger)} is on {state.label(at)}"
        judge.breach(rule, f"{where}, not with LUNA on {state.label(origin)}")
    also = ("UK-TUNNEL-1", "UK-TUNNEL-3") + ("UK-LUNA-5",) * advanced
    also += ("UK-LUNA-3",) * state.luna_moved + ("UK-LUNA-8",) * (state.plunges > 0)
    judge.emit(
        pieces.LunaMoved(seat, to, state.label(to), "plunge", symbol, card, rule=rule, also=also)
    )
    if passenger is not None:
        placing.send(judge, passenger, to, "plunge", card)


def tunnel(judge: Umpire, seat: int, action: Action) -> None:
    to, by = action.args["to"], action.args.get("by")
    origin = guards.position_of(judge, seat)
    if by is None:
        judge.breach("UK-TUNNEL-2", f'Name the card that lets {who(seat)} through, with `by="…"`')
    _check_link(judge, origin, to, "UK-TUNNEL-3")
    placing.send(judge, seat, to, "tunnel", by)
