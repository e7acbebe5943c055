"""Invariants of random legal campaigns, and the referee's composure under random lines."""

import json
import random

import pytest

from campaign_ledger.domain.contract import spoken
from campaign_ledger.domain.games.moonsaga.rules import OPTIONS
from campaign_ledger.domain.notation import parse_record
from campaign_ledger.domain.notation.actions import Scope, parse_line
from campaign_ledger.domain.referee import referee_for
from tests.domain.games.moonsaga.campaigns import NAMES, column, header
from tests.domain.games.moonsaga.random_play import random_record
from tests.playing import play


@pytest.mark.parametrize("seed", range(60))
def test_a_random_campaign_keeps_the_invariants(seed):
    played = play(random_record(seed))
    assert played.state["status"] == "finished"
    for name in ("wayfarers", "scholars", "inventors"):
        outcomes = [o for o in played.outcomes if getattr(o, "game", None) == name]
        kinds = [outcome.kind for outcome in outcomes]
        assert sum(o.cards for o in outcomes if o.kind == "prizes-taken") == 3
        left = sum(o.number for o in outcomes if o.kind == "cards-left")
        assert kinds.count("card-claimed") + left == 3
        assert kinds.count("token-picked") <= 1
    counts = column(played, "cards")
    assert 9 <= sum(counts) <= 21
    assert 7 <= sum(column(played, "facedown")) <= 9
    players = played.state["players"]
    assert {players[name]["cards"] for name in played.state["winners"]} == {max(counts)}
    for trinket in "ABC":
        qualified = [p for p in players.values() if p["trinkets"][trinket] >= 3]
        holders = [p for p in players.values() if trinket in p["bonus"]]
        assert len(holders) <= 1
        assert all(holder in qualified for holder in holders)
        assert holders or not qualified or "no-final-bonus" in played.text


@pytest.mark.parametrize("seed", range(3))
def test_a_random_solo_campaign_has_six_chapters(seed):
    assert len(play(random_record(seed, players=1)).state["chapters"]) == 6


def _any_line(chance, names):
    pick = chance.choice
    name, game = pick(names), pick(("wayfarers", "scholars", "inventors"))
    card = f"X{chance.randint(1, 14)} {' '.join(chance.choices('ABC', k=chance.randint(0, 3)))}"
    seating = ",".join(chance.choices(names, k=chance.randint(1, 4)))
    return pick(
        [
            f"table begin {game}",
            f"table begin {game} first={name}",
            f"table begin {game} seating={seating}",
            f"table offer {card} ability=Fly",
            f"table substitute {name} {pick([*names, 'Eve', 'Flo'])}",
            "table skip",
            f"{name} skip",
            f"{name} claim {card}",
            f"{name} flip {card}",
            f"{name} silver {chance.randint(0, 3)}",
            *[f"{name} score {pick((50, 64, 65))}"] * 4,
            f"{name} tiebreak {pick(('', '1', '0 1', '1 1 1 1'))}",
            f"{name} token {pick('ABC')}",
            f"{name} chapter {chance.randint(1, 7)} won score=1 opponent=2 game={game}",
            f"{name} branch Up",
            f"{name} ending lost" if chance.random() < 0.1 else f"{name} skip",
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_line_at_any_moment_is_judged_and_leaves_a_readable_campaign(seed):
    chance, referee, players = random.Random(seed), referee_for("moonsaga"), 1 + seed % 4
    options = ", ".join(option.name for option in OPTIONS if chance.random() < 0.3)
    setup = parse_record(header(players, options)).header.setup
    scope, table = Scope(setup, NAMES[:players], referee), referee.start(setup)
    for _ in range(300):
        action, after = parse_line(_any_line(chance, scope.names), scope)
        verdict = referee.decide(table, action)
        assert verdict.outcomes or verdict.findings
        if verdict.table is None:
            continue
        assert referee.evolve(table, verdict.outcomes) == verdict.table
        scope, table = after, verdict.table
        assert all(spoken(outcome.sentence(), scope.names) for outcome in verdict.outcomes)
        state = json.loads(json.dumps(referee.describe(table, scope.names)))
        assert bool(state["awaiting"]) == (state["status"] == "playing")
        for step in referee.awaiting(table):
            referee.choices(table, step)
            assert not step.assume or not referee.decide(table, step.assume).objections
        labels = [fact.label for fact in referee.facts(table)]
        assert len(labels) == len(set(labels))
        assert len(referee.ruleset.scores(table.game)) == len(scope.names)
        assert all(sitting.placings for sitting in referee.plays(table))
