"""The `moonsaga` ruleset. With one player it is the solo campaign."""

from collections.abc import Iterator, Sequence
from typing import Any

from campaign_ledger.domain.contract import (
    Action,
    Awaited,
    Choice,
    Fact,
    Judge,
    Outcome,
    Play,
    Ruleset,
    Setup,
    SetupRefused,
    count,
)
from campaign_ledger.domain.games.moonsaga import (
    evolving,
    goals,
    opening,
    prizes,
    reports,
    scoring,
    solo,
    steps,
)
from campaign_ledger.domain.games.moonsaga.outcomes import OUTCOMES
from campaign_ledger.domain.games.moonsaga.rules import OPTIONS, RULES
from campaign_ledger.domain.games.moonsaga.state import Saga
from campaign_ledger.domain.games.moonsaga.verbs import (
    MULTIPLAYER_VERBS,
    SETTINGS,
    SOLO_VERBS,
    trinket_names,
)

_BY_THE_TABLE = {"begin": opening.begin, "offer": goals.offer, "substitute": opening.substitute}
_BY_A_PLAYER = {
    "claim": goals.claim,
    "silver": opening.silver,
    "score": scoring.score,
    "tiebreak": scoring.tiebreak,
    "flip": prizes.flip,
    "token": prizes.token,
}
_SOLO = {"chapter": solo.chapter, "branch": solo.branch, "ending": solo.ending}


class Moonsaga(Ruleset[Saga]):
    name = "moonsaga"
    title = "The South Tigris Moonsaga"
    state_type = Saga
    outcomes = OUTCOMES
    rules = RULES
    verbs = MULTIPLAYER_VERBS + SOLO_VERBS
    options = OPTIONS
    settings = SETTINGS
    players = (1, 4)
    is_campaign = True
    score_label = "Goal Cards"

    def check_setup(self, setup: Setup) -> None:
        if not 1 <= setup.seats <= 4:
            facts = f"{count(setup.seats, 'player')} are listed; list 2 to 4, or 1 to play solo"
            raise SetupRefused("players", "MS-CAMP-1", facts)

    def start(self, setup: Setup) -> Saga:
        seating, expansions = range(setup.seats), setup.settings.get("expansions", ())
        return Saga(
            setup.seats, tuple(seating), trinket_names(setup), setup.options, tuple(expansions)
        )

    def decide(self, judge: Judge[Saga], action: Action) -> None:
        saga, seat, verb = judge.state, action.actor, action.verb
        if saga.solo and verb not in _SOLO:
            judge.refuse("MS-SOLO-4", f"`{verb}` is for 2 to 4 players; alone, write `chapter`")
        if verb in _SOLO and not saga.solo:
            judge.refuse("MS-SOLO-1", f"`{verb}` is for one player, and {len(saga.seating)} play")
        if saga.solo and saga.winners is not None:
            judge.refuse("MS-SOLO-1", "The story has ended")
        if seat is None:
            _BY_THE_TABLE[verb](judge, action.args)
        else:
            opening.check_seated(judge, seat)
            (_SOLO if saga.solo else _BY_A_PLAYER)[verb](judge, seat, action.args)

    def winners(self, state: Saga) -> tuple[int, ...] | None:
        return state.winners

    def scores(self, state: Saga) -> list[int | None]:
        playing = () if state.solo else state.seating
        return [state.card_count(seat) if seat in playing else None for seat in range(state.seats)]

    def seated(self, state: Saga) -> tuple[int, ...]:
        return state.seating

    def evolve(self, state: Saga, outcome: Outcome) -> Saga:
        return evolving.evolve(state, outcome)

    def awaiting(self, state: Saga) -> list[Awaited]:
        return steps.awaiting(state)

    def choices(self, state: Saga, step: Awaited) -> list[Choice]:
        return steps.choices(state, step)

    def skip(self, judge: Judge[Saga], actor: int | None) -> None:
        steps.skip(judge, actor)

    def plays(self, state: Saga) -> list[Play]:
        return reports.plays(state)

    def describe(self, state: Saga, names: Sequence[str]) -> dict[str, Any]:
        return reports.describe(state, names)

    def facts(self, state: Saga) -> Iterator[Fact]:
        return reports.facts(state)
