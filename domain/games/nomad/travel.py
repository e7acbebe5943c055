"""The leader's move: to a bordering sector, or to the base."""

from campaign_ledger.domain.contract import Action, listing, who
from campaign_ledger.domain.games.nomad import cards
from campaign_ledger.domain.games.nomad.deals import drop_deal
from campaign_ledger.domain.games.nomad.events import finish_event
from campaign_ledger.domain.games.nomad.judging import (
    NomadJudge,
    change,
    check_leads,
    cited,
    seat_of,
)
from campaign_ledger.domain.games.nomad.outcomes.contracts import ContractsRevealed
from campaign_ledger.domain.games.nomad.outcomes.holdings import ShipMoved
from campaign_ledger.domain.games.nomad.outcomes.turns import StayedAtBase
from campaign_ledger.domain.games.nomad.sectors import BASE, SECTORS, SORELIA, at, borders, named
from campaign_ledger.domain.games.nomad.state import Captain
from campaign_ledger.domain.games.nomad.wording import moment


def destinations(player: Captain) -> list[str]:
    return [s for s in SECTORS if borders(player.at, s) or player.has(cards.SPECTRE)]


def travel(judge: NomadJudge, action: Action) -> None:
    seat, to = seat_of(action), action.args["sector"]
    if to == BASE:
        stay(judge, action)
        return
    player = judge.state.players[seat]
    if not check_leads(judge, action, "MN-TRAVEL-1"):
        judge.emit(ShipMoved(seat, player.at, to, "travel", rule="MN-TRAVEL-1"))
        return
    finish_event(judge)
    phase = judge.state.turn.phase
    if phase != "travel":
        judge.breach("MN-TRAVEL-2", f"{who(seat)} has already moved this turn")
    elif to not in destinations(player):
        ways = listing([*map(named, destinations(player)), "the base"], "or")
        if to == player.at:
            judge.breach("MN-TRAVEL-1", f"{who(seat)} is already {at(to)}, and must go to {ways}")
        else:
            apart = f"{named(player.at)} does not border {named(to)}"
            judge.breach("MN-MAP-2", f"{apart}; {who(seat)} can go to {ways}")
    spectre = player.has(cards.SPECTRE) and not borders(player.at, to)
    rule, card = ("MN-CARD-1", cards.SPECTRE) if spectre else ("MN-TRAVEL-1", None)
    also = cited({"MN-MAP-2": not spectre, "MN-MAP-3": not spectre})
    judge.emit(ShipMoved(seat, player.at, to, "travel", card, rule=rule, also=also))
    if phase != "buy":
        arrive(judge, to)


def arrive(judge: NomadJudge, sector: str) -> None:
    drop_deal(judge)
    leader = judge.state.turn.leader
    if judge.state.is_locked(sector):
        judge.emit(ContractsRevealed(leader, sector, 1, locked=True, rule="MN-SORELIA-1"))
        return
    decoder = judge.state.players[leader].has(cards.DECODER)
    also = cited({"MN-CARD-1": decoder, "MN-SORELIA-3": sector == SORELIA})
    revealed = 5 if decoder else 3
    judge.emit(ContractsRevealed(leader, sector, revealed, rule="MN-CONTRACT-1", also=also))


def stay(judge: NomadJudge, action: Action) -> None:
    seat = seat_of(action)
    if not check_leads(judge, action, "MN-STAY-1"):
        _return_to_base(judge, seat)
        _reward(judge, seat)
        return
    finish_event(judge)
    turn = judge.state.turn
    if turn.phase in ("attempt", "buy"):
        rule = "MN-STAY-1" if turn.result == "base" else "MN-TRAVEL-2"
        judge.breach(rule, f"It is too late to choose the base: {moment(judge.state)}")
    drop_deal(judge)
    game, fell_back = judge.state, turn.sector is not None
    also: dict[str, object] = {
        "MN-STAY-3": True,
        "MN-TRAVEL-2": fell_back,
        "MN-TRAVEL-3": game.players[seat].at == BASE,
        "MN-SORELIA-5": game.is_locked(turn.sector),
    }
    policy = game.policy if game.policy == cards.DEFENSE_FORCE else None
    judge.emit(StayedAtBase(seat, fell_back, policy, rule="MN-STAY-1", also=cited(also)))
    _return_to_base(judge, seat)
    _reward(judge, seat)


def _return_to_base(judge: NomadJudge, seat: int) -> None:
    if (origin := judge.state.players[seat].at) != BASE:
        judge.emit(ShipMoved(seat, origin, BASE, "base", rule="MN-STAY-1"))


def _reward(judge: NomadJudge, seat: int) -> None:
    if judge.state.policy == cards.DEFENSE_FORCE:
        change(judge, seat, "objectives", 2, "base", rule="MN-POLICY-8")
    else:
        change(judge, seat, "credits", 1, "base", rule="MN-STAY-2")
        change(judge, seat, "objectives", 1, "base", rule="MN-STAY-2")
