"""Passing the lead, the win, and the solo score."""

from campaign_ledger.domain.contract import Action, who
from campaign_ledger.domain.games.nomad.equipment import miss_prototypes
from campaign_ledger.domain.games.nomad.judging import NomadJudge, cited, seat_of
from campaign_ledger.domain.games.nomad.outcomes.turns import GameWon, SoloScored, TurnEnded
from campaign_ledger.domain.games.nomad.state import Captain, Card, Game, SoloScore

# By the number of rounds: the scores at which Advanced and Mastery begin, and Mastery ends.
_BANDS = {10: (200, 250, 300), 15: (250, 350, 450)}
_NOVICE = 150
SOLO_ROUNDS = tuple(_BANDS)


def next_leader(game: Game) -> int | None:
    if game.turn.number == game.rounds:
        return None
    return (game.turn.leader + 1) % len(game.players)


def pass_the_lead(judge: NomadJudge) -> None:
    for seat in judge.state.seats:
        miss_prototypes(judge, seat)
    game = judge.state
    rule = "MN-SOLO-8" if game.solo else "MN-BASE-2"
    judge.emit(TurnEnded(game.turn.number, game.turn.leader, next_leader(game), rule=rule))


def reached_goal(game: Game, prestige: int) -> bool:
    return not game.solo and prestige >= game.goal


def check_victory(judge: NomadJudge) -> None:
    game = judge.state
    prestige = [player.prestige for player in game.players]
    there = [s for s in game.order_from(game.turn.leader) if reached_goal(game, prestige[s])]
    if not there:
        return
    best = [seat for seat in there if prestige[seat] == max(prestige)]
    winners = tuple(sorted(best[:1] if "leader-wins-ties" in game.options else best))
    others = tuple(seat for seat in there if seat not in winners)
    also = cited({"MN-BASE-11": len(there) > 1, "MN-VARIANT-1": "goal-15" in game.options})
    judge.emit(GameWon(winners, max(prestige), game.goal, others, rule="MN-BASE-7", also=also))


def rank(score: int, rounds: int, *, ties_down: bool) -> str:
    advanced, mastery, top = _BANDS[rounds]
    if score > top:
        return "Chosen one"
    if score >= mastery + ties_down:
        return "Mastery"
    if score >= advanced + ties_down:
        return "Advanced"
    return "Novice" if score >= _NOVICE else "Beginner"


def _printed_cost(held: tuple[Card, ...]) -> int | None:
    costs = [card.cost for card in held if card.cost is not None]
    return sum(costs) if len(costs) == len(held) else None


def recorded_costs(player: Captain) -> dict[str, int | None]:
    """The printed cost of the parts and of the Crew; None where the record cannot tell."""
    return {
        "parts": None if player.bonus or player.excess_parts else _printed_cost(player.parts),
        "crew": None if player.bonus else _printed_cost(player.crew),
    }


def tally(judge: NomadJudge, action: Action) -> None:
    game, seat = judge.state, seat_of(action)
    if game.rounds is None:
        judge.refuse("MN-SOLO-3", "Only a solo game has a score; this one is won by Prestige")
    if game.turn.phase != "tally":
        judge.breach("MN-SOLO-8", f"Round {game.turn.number} of {game.rounds} has not ended")
    player = game.players[seat]
    costs: dict[str, int] = {}
    for key, recorded in recorded_costs(player).items():
        cost = action.args.get(key, recorded)
        if cost is None:
            unknown = f"The record lacks the printed cost of some of {who(seat)}'s cards"
            judge.refuse("MN-SOLO-3", f"{unknown}; give the total with `{key}=`")
        costs[key] = cost
    total = 10 * player.prestige + player.credits + costs["parts"] + costs["crew"]
    title = rank(total, game.rounds, ties_down="rank-ties-down" in game.options)
    also: dict[str, object] = {
        "MN-SOLO-5": game.rounds == 10,
        "MN-SOLO-6": game.rounds == 15,
        "MN-SOLO-7": total in (_NOVICE, *_BANDS[game.rounds]),
        "MN-SOLO-9": any(card.prototype for card in player.parts),
    }
    score = SoloScore(player.prestige, player.credits, costs["parts"], costs["crew"], total, title)
    judge.emit(SoloScored(seat, game.rounds, score, rule="MN-SOLO-3", also=cited(also)))
