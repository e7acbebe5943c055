"""The timeline, and the vine pulls that its trigger sets off."""

from campaign_ledger.domain.contract import Action, who
from campaign_ledger.domain.games.koguya import placing
from campaign_ledger.domain.games.koguya.guards import Umpire, position_of, unfinished
from campaign_ledger.domain.games.koguya.outcomes import vines
from campaign_ledger.domain.games.koguya.positions import toward

FACES = (1, 2, 3)
TOTALS = (2, 3, 4, 5, 6)


def time(judge: Umpire, action: Action) -> None:
    _advance(judge, action.args["spaces"])


def _advance(judge: Umpire, spaces: int, *, resumed: bool = False) -> None:
    state = judge.state
    to_trigger = (state.trigger - state.time - 1) % state.timeline + 1
    pulls = max(0, (spaces - to_trigger) // state.timeline + 1)
    left = 0 if resumed else state.time_left
    also = ["UK-SETUP-2"] if pulls else []
    if "trigger-on-landing" in state.options:
        pulls = int(pulls > 0 and (spaces - to_trigger) % state.timeline == 0)
    elif pulls and not state.pull.under_way and "pull-after-action" not in state.options:
        spaces, left, pulls = to_trigger, spaces - to_trigger, 1
    laps, space = divmod(state.time - 1 + spaces, state.timeline)
    also += ["UK-TIME-3"] * (left > 0 and not resumed) + ["UK-TIME-5"] * (laps != 0)
    rule = "UK-TIME-2"
    if pulls and state.pull.under_way:
        rule = "UK-TIME-6"
    elif resumed:
        rule = "UK-TIME-3"
    elif spaces <= 0 or (state.time == state.trigger and not pulls):
        rule = "UK-TIME-4"
    judge.emit(
        vines.TimeMoved(
            state.time, space + 1, spaces, pulls, left, resumed, rule=rule, also=tuple(also)
        )
    )


def carry_on(judge: Umpire) -> None:
    """After any line: finish what can be finished, and let interrupted time run on."""
    placing.resume(judge)
    pull = judge.state.pull
    if pull.under_way:
        if pull.waiting or judge.state.pending:
            return
        judge.emit(vines.PullEnded(pull.number, rule="UK-PULL-1"))
    if judge.state.time_left and not judge.state.pulls_due:
        _advance(judge, judge.state.time_left, resumed=True)
    state = judge.state
    if state.pulls_due:
        order = tuple((state.active + step) % len(state.seats) for step in state.seats)
        action_open = "pull-after-action" in state.options and not pull.under_way
        also = ("UK-PULL-1", "UK-PULL-16")
        judge.emit(
            vines.PullBegan(pull.number + 1, order, action_open, rule="UK-TIME-1", also=also)
        )


def roll(judge: Umpire, seat: int, action: Action) -> None:
    dice, by = (action.args["first"], action.args["second"]), action.args.get("by")
    result = action.args.get("result", sum(dice))
    _check_order(judge, seat)
    for die in dice:
        if die not in FACES:
            judge.refuse("UK-PULL-15", f"A die cannot show {die}")
    if result not in TOTALS:
        judge.refuse("UK-PULL-2", f"The vine pull card has no result {result}")
    if result != sum(dice) and by is None:
        facts = f'The dice total {sum(dice)}, not {result}; name the free action with `by="…"`'
        judge.breach("UK-BASE-7", facts)
    at, direction = position_of(judge, seat), judge.state.directions.get(result)
    also = ("UK-PULL-15",) + ("UK-PULL-14",) * (by is not None or result != sum(dice))
    if direction:
        also += ("UK-SETUP-1", "UK-PULL-4" if result == 3 else "UK-PULL-5")
    judge.emit(
        vines.VinesRolled(seat, at, dice, result, direction, by, rule="UK-PULL-2", also=also)
    )
    if direction is None:
        placing.change_distress(judge, seat, 1, "resist")
        placing.offer(judge, seat, "resist")
    elif judge.state.has(to := toward(at, direction)):
        placing.send(judge, seat, to, "pull")
    else:
        placing.stay_put(judge, seat, "void", "UK-PULL-6")
        placing.change_distress(judge, seat, 1, "blocked")


def _check_order(judge: Umpire, seat: int) -> None:
    state = judge.state
    pull = state.pull
    if not pull.under_way:
        where = f"time is on {state.time} and the trigger on {state.trigger}"
        judge.breach("UK-PULL-1", f"No vine pull is under way: {where}")
    elif seat not in pull.waiting:
        judge.breach("UK-PULL-1", f"{who(seat)} has already rolled in this pull")
    elif state.pending:
        judge.breach("UK-PULL-1", unfinished(state.pending[0]))
    elif seat != pull.waiting[0]:
        judge.breach("UK-PULL-1", f"{who(pull.waiting[0])} rolls before {who(seat)}")
