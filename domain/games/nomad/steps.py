"""Who may do what now, and with which values."""

from collections.abc import Iterator

from msgspec.structs import asdict

from campaign_ledger.domain.contract import Action, Awaited, Choice
from campaign_ledger.domain.games.nomad import (
    bargaining,
    buying,
    cards,
    deals,
    dice,
    ending,
    events,
)
from campaign_ledger.domain.games.nomad.policies import yet_to_vote
from campaign_ledger.domain.games.nomad.state import Game
from campaign_ledger.domain.games.nomad.travel import destinations

_FREE: Choice = {}


def _skippable(seat: int, verb: str) -> Awaited:
    return Awaited(seat, verb, assume=Action(seat, "skip"))


def awaiting(game: Game) -> Iterator[Awaited]:
    if game.winners is not None:
        return
    yield from _turn_steps(game)
    for seat, player in enumerate(game.players):
        if player.prototypes:
            yield _skippable(seat, "prototype")
        offered = {
            "objective": player.objectives,
            "effect": True,
            "gain": True,
            "scrap": player.parts,
            "trash": True,
        }
        yield from (Awaited(seat, verb, side=True) for verb in offered if offered[verb])


def _turn_steps(game: Game) -> Iterator[Awaited]:
    leader = game.turn.leader
    match game.turn.phase:
        case "event":
            yield _skippable(leader, "event")
            yield Awaited(leader, "policy")
            if game.solo:
                yield Awaited(leader, "redraw", side=True)
        case "vote":
            yield from (_skippable(seat, "vote") for seat in yet_to_vote(game))
        case "tie":
            yield Awaited(leader, "decide", assume=Action(leader, "decide", {"choice": "no"}))
        case "travel":
            yield from _event_steps(game)
        case "bargain":
            yield from _attempt_steps(game)
            yield from _bargaining_steps(game)
        case "attempt":
            yield from _attempt_steps(game)
        case "buy":
            yield from _buying_steps(game)
        case "tally":
            yield Awaited(leader, "tally")


def _event_steps(game: Game) -> Iterator[Awaited]:
    turn = game.turn
    if turn.to_pick and turn.draft_begun:
        yield _skippable(turn.to_pick[0], "pick")
        return
    yield Awaited(turn.leader, "travel")
    yield Awaited(turn.leader, "stay")
    if turn.to_pick:
        yield Awaited(turn.to_pick[0], "pick")
    if event := events.open_event(game, "hazard", None):
        undeclared = event.kind is None
        yield from (Awaited(s, "roll", side=undeclared) for s in game.seats if s not in turn.rolled)
    if turn.event and turn.event.optional and turn.event.to:
        yield from (Awaited(seat, "follow") for seat in game.seats if seat not in turn.followed)


def _bargaining_steps(game: Game) -> Iterator[Awaited]:
    leader = game.turn.leader
    yield Awaited(leader, "contract")
    yield Awaited(leader, "stay")
    if game.players[leader].credits and not any(bargaining.swap_objections(game)):
        yield Awaited(leader, "swap")
    if game.turn.contract is None:
        return
    for seat in (*game.order_from(leader)[1:], None):
        if not any(bargaining.ally_objections(game, seat)):
            yield Awaited(seat, "mercenary" if seat is None else "ally")
    yield from (Awaited(seat, "withdraw", side=True) for seat in deals.helpers(game))


def _attempt_steps(game: Game) -> Iterator[Awaited]:
    unrolled, fixed = deals.unrolled(game), dice.are_fixed(game)
    for seat in unrolled:
        yield Awaited(seat, "hazards") if fixed else _skippable(seat, "hazards")
    if game.turn.contract and (fixed or not unrolled):
        yield Awaited(game.turn.leader, "succeed")
        yield Awaited(game.turn.leader, "fail")


def _buying_steps(game: Game) -> Iterator[Awaited]:
    leader = game.turn.leader
    affordable = buying.discard_is_free(game) or game.players[leader].credits
    if affordable and not buying.discard_objection(game):
        yield Awaited(leader, "discard")
    yield Awaited(leader, "buy")
    if not any(player.prototypes for player in game.players):
        yield Awaited(leader, "end", assume=Action(leader, "end"))


def choices(game: Game, step: Awaited) -> list[Choice]:
    player = game.players[game.turn.leader if step.actor is None else step.actor]
    match step.verb:
        case "event":
            return [{"name": cards.EVENTS}, _FREE]
        case "policy":
            return [{"name": cards.POLICIES}, _FREE]
        case "vote" | "decide":
            return [{"choice": ("yes", "no")}]
        case "roll" | "hazards":
            return [{"dice": dice.faces(game)}]
        case "travel":
            return [{"sector": destinations(player)}]
        case "contract" if not bargaining.has_unseen_contract(game):
            return [{"name": game.turn.discussed}]
        case "ally" | "mercenary":
            offer = asdict(deals.on_offer(game, step.actor))
            if step.verb == "mercenary":
                offer = {"prestige": offer["prestige"], "credits": offer["credits"], "dice": 0}
            return [{what: list(range(most + 1)) for what, most in offer.items()}]
        case "prototype":
            left = [name for name in cards.PROTOTYPES if name not in game.prototypes_drawn]
            return [{"fate": ("install", "discard"), "name": left}]
        case "scrap":
            return [{"name": [card.name for card in player.parts]}]
        case "tally":
            costs = ending.recorded_costs(player).items()
            return [{key: (cost,) for key, cost in costs if cost is not None}, _FREE]
    return []
