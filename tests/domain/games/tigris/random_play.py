"""Whole legal games, played by following `awaiting` and `choices`."""

from random import Random
from typing import Any

from campaign_ledger.domain.contract import Action, Choice, Setup
from campaign_ledger.domain.games.tigris.board import NEIGHBOURS
from campaign_ledger.domain.games.tigris.state import Game
from campaign_ledger.domain.notation import print_record
from campaign_ledger.domain.notation.header import Header
from campaign_ledger.domain.referee import Table, referee_for

NAMES = ("Ann", "Ben", "Cy", "Di")
REFEREE = referee_for("tigris")
WEIGHTS = {"tile": 60, "leader": 16, "swap": 3, "catastrophe": 2, "withdraw": 1, "pass": 1}


def random_setup(
    rng: Random,
    seats: int | None = None,
    dealt: bool | None = None,
    board: str | None = None,
    options: tuple[str, ...] | None = None,
) -> Setup:
    if options is None:
        options = ("treasures-at-turn-end",) * (rng.random() < 0.2)
    settings = {"board": board or rng.choice(["standard", "standard", "advanced"])}
    setup = Setup(seats or rng.randint(2, 4), options, settings)
    if rng.random() < 0.5 if dealt is None else dealt:
        settings |= REFEREE.ruleset.deal(setup, rng.shuffle) or {}
    return setup


def random_action(rng: Random, table: Table[Game]) -> Action:
    steps = [step for step in REFEREE.awaiting(table) if not step.side]
    while True:
        (step,) = rng.choices(steps, [WEIGHTS.get(step.verb, 1) for step in steps])
        choices = REFEREE.choices(table, step) or [{}]
        choice = (
            choices[0] if step.verb == "monument" and rng.random() < 0.7 else rng.choice(choices)
        )
        if choice.get("colour", True):
            return Action(step.actor, step.verb, _arguments(rng, table.game, step.verb, choice))


def _arguments(rng: Random, game: Game, verb: str, choice: Choice) -> dict[str, Any]:
    args = {name: rng.choice(values) for name, values in choice.items() if values}
    if verb == "swap":
        args["tiles"] = rng.sample(choice["tiles"], rng.randint(1, len(choice["tiles"])))
    elif verb == "commit":
        args["count"] = min(args["count"], rng.randint(0, 3))
    elif verb == "tile":
        # Building on, and next to the same colour, is what brings wars and monuments about.
        board, tried = game.board, rng.choices(choice["at"], k=12)
        wanted = board.tiles[args["colour"]] if rng.random() < 0.6 else board.leader_spaces
        args["at"] = max(
            tried,
            key=lambda at: (
                (NEIGHBOURS[at] & wanted).bit_count() + bool(NEIGHBOURS[at] & board.linking)
            ),
        )
    return args


def random_game(seed: int, **wishes: Any) -> tuple[Setup, list[Action]]:
    """The set-up and the actions. `wishes` may fix `seats`, `dealt`, `board` and `options`."""
    rng = Random(seed)
    setup = random_setup(rng, **wishes)
    table, actions = REFEREE.start(setup), []
    while REFEREE.status(table) == "playing":
        actions.append(random_action(rng, table))
        verdict = REFEREE.decide(table, actions[-1])
        assert verdict.table and not verdict.findings, verdict.findings
        table = verdict.table
    return setup, actions


def random_record(seed: int, **wishes: Any) -> str:
    setup, actions = random_game(seed, **wishes)
    return print_record(Header("tigris", setup), NAMES[: setup.seats], actions)
