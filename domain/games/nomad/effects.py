"""What can happen at any moment: a fulfilled Objective, or a card's declared effect."""

from campaign_ledger.domain.contract import Action, who
from campaign_ledger.domain.games.nomad import cards
from campaign_ledger.domain.games.nomad.ending import check_victory
from campaign_ledger.domain.games.nomad.equipment import award_prototypes
from campaign_ledger.domain.games.nomad.judging import NomadJudge, change, cited, pay, seat_of
from campaign_ledger.domain.games.nomad.outcomes import holdings as facts
from campaign_ledger.domain.games.nomad.outcomes.contracts import DiceChanged
from campaign_ledger.domain.games.nomad.sectors import BASE
from campaign_ledger.domain.games.nomad.state import Game
from campaign_ledger.domain.games.nomad.travel import arrive


def _unmet(game: Game, seat: int, objective: str) -> str | None:
    """What a known Objective needs and the record does not show."""
    player = game.players[seat]
    if objective == cards.HARMONY and not game.had_unanimous_vote:
        return "a unanimous vote, and there has been none"
    if objective == cards.CLANDESTINE and not player.won_alone_on_sorelia:
        return f"a Sorelia contract completed alone, and {who(seat)} has none"
    if objective == cards.OPULENCE and (held := sum(c.prototype for c in player.parts)) < 2:
        return f"2 prototypes installed together, and {who(seat)} has {held}"
    return None


def fulfil_objective(judge: NomadJudge, action: Action) -> None:
    game, seat = judge.state, seat_of(action)
    name, held = cards.spelled(action.args["name"], cards.OBJECTIVES), game.players[seat].objectives
    if not held:
        fix = "if a card gave one, record its `effect` with `objectives=+1`"
        judge.breach("MN-BASE-6", f"{who(seat)} holds no Objective; {fix}")
    if need := _unmet(game, seat, name):
        judge.breach("MN-CARD-2", f"{name} needs {need}")
    also = cited({"MN-CARD-2": name in cards.OBJECTIVES})
    judge.emit(facts.ObjectiveFulfilled(seat, name, max(0, held - 1), rule="MN-BASE-6", also=also))
    change(judge, seat, "prestige", 1, "objective", name, rule="MN-BASE-6")
    check_victory(judge)


def declare_effect(judge: NomadJudge, action: Action) -> None:
    seat, args, rule = seat_of(action), action.args, "MN-BASE-12"
    card = args["card"]
    judge.emit(facts.EffectDeclared(seat, card, rule=rule))
    pay(judge, seat, -args.get("credits", 0), "effect", card, rule=rule)
    change(judge, seat, "prestige", args.get("prestige", 0), "effect", card, rule=rule)
    change(judge, seat, "objectives", args.get("objectives", 0), "effect", card, rule=rule)
    award_prototypes(judge, seat, args.get("prototypes", 0), "effect", card)
    if dice := args.get("dice"):
        judge.emit(DiceChanged(seat, dice, card, rule=rule))
    turn, origin = judge.state.turn, judge.state.players[seat].at
    if (to := args.get("to", origin)) != origin:
        judge.emit(facts.ShipMoved(seat, origin, to, "effect", card, rule=rule))
        if seat == turn.leader and turn.phase == "bargain" and not turn.contract and to != BASE:
            arrive(judge, to)
    check_victory(judge)
