"""The `koguya` ruleset."""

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
)
from campaign_ledger.domain.games.koguya import (
    describing,
    discoveries,
    evolving,
    headers,
    mapping,
    offers,
    placing,
    pulls,
    tunnels,
    turns,
)
from campaign_ledger.domain.games.koguya.guards import Umpire
from campaign_ledger.domain.games.koguya.outcomes import OUTCOMES
from campaign_ledger.domain.games.koguya.rules import OPTIONS, RULES
from campaign_ledger.domain.games.koguya.state import Expedition, Explorer
from campaign_ledger.domain.games.koguya.verbs import VERBS

_BY_TABLE: dict[str, Callable[[Umpire, Action], None]] = {
    "node": mapping.node,
    "hidden": mapping.hidden,
    "void": mapping.void,
    "edge": mapping.edge,
    "start": mapping.start,
    "pile": discoveries.pile,
    "time": pulls.time,
    "win": turns.finish,
    "lose": turns.finish,
}
_BY_EXPLORER: dict[str, Callable[[Umpire, int, Action], None]] = {
    "roll": pulls.roll,
    "place": placing.place,
    "stay": placing.stay,
    "move": turns.move,
    "luna": tunnels.luna,
    "plunge": tunnels.plunge,
    "tunnel": tunnels.tunnel,
    "swing": turns.swing,
    "effect": turns.effect,
    "discover": discoveries.discover,
    "end": turns.end,
}


class Koguya(Ruleset[Expedition]):
    name = "koguya"
    title = "Unsettled: Koguya"
    state_type = Expedition
    outcomes = OUTCOMES
    rules = RULES
    verbs = VERBS
    options = OPTIONS
    settings = headers.SETTINGS
    players = headers.PLAYERS
    reserved_names = ("luna",)
    cooperative = True
    score_label = "Distress"

    def check_setup(self, setup: Setup) -> None:
        headers.check_setup(setup)

    def start(self, setup: Setup) -> Expedition:
        settings = setup.settings
        return Expedition(
            explorers=(Explorer(),) * setup.seats,
            directions={int(total): way for total, way in sorted(settings["pull"].items())},
            timeline=settings["timeline"],
            time=settings.get("time", 1),
            options=setup.options,
            task=settings.get("task"),
        )

    def decide(self, judge: Umpire, action: Action) -> None:
        if (won := judge.state.won) is not None:
            judge.refuse("UK-BASE-1", f"The explorers have already {'won' if won else 'lost'}")
        if action.actor is None:
            _BY_TABLE[action.verb](judge, action)
        else:
            _BY_EXPLORER[action.verb](judge, action.actor, action)
        pulls.carry_on(judge)

    def skip(self, judge: Umpire, actor: int | None) -> None:
        if judge.state.won is None:
            turns.skip(judge, actor)
            pulls.carry_on(judge)

    def evolve(self, state: Expedition, outcome: Outcome) -> Expedition:
        return evolving.evolve(state, outcome)

    def awaiting(self, state: Expedition) -> list[Awaited]:
        return offers.awaiting(state)

    def choices(self, state: Expedition, step: Awaited) -> list[Choice]:
        return offers.choices(state, step)

    def winners(self, state: Expedition) -> tuple[int, ...] | None:
        if state.won is None:
            return None
        return tuple(state.seats) if state.won else ()

    def plays(self, state: Expedition) -> list[Play]:
        if state.won is None:
            return []
        placings = tuple(Placing(seat, state.won, order=seat + 1) for seat in state.seats)
        return [Play(self.title, "co-op", placings)]

    def scores(self, state: Expedition) -> list[int]:
        return [explorer.distress for explorer in state.explorers]

    def describe(self, state: Expedition, names: Sequence[str]) -> dict[str, Any]:
        return describing.describe(state, names)

    def facts(self, state: Expedition) -> Iterator[Fact]:
        return describing.facts(state)
