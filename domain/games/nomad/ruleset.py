"""The `nomad` ruleset."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from campaign_ledger.domain.contract import (
    Action,
    Awaited,
    Choice,
    Fact,
    Outcome,
    Placing,
    Play,
    Ruleset,
    Setup,
    everyone,
)
from campaign_ledger.domain.games.nomad import (
    attempt,
    bargaining,
    buying,
    describing,
    effects,
    ending,
    equipment,
    events,
    policies,
    skipping,
    steps,
    travel,
)
from campaign_ledger.domain.games.nomad.judging import NomadJudge
from campaign_ledger.domain.games.nomad.outcomes import OUTCOMES
from campaign_ledger.domain.games.nomad.outcomes.base import NomadOutcome
from campaign_ledger.domain.games.nomad.rules import RULES
from campaign_ledger.domain.games.nomad.setup import OPTIONS, SETTINGS, check_setup, start
from campaign_ledger.domain.games.nomad.state import Game
from campaign_ledger.domain.games.nomad.verbs import VERBS

_DECISIONS: dict[str, Callable[[NomadJudge, Action], None]] = {
    "event": events.reveal_event,
    "roll": events.roll,
    "pick": events.pick,
    "follow": events.follow,
    "trash": events.trash,
    "redraw": events.redraw,
    "policy": events.reveal_policy,
    "vote": policies.vote,
    "decide": policies.decide,
    "travel": travel.travel,
    "stay": travel.stay,
    "swap": bargaining.swap,
    "contract": bargaining.take_up_contract,
    "ally": bargaining.join,
    "mercenary": bargaining.join,
    "withdraw": bargaining.withdraw,
    "hazards": attempt.hazards,
    "succeed": attempt.settle,
    "fail": attempt.settle,
    "prototype": equipment.draw_prototype,
    "gain": equipment.gain,
    "scrap": equipment.scrap,
    "discard": buying.discard,
    "buy": buying.buy,
    "end": buying.end_turn,
    "objective": effects.fulfil_objective,
    "effect": effects.declare_effect,
    "tally": ending.tally,
}
_AFTER_THE_LAST_ROUND = ("tally", "objective", "effect", "gain", "scrap", "trash", "prototype")


class Nomad(Ruleset[Game]):
    name = "nomad"
    title = "Moonrakers: Nomad"
    state_type = Game
    outcomes = OUTCOMES
    rules = RULES
    verbs = VERBS
    options = OPTIONS
    settings = SETTINGS
    players = (1, 5)
    score_label = "Prestige"

    def check_setup(self, setup: Setup) -> None:
        check_setup(setup)

    def start(self, setup: Setup) -> Game:
        return start(setup)

    def decide(self, judge: NomadJudge, action: Action) -> None:
        game = judge.state
        if game.winners:
            judge.refuse("MN-BASE-7", f"The game is over, won by {everyone(game.winners)}")
        if game.score:
            judge.refuse("MN-SOLO-8", f"The game is over, with a score of {game.score.total}")
        if game.turn.phase == "tally" and action.verb not in _AFTER_THE_LAST_ROUND:
            judge.refuse("MN-SOLO-8", f"All {game.rounds} rounds are played; `tally` the score")
        _DECISIONS[action.verb](judge, action)

    def skip(self, judge: NomadJudge, actor: int | None) -> None:
        if actor is not None and judge.state.winners is None:
            skipping.skip(judge, actor)

    def evolve(self, state: Game, outcome: Outcome) -> Game:
        return outcome.apply(state) if isinstance(outcome, NomadOutcome) else state

    def awaiting(self, state: Game) -> list[Awaited]:
        return list(steps.awaiting(state))

    def choices(self, state: Game, step: Awaited) -> list[Choice]:
        return steps.choices(state, step)

    def winners(self, state: Game) -> tuple[int, ...] | None:
        return state.winners

    def plays(self, state: Game) -> list[Play]:
        if state.winners is None:
            return []
        if state.score:
            # A solo game has a score and a rank, but no win or loss.
            placing = Placing(0, won=False, score=state.score.total)
            return [Play(self.title, "solo", (placing,), decided=False)]
        standings = [(seat in state.winners, p.prestige) for seat, p in enumerate(state.players)]
        placings = tuple(
            Placing(
                seat,
                won,
                place=1 + sum(other > (won, prestige) for other in standings),
                score=prestige,
                order=seat + 1,
            )
            for seat, (won, prestige) in enumerate(standings)
        )
        return [Play(self.title, "competitive", placings)]

    def scores(self, state: Game) -> list[int]:
        return [player.prestige for player in state.players]

    def describe(self, state: Game, names: Sequence[str]) -> dict[str, Any]:
        return describing.describe(state, names)

    def facts(self, state: Game) -> Iterator[Fact]:
        return describing.facts(state)
