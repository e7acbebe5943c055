import json
import random
from collections import Counter

import pytest

from campaign_ledger.domain.contract import Action, Cast, Integer
from campaign_ledger.domain.referee import referee_for
from tests.domain.games.nomad.random_play import random_action, random_header, random_record
from tests.playing import play

TEXTS = ("A", "B", "Touring Merchant", "Prison Break", "Ritual Lavation", "Bravado Mandate")


@pytest.mark.parametrize("seed", range(25))
def test_a_random_game_finishes_with_every_credit_and_prestige_accounted_for(seed):
    played = play(random_record(seed))
    change = Counter()
    for outcome in played.outcomes:
        if outcome.kind == "stock-changed":
            change[outcome.seat, outcome.stock] += outcome.change
            assert outcome.total >= 0
        elif outcome.kind == "prestige-settled":
            change[outcome.seat, "prestige"] += outcome.after - outcome.before
    state = played.state
    assert state["status"] == "finished"
    best = max(player["prestige"] for player in state["players"].values())
    for seat, (name, player) in enumerate(state["players"].items()):
        assert player["credits"] == 2 + change[seat, "credits"]
        assert player["prestige"] == change[seat, "prestige"]
        assert name not in state["winners"] or player["prestige"] == best >= state["goal"]
    assert state["winners"] or state["turn"] == state["rounds"]


@pytest.mark.parametrize("seed", range(25, 35))
def test_a_legal_deal_shares_out_exactly_its_pool(seed):
    report = play(random_record(seed)).report
    for step in report.steps:
        if contract := report.describe(step.table)["contract"]:
            shares = [*contract["shares"].values(), *filter(None, [contract["mercenary"]])]
            for reward in ("prestige", "credits", "bonus", "prototypes"):
                assert sum(share[reward] for share in shares) == contract["pool"][reward]


def _any_value(rng, kind, cast):
    if isinstance(kind, Integer):
        return rng.randint(max(kind.least, -3), 3)
    return rng.choice(kind.values(cast) or (*TEXTS, "The Icarus", "The Spectre"))


def _any_action(rng, referee, cast):
    verb = rng.choice([*referee.ruleset.verbs, referee.verbs()["skip"]])
    seats = list(range(len(cast.names)))
    actors = {"player": seats, "table": [None], "anyone": [*seats, None]}[verb.actor]
    args = {}
    for param in verb.params:
        if not param.optional or rng.random() < 0.5:
            values = [_any_value(rng, param.kind, cast) for _ in range(rng.randint(1, 3))]
            args[param.name] = values if param.many else values[0]
    return Action(rng.choice(actors), verb.name, args)


@pytest.mark.parametrize("seed", range(30))
def test_any_line_at_any_moment_is_judged_and_leaves_a_game_that_can_go_on(seed):
    rng, referee = random.Random(seed), referee_for("nomad")
    script = random_header(rng)
    cast, table = Cast(script.header.setup, script.names), referee.start(script.header.setup)
    for _ in range(250):
        steps = referee.awaiting(table)
        assert any(not step.side for step in steps) == (referee.status(table) == "playing")
        legal = steps and rng.random() < 0.4
        action = random_action(rng, referee, table) if legal else _any_action(rng, referee, cast)
        verdict = referee.decide(table, action)
        assert verdict.outcomes or verdict.findings
        assert all(outcome.sentence() for outcome in verdict.outcomes)
        table = verdict.table or table
        assert min(referee.ruleset.scores(table.game)) >= 0
        json.dumps(referee.describe(table, cast.names))
    assert list(referee.facts(table))
    assert len(referee.plays(table)) == (referee.status(table) == "finished")
