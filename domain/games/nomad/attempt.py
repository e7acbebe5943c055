"""Rolling hazards, and settling the contract."""

from campaign_ledger.domain.contract import Action, listing, who
from campaign_ledger.domain.games.nomad import cards, deals
from campaign_ledger.domain.games.nomad.dice import are_fixed, read_dice
from campaign_ledger.domain.games.nomad.ending import check_victory, reached_goal
from campaign_ledger.domain.games.nomad.equipment import award_prototypes
from campaign_ledger.domain.games.nomad.judging import (
    NomadJudge,
    change,
    check_leads,
    cited,
    seat_of,
)
from campaign_ledger.domain.games.nomad.outcomes import contracts as facts
from campaign_ledger.domain.games.nomad.outcomes.holdings import ShipMoved
from campaign_ledger.domain.games.nomad.sectors import BASE
from campaign_ledger.domain.games.nomad.state import Contract, Roll
from campaign_ledger.domain.games.nomad.wording import amount, moment


def _attempted(judge: NomadJudge, rule: str) -> Contract:
    game = judge.state
    contract = deals.open_contract(game)
    if contract is None:
        unnamed = f"{who(game.turn.leader)} has not named one"
        why = unnamed if game.turn.phase == "bargain" else moment(game)
        judge.refuse(rule, f"No contract is being attempted: {why}")
    return contract


def hazards(judge: NomadJudge, action: Action) -> None:
    contract, game, seat = _attempted(judge, "MN-BASE-5"), judge.state, seat_of(action)
    due = deals.unrolled(game).get(seat, 0)
    dice = read_dice(judge, action, due, "MN-VARIANT-2")
    if seat not in deals.shares(game):
        judge.breach("MN-BASE-9", f"{who(seat)} takes no part in {contract.name}")
    elif seat in game.turn.rolls and not due:
        judge.breach("MN-BASE-5", f"{who(seat)} has already rolled for {contract.name}")
    elif len(dice) != due:
        judge.breach("MN-BASE-9", f"{who(seat)} has {amount(due, 'dice')} to roll, not {len(dice)}")
    _roll(judge, seat, dice, action.args.get("shields", 0))
    if left := deals.unrolled(judge.state).get(seat):
        judge.emit(facts.HazardsMissed(seat, left, rule="MN-BASE-9"))


def _roll(judge: NomadJudge, seat: int, dice: tuple[int, ...], shields: int) -> None:
    game = judge.state
    fixed = are_fixed(game) and set(dice) == {1}
    icarus = game.players[seat].has(cards.ICARUS) and seat not in game.turn.rolls
    also = cited({"MN-BASE-4": shields, "MN-VARIANT-2": fixed, "MN-CARD-1": icarus})
    judge.emit(facts.HazardsRolled(seat, dice, shields, fixed, icarus, rule="MN-BASE-5", also=also))


def miss_hazards(judge: NomadJudge, unrolled: dict[int, int]) -> None:
    owed = listing(f"{who(seat)} has {amount(n, 'dice')}" for seat, n in unrolled.items())
    judge.breach("MN-BASE-5", f"{owed} still to roll")
    for seat, dice in unrolled.items():
        judge.emit(facts.HazardsMissed(seat, dice, rule="MN-BASE-5"))


def settle(judge: NomadJudge, action: Action) -> None:
    contract, success = _attempted(judge, "MN-BASE-4"), action.verb == "succeed"
    check_leads(judge, action, "MN-BASE-4")
    unrolled = deals.unrolled(judge.state)
    if are_fixed(judge.state):
        for seat, dice in unrolled.items():
            _roll(judge, seat, (1,) * dice, shields=0)
    elif unrolled:
        miss_hazards(judge, unrolled)
    turn = judge.state.turn
    sector, allies = turn.sector or BASE, tuple(sorted(turn.allies))
    _gather(judge, sector)
    also: dict[str, object] = {
        "MN-BASE-5": not success,
        "MN-BASE-8": turn.mercenary is not None,
        "MN-SORELIA-4": contract.unlock and not success,
    }
    judge.emit(
        facts.ContractSettled(
            *(contract.name, sector, success, turn.leader),
            *(allies, turn.mercenary, contract.unlock),
            rule="MN-BASE-4",
            also=cited(also),
        )
    )
    if success and contract.unlock:
        judge.emit(facts.SoreliaOpened((turn.leader, *allies), rule="MN-SORELIA-3"))
    if success:
        _pay_rewards(judge, contract.name)
    _settle_prestige(judge, success)


def _gather(judge: NomadJudge, sector: str) -> None:
    turn = judge.state.turn
    for seat in sorted(turn.allies):
        if (origin := judge.state.players[seat].at) != sector:
            judge.emit(ShipMoved(seat, origin, sector, "ally", rule="MN-ALLY-2"))
    game = judge.state
    if game.ships_at(sector) == [turn.leader] and game.players[turn.leader].has(cards.RESOLUTE):
        judge.emit(facts.RequirementLowered(turn.leader, rule="MN-CARD-1"))


def _pay_rewards(judge: NomadJudge, name: str) -> None:
    for seat, share in deals.shares(judge.state).items():
        change(judge, seat, "credits", share.credits, "contract", name, rule="MN-BASE-5")
        change(judge, seat, "bonus", share.bonus, "contract", name, rule="MN-BASE-6")
        award_prototypes(judge, seat, share.prototypes, "contract", name)


def _settle_prestige(judge: NomadJudge, success: bool) -> None:
    game = judge.state
    gains = {seat: share.prestige for seat, share in deals.shares(game).items() if success}
    won_early = "win-before-hazards" in game.options and any(
        reached_goal(game, game.players[seat].prestige + gain) for seat, gain in gains.items()
    )
    for seat in game.order_from(game.turn.leader):
        before, gain = game.players[seat].prestige, gains.get(seat, 0)
        lost = 0 if won_early else game.turn.rolls.get(seat, Roll()).uncancelled
        if gain or lost:
            after = max(0, before + gain - lost)
            judge.emit(
                facts.PrestigeSettled(
                    seat, before, gain, lost, after, rule="MN-BASE-10", also=("MN-BASE-5",)
                )
            )
    check_victory(judge)
