"""The rest of a turn: ordinary movement, card effects, passing it on, and forgotten steps."""

from campaign_ledger.domain.contract import Action, everyone, fold, who
from campaign_ledger.domain.games.koguya import cards, guards, placing
from campaign_ledger.domain.games.koguya.guards import Umpire
from campaign_ledger.domain.games.koguya.outcomes import pieces, planet, vines
from campaign_ledger.domain.games.koguya.positions import distance


def move(judge: Umpire, seat: int, action: Action) -> None:
    state, to = judge.state, action.args["to"]
    guards.check_nothing_unfinished(judge, seat)
    origin = guards.position_of(judge, seat)
    guards.require_on_map(judge, to, "UK-BASE-2")
    here, there = state.label(origin), state.label(to)
    if distance(origin, to) != 1:
        if symbol := state.symbol_between(origin, to):
            judge.breach("UK-TUNNEL-2", f"Only the {symbol} tunnel leads from {here} to {there}")
        else:
            judge.breach("UK-BASE-5", f"{there} is not adjacent to {here}, where {who(seat)} is")
    elif (edge := state.edge_between(origin, to)) and edge.blocks:
        judge.breach("UK-PLACE-1", f"The way from {here} to {there} is barred by {edge.name}")
    guards.check_active(judge, seat)
    placing.send(judge, seat, to, None)


def swing(judge: Umpire, seat: int, action: Action) -> None:
    state, to, companion = judge.state, action.args["to"], action.args.get("with")
    origin = guards.position_of(judge, seat)
    guards.require_on_map(judge, to, "UK-CARD-4")
    if companion == seat:
        judge.refuse("UK-CARD-4", f"{who(seat)} is the one who swings; `with` names someone else")
    here = state.label(origin)
    if distance(origin, to) != 1:
        judge.breach("UK-CARD-4", f"{state.label(to)} is not adjacent to {here}")
    if companion is not None and (at := guards.position_of(judge, companion)) != origin:
        judge.breach("UK-CARD-4", f"{who(companion)} is on {state.label(at)}, not on {here}")
    placing.send(judge, seat, to, "swing", "Swing With Grace", companion)


def effect(judge: Umpire, seat: int, action: Action) -> None:
    args = action.args
    source = args["source"]
    judge.emit(pieces.EffectDeclared(seat, source, rule="UK-BASE-7"))
    placing.change_distress(judge, seat, args.get("distress", 0), "effect", source)
    if change := args.get("endurance"):
        judge.emit(pieces.EnduranceChanged(seat, change, source, rule="UK-BASE-4"))
    if to := args.get("luna"):
        guards.require_revealed(judge, to, "UK-BASE-2")
        place = judge.state.label(to)
        judge.emit(pieces.LunaMoved(seat, to, place, "effect", None, source, rule="UK-BASE-7"))
    if "to" in args and fold(source) == cards.SWING:
        swing(judge, seat, action)
    elif "to" in args:
        guards.position_of(judge, seat)
        guards.require_on_map(judge, args["to"], "UK-BASE-2")
        placing.send(judge, seat, args["to"], "effect", source)


def end(judge: Umpire, seat: int, action: Action) -> None:
    if judge.state.pull.action_open:
        judge.breach("UK-TIME-3", "The vine pull must be resolved before the turn ends")
    else:
        guards.check_nothing_unfinished(judge, seat)
    guards.check_active(judge, seat)
    _pass_turn(judge, seat)


def _pass_turn(judge: Umpire, seat: int) -> None:
    judge.emit(planet.TurnPassed(seat, (seat + 1) % len(judge.state.seats), rule="UK-BASE-5"))


def finish(judge: Umpire, action: Action) -> None:
    judge.emit(planet.TaskEnded(action.verb == "win", judge.state.task, rule="UK-BASE-1"))


def skip(judge: Umpire, actor: int | None) -> None:
    state = judge.state
    waiting = state.pull.waiting
    if state.pending:
        step = state.pending[0]
        if step.needs == "node" and actor is None:
            judge.refuse("UK-PLACE-6", guards.unfinished(step))
        if step.needs == "choice" and actor == step.seat:
            judge.breach(guards.rule_of(step), f"{who(actor)} never picked where to be placed")
            placing.stay_put(judge, step.seat, "skipped", guards.rule_of(step))
    elif waiting:
        if actor is None:
            judge.breach("UK-TIME-1", f"The pull was forgotten: {everyone(waiting)} never rolled")
            for seat in waiting:
                judge.emit(vines.RollSkipped(seat, rule="UK-TIME-1"))
        elif actor == waiting[0]:
            judge.breach("UK-PULL-1", f"{who(actor)} never rolled in this pull")
            judge.emit(vines.RollSkipped(actor, rule="UK-PULL-1"))
    elif unplaced := [seat for seat in state.seats if state.explorers[seat].at is None]:
        if actor is None:
            judge.refuse("UK-SETUP-4", f"A starting node is needed for {everyone(unplaced)}")
    elif actor == state.active:
        judge.breach("UK-BASE-5", f"{who(actor)}'s turn was passed over")
        _pass_turn(judge, actor)
