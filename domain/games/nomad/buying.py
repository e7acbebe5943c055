"""The buy phase, and the end of the turn."""

from campaign_ledger.domain.contract import Action, who
from campaign_ledger.domain.games.nomad import cards, deals
from campaign_ledger.domain.games.nomad.ending import pass_the_lead
from campaign_ledger.domain.games.nomad.equipment import gain_card
from campaign_ledger.domain.games.nomad.events import finish_event
from campaign_ledger.domain.games.nomad.judging import NomadJudge, check_leads, cited, pay, seat_of
from campaign_ledger.domain.games.nomad.outcomes.holdings import CardBought, MarketDiscarded
from campaign_ledger.domain.games.nomad.outcomes.turns import MissionMissed
from campaign_ledger.domain.games.nomad.state import Card, CardKind, Game
from campaign_ledger.domain.games.nomad.wording import moment


def price_of(game: Game, kind: CardKind, cost: int) -> int:
    if game.policy != cards.SPECIAL_TRAINING:
        return cost
    return cost + 1 if kind == "part" else max(0, cost - 1)


def discard_is_free(game: Game) -> bool:
    turn = game.turn
    return not (turn.purchases or turn.free_discards or turn.paid_discards)


def discard_objection(game: Game) -> tuple[str, str] | None:
    turn, leader = game.turn, who(game.turn.leader)
    if turn.paid_discards:
        return "MN-BUY-2", f"{leader} has already paid for a removal, which is the last"
    if turn.purchases and not turn.free_discards and "paid-discard-alone" not in game.options:
        return "MN-BUY-3", f"{leader} bought before the free removal, and so lost both removals"
    return None


def _check_buying(judge: NomadJudge, action: Action, rule: str) -> None:
    if check_leads(judge, action, rule) and judge.state.turn.phase != "buy":
        judge.breach("MN-TURN-1", f"Buying comes last, and {moment(judge.state)}")


def discard(judge: NomadJudge, action: Action) -> None:
    _check_buying(judge, action, "MN-BUY-1")
    seat, free = seat_of(action), discard_is_free(judge.state)
    if objection := discard_objection(judge.state):
        judge.breach(*objection)
    rule = "MN-BUY-1" if free else "MN-BUY-2"
    judge.emit(MarketDiscarded(seat, free, action.args.get("name"), rule=rule))
    pay(judge, seat, 0 if free else 1, "discard", rule=rule)


def buy(judge: NomadJudge, action: Action) -> None:
    _check_buying(judge, action, "MN-BUY-4")
    game, seat, args = judge.state, seat_of(action), action.args
    kind, name, cost = args["kind"], args["name"], args["cost"]
    due = price_of(game, kind, cost)
    price, by = args.get("paid", due), args.get("by")
    if price != due and not by:
        hint = "name the card that changed it with `by=`"
        judge.breach("MN-BASE-12", f"The price of {name} is {due}, not {price}; {hint}")
    trained = game.policy == cards.SPECIAL_TRAINING
    also: dict[str, object] = {
        "MN-POLICY-10": trained,
        "MN-BASE-12": by,
        "MN-BUY-6": game.turn.result == "failure" or (trained and due == cost),
    }
    reason = by or (game.policy if trained else None)
    judge.emit(CardBought(seat, kind, name, cost, price, reason, rule="MN-BUY-4", also=cited(also)))
    pay(judge, seat, price, "purchase", name, rule="MN-BUY-4")
    gain_card(judge, seat, kind, Card(name, cost), "purchase", rule="MN-BUY-4")


def miss_mission(judge: NomadJudge, rule: str) -> None:
    judge.breach(rule, moment(judge.state))
    deals.drop_deal(judge)
    judge.emit(MissionMissed(judge.state.turn.leader, rule=rule))


def end_turn(judge: NomadJudge, action: Action) -> None:
    check_leads(judge, action, "MN-BASE-2")
    finish_event(judge)
    if judge.state.turn.phase != "buy":
        miss_mission(judge, "MN-TURN-1")
    pass_the_lead(judge)
