"""The order of things: whose turn it is, and what follows what within an action."""

from campaign_ledger.domain.contract import Action, Judge, who
from campaign_ledger.domain.games.tigris import (
    catastrophes,
    conflicts,
    hands,
    leaders,
    monuments,
    scoring,
    tiles,
    treasures,
    wars,
)
from campaign_ledger.domain.games.tigris.outcomes import Passed, TurnBegun, TurnReopened
from campaign_ledger.domain.games.tigris.pieces import ACTIONS
from campaign_ledger.domain.games.tigris.state import Game


def decide(judge: Judge[Game], seat: int, action: Action) -> None:
    _check_not_over(judge)
    args = action.args
    match action.verb:
        case "commit":
            _commit(judge, seat, args["count"])
        case "war":
            wars.choose(judge, seat, args["colour"])
        case "monument":
            _check_no_conflict(judge, "TE-MONUMENT-4" if judge.state.marker else "TE-TURN-4")
            if args["monument"] == "none":
                monuments.decline(judge, seat)
            else:
                monuments.build(judge, seat, args["monument"], args.get("at"))
            _finish_action(judge)
        case "treasure":
            _check_no_conflict(judge, "TE-TREASURE-4")
            treasures.take(judge, seat, args["at"])
            _finish_action(judge)
        case _:
            _act(judge, seat, action)


def _act(judge: Judge[Game], seat: int, action: Action) -> None:
    game, args = judge.state, action.args
    if game.conflict or game.marker or game.squares or game.claim:
        _interrupt(judge)
    if seat != judge.state.active:
        _act_out_of_turn(judge, seat)
    match action.verb:
        case "tile":
            tiles.place(judge, seat, args["colour"], args["at"])
            if not judge.state.marker:
                monuments.offer(judge, args["colour"], args["at"])
        case "leader":
            leaders.place(judge, seat, args["colour"], args["at"])
        case "withdraw":
            leaders.withdraw(judge, seat, args["colour"])
        case "catastrophe":
            catastrophes.play(judge, seat, args["at"])
        case "swap":
            if not hands.swap(judge, seat, args.get("tiles", ())):
                scoring.end_in_swap(judge, seat)
                return
        case _:
            judge.emit(Passed(seat, judge.state.actions_left, rule="TE-TURN-2"))
    _finish_action(judge)


def _commit(judge: Judge[Game], seat: int, number: int) -> None:
    marker = judge.state.marker
    conflicts.commit(judge, seat, number)
    if marker and not judge.state.marker and (colour := judge.state.board.colour_at(marker)):
        monuments.offer(judge, colour, marker, after_war=True)
    _finish_action(judge)


def _finish_action(judge: Judge[Game]) -> None:
    """Once conflicts and the monument are settled come treasures, then perhaps the turn's end."""
    game = judge.state
    if game.conflict or game.marker or game.squares:
        return
    if not game.treasures_at_turn_end or not game.actions_left:
        treasures.demand(judge)
    if not game.actions_left and not judge.state.claim:
        _end_turn(judge, _next_seat(game))


def _next_seat(game: Game) -> int:
    return (game.active + 1) % len(game.dynasties)


def _end_turn(judge: Judge[Game], following: int) -> None:
    pay = monuments.score(judge)
    if not scoring.end_after_turn(judge, short=hands.refill(judge)):
        judge.emit(TurnBegun(following, pay, rule="TE-SETUP-5"))


def _check_not_over(judge: Judge[Game]) -> None:
    game = judge.state
    if game.winners is not None:
        if game.board.treasures.bit_count() <= scoring.LAST_TREASURES:
            judge.refuse("TE-END-1", "The game is over")
        judge.refuse("TE-END-2", "The game is over, as the bag ran out")


def _check_no_conflict(judge: Judge[Game], rule: str) -> None:
    game = judge.state
    if conflict := game.conflict:
        seat = conflict.next_to_commit
        judge.refuse(
            rule, f"{who(seat)} must first commit, even 0, in {conflicts.in_words(conflict)}"
        )
    if game.marker:
        judge.refuse(rule, f"{who(game.active)} must first pick the next war")


def _interrupt(judge: Judge[Game]) -> None:
    """An action comes before the last one is settled. If that stands, the rest was forgotten."""
    _check_no_conflict(judge, "TE-TURN-3")
    game = judge.state
    if game.claim:
        judge.breach("TE-TURN-3", f"{who(game.claim.seat)} must first take a treasure")
    else:
        judge.breach("TE-TURN-3", f"{who(game.active)} must first build a monument, or decline")
        monuments.decline(judge, game.active)
        _finish_action(judge)
    while claim := judge.state.claim:
        treasures.overlook(judge, claim.seat)
        _finish_action(judge)
    _check_not_over(judge)


def _act_out_of_turn(judge: Judge[Game], seat: int) -> None:
    """If this stands, it is an extra action of the turn just ended, or else the turn has moved."""
    game = judge.state
    untouched = game.actions_left == ACTIONS
    if untouched and seat == game.previous:
        judge.breach("TE-TURN-1", f"{who(seat)}'s turn is over, and it is {who(game.active)}'s")
        judge.emit(TurnReopened(seat, rule="TE-TURN-1"))
        return
    hint = "" if untouched else f"; {who(game.active)} has an action left, or may `pass`"
    judge.breach("TE-TURN-1", f"It is {who(game.active)}'s turn, not {who(seat)}'s{hint}")
    _hand_over(judge, seat)
    _check_not_over(judge)


def _hand_over(judge: Judge[Game], seat: int) -> None:
    """A turn that was cut short still ends as usual; one that never began pays nothing."""
    if judge.state.actions_left == ACTIONS:
        judge.emit(TurnBegun(seat, rule="TE-SETUP-5"))
    else:
        _end_turn(judge, seat)


def skip(judge: Judge[Game], seat: int) -> None:
    game = judge.state
    if game.winners is not None:
        return
    if game.conflict:
        if seat == game.conflict.next_to_commit:
            facts = f"The conflict needs {who(seat)}'s answer; for no tiles, write `commit 0`"
            judge.refuse(conflicts.commit_rule(game.conflict), facts)
    elif game.claim:
        if seat == game.claim.seat:
            judge.breach("TE-TREASURE-1", f"{who(seat)} did not take a treasure that was due")
            treasures.overlook(judge, seat)
            _finish_action(judge)
    elif seat != game.active:
        return
    elif game.marker:
        judge.refuse("TE-WAR-3", f"The game cannot go on until {who(seat)} picks the next war")
    elif game.squares:
        judge.breach("TE-MONUMENT-1", f"{who(seat)} was never asked about the monument")
        monuments.decline(judge, seat)
        _finish_action(judge)
    else:
        judge.breach("TE-TURN-1", f"Play moved on without waiting for {who(seat)}")
        _hand_over(judge, _next_seat(game))
