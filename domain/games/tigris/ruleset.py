"""The `tigris` ruleset: the contract's questions, each passed to the subject that answers it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from campaign_ledger.domain.contract import (
    Action,
    Awaited,
    Choice,
    Fact,
    Judge,
    Outcome,
    Placing,
    Play,
    Ruleset,
    Setup,
)
from campaign_ledger.domain.games.tigris import describing, scoring, secrecy, steps, turns
from campaign_ledger.domain.games.tigris import setup as opening
from campaign_ledger.domain.games.tigris.outcomes import OUTCOMES, Change
from campaign_ledger.domain.games.tigris.rules import RULES
from campaign_ledger.domain.games.tigris.state import Game
from campaign_ledger.domain.games.tigris.verbs import VERBS


class Tigris(Ruleset[Game]):
    name = "tigris"
    title = "Tigris & Euphrates"
    state_type = Game
    outcomes = OUTCOMES
    rules = RULES
    verbs = VERBS
    options = (opening.TREASURES_AT_TURN_END,)
    settings = opening.SETTINGS
    players = opening.PLAYERS
    score_label = "Weakest colour"

    def check_setup(self, setup: Setup) -> None:
        opening.check(setup)

    def start(self, setup: Setup) -> Game:
        return opening.start(setup)

    def decide(self, judge: Judge[Game], action: Action) -> None:
        if action.actor is None:
            judge.refuse("TE-TURN-1", "Only a player can do that")
        turns.decide(judge, action.actor, action)

    def skip(self, judge: Judge[Game], actor: int | None) -> None:
        if actor is not None:
            turns.skip(judge, actor)

    def evolve(self, state: Game, outcome: Outcome) -> Game:
        return outcome.apply(state) if isinstance(outcome, Change) else state

    def awaiting(self, state: Game) -> list[Awaited]:
        return steps.awaiting(state)

    def choices(self, state: Game, step: Awaited) -> list[Choice]:
        return [] if step.actor is None else steps.choices(state, step.actor, step.verb)

    def winners(self, state: Game) -> tuple[int, ...] | None:
        return state.winners

    def plays(self, state: Game) -> list[Play]:
        if state.winners is None:
            return []
        placings = tuple(
            Placing(seat, seat in state.winners, dynasty.place, score, order=seat + 1)
            for seat, (dynasty, score) in enumerate(
                zip(state.dynasties, self.scores(state), strict=True)
            )
        )
        return [Play(self.title, "competitive", placings)]

    def scores(self, state: Game) -> list[int]:
        return [scoring.score(dynasty) for dynasty in state.dynasties]

    def describe(self, state: Game, names: Sequence[str]) -> dict[str, Any]:
        return describing.describe(state, names)

    def facts(self, state: Game) -> Iterable[Fact]:
        return describing.facts(state)

    def deal(self, setup: Setup, shuffle: Callable[[list[Any]], None]) -> dict[str, Any]:
        bag = list(opening.full_bag(setup))
        shuffle(bag)
        return {"bag": "".join(bag)}

    def view(self, state: Game, viewer: int | None) -> Game:
        return secrecy.view(state, viewer)

    def view_action(self, action: Action, viewer: int | None) -> Action:
        return secrecy.view_action(action, viewer)

    def view_outcome(self, outcome: Outcome, viewer: int | None) -> Outcome:
        return secrecy.view_outcome(outcome, viewer)
