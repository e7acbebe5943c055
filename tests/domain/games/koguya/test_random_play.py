from random import Random

import pytest

from campaign_ledger.domain.contract import Action, Integer
from campaign_ledger.domain.games.koguya.positions import Position
from campaign_ledger.domain.wording import outcome_text
from tests.domain.games.koguya.random_play import (
    Sitting,
    random_line,
    random_record,
    random_sitting,
)
from tests.playing import play

GRID = [f"{x},{y}" for x in range(-1, 4) for y in range(3)]
CARDS = ("Macro Coil Canyon", "Resonating Reeds", "Swing With Grace", "Fractal Lens", "Moss")


def assert_sound(game):
    pieces = [explorer.at for explorer in game.explorers] + [game.luna]
    assert all(at is None or at in game.nodes for at in pieces)
    assert not set(game.hidden) & set(game.nodes)
    assert all(explorer.distress >= 0 for explorer in game.explorers)
    assert 1 <= game.time <= game.timeline
    assert game.pull.under_way or not (game.time_left or game.pulls_due or game.pull.waiting)


@pytest.mark.parametrize("seed", range(25))
def test_a_random_game_finishes_with_every_pull_and_distress_accounted_for(seed):
    played = play(random_record(seed))
    assert played.state["status"] == "finished"
    for step in played.report.steps:
        assert_sound(step.table.game)
    rolled = []
    for outcome in played.outcomes:
        if outcome.kind == "pull-began":
            rolled, order = [], list(outcome.order)
        elif outcome.kind == "vines-rolled":
            rolled.append(outcome.seat)
        elif outcome.kind == "pull-ended":
            assert rolled == order
    changes = [outcome for outcome in played.outcomes if outcome.kind == "distress-changed"]
    for seat, explorer in enumerate(played.state["players"].values()):
        assert explorer["distress"] == sum(o.change for o in changes if o.seat == seat)


@pytest.mark.parametrize("seed", range(5))
def test_exactly_the_offered_destinations_are_legal(seed):
    rng = Random(seed)
    sitting = random_sitting(rng)
    referee = sitting.referee
    for _ in range(60):
        for step in referee.awaiting(sitting.table):
            if step.verb in ("place", "move", "luna", "plunge", "swing"):
                start = f"{sitting.names[step.actor]} {step.verb}"
                legal = {to for to in GRID if not sitting.judge(f"{start} {to}").findings}
                assert legal == set(referee.choices(sitting.table, step)[0]["to"])
        sitting.add(random_line(rng, sitting))


def any_value(rng, kind, sitting):
    if isinstance(kind, Position):
        return rng.choice(GRID)
    if isinstance(kind, Integer):
        return rng.randint(max(kind.least, -1), 4)
    return rng.choice(kind.values(sitting.scope) or CARDS)


def any_action(rng, sitting):
    verbs = sitting.referee.verbs()
    verb = verbs[rng.choice([v for v in verbs if v not in ("win", "lose", "stop", "abandon")])]
    args = {}
    for param in verb.params:
        if not param.optional or rng.random() < 0.3:
            value = any_value(rng, param.kind, sitting)
            args[param.name] = [value] if param.many else value
    seats = list(range(len(sitting.names)))
    actor = rng.choice({"table": [None], "player": seats, "anyone": [None, *seats]}[verb.actor])
    return Action(actor, verb.name, args)


@pytest.mark.parametrize("seed", range(20))
def test_any_line_at_any_moment_leaves_a_game_that_can_go_on(seed):
    rng = Random(seed)
    sitting = random_sitting(rng)
    if seed % 2:
        sitting = Sitting(sitting.lines[0])
    referee, table = sitting.referee, sitting.table
    for _ in range(300):
        verdict = referee.decide(table, any_action(rng, sitting))
        assert all(outcome_text(outcome, sitting.names) for outcome in verdict.outcomes)
        if verdict.table is not None:
            assert referee.evolve(table, verdict.outcomes) == verdict.table
            table = verdict.table
        assert_sound(table.game)
        assert referee.describe(table, sitting.names)["awaiting"]
        assert len(referee.ruleset.scores(table.game)) == table.seats
        assert list(referee.facts(table))
        for step in referee.awaiting(table):
            assert all(
                choice.get("to", True) or step.side for choice in referee.choices(table, step)
            )
            assert step.assume is None or not referee.decide(table, step.assume).objections
