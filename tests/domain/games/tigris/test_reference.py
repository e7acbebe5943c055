"""Against the games, refusals and disputed positions of an outside implementation."""

from collections import defaultdict

import pytest
from msgspec.structs import replace

from campaign_ledger.domain.checking import check
from campaign_ledger.domain.contract import Setup
from campaign_ledger.domain.games.tigris.board import BIT
from campaign_ledger.domain.games.tigris.pieces import COLOURS
from campaign_ledger.domain.games.tigris.state import Dynasty
from tests.domain.games.tigris import reference
from tests.domain.games.tigris.positions import REFEREE, Position, build_board
from tests.playing import play
from tests.shared_data import shared


@pytest.mark.parametrize("hands_known", [True, False])
def test_every_reference_game_matches_at_every_step_and_in_its_ranking(hands_known):
    played = 0
    for game in reference.games():
        report = check(reference.record(game, hands_known))
        assert not report.findings, game["id"]
        table = REFEREE.start(report.script.header.setup)
        reference.assert_same_state(table, game["initial"], hands_known)
        for ours, theirs in zip(report.steps, game["steps"], strict=True):
            table = REFEREE.evolve(table, ours.verdict.outcomes)
            reference.assert_same_state(table, theirs["state"], hands_known)
            reference.assert_same_outcomes(ours.verdict.outcomes, theirs, hands_known)
        reference.assert_same_result(table, ours.verdict.outcomes, game["result"])
        played += 1
    assert played >= 150


@pytest.fixture(scope="module")
def refusal_positions():
    by_game = defaultdict(list)
    for case in reference.games("refusals.jsonl.gz"):
        by_game[case["game"]].append(case)
    found = []
    for game in reference.games():
        if cases := by_game.pop(game["id"], ()):
            report = check(reference.record(game))
            tables = [REFEREE.start(report.script.header.setup), *(s.table for s in report.steps)]
            found += [(Position(tables[case["after_steps"]]), case) for case in cases]
    assert found
    assert not by_game
    return found


def test_every_refused_move_is_refused_under_the_same_rule(refusal_positions):
    for position, case in refusal_positions:
        reference.assert_same_state(position.table, case["state"])
        for refused in case["refused"]:
            if refused["reason"] == "wrong_support_color":
                continue  # A `commit` line gives only a count, so it cannot say this.
            broken = position.attempt(reference.line(refused)).broken
            assert refused["rule"] in broken, (case["game"], case["after_steps"], refused)


def test_every_list_of_legal_spaces_matches(refusal_positions):
    listed = [(position, case["legal"]) for position, case in refusal_positions if "legal" in case]
    assert listed
    for position, legal in listed:
        verbs = {step.split()[1] for step in position.awaited}
        ours = {
            f"{verb}:{colour}": position.spaces(verb, colour)
            for verb in verbs & {"tile", "leader"}
            for colour in COLOURS
        }
        if "catastrophe" in verbs:
            ours["catastrophe"] = position.spaces("catastrophe")
        assert {k: v for k, v in ours.items() if v} == {k: set(v) for k, v in legal.items() if v}


def constructed(game):
    state = game["initial"]
    cells = dict(zip(BIT, "".join(state["grid"]), strict=True))
    board = build_board(
        game["board"],
        {at: cell for at, cell in cells.items() if cell in "rbgk"},
        [(seat, *leader) for seat, own in enumerate(state["leaders"]) for leader in own.items()],
        state["treasures"],
        state["monuments"],
    )
    dynasties = tuple(
        Dynasty(hand, tuple(score[colour] for colour in COLOURS), score["treasure"])
        for hand, score in zip(state["hands"], state["scores"], strict=True)
    )
    table = REFEREE.start(Setup(game["players"]))
    known = {"hands_known": True, "bag": len(game["bag"]), "bag_order": game["bag"]}
    return Position(
        replace(table, game=replace(table.game, board=board, dynasties=dynasties, **known))
    )


def test_the_disputed_positions_give_the_stated_answers():
    disputes = list(reference.games("disputes.jsonl"))
    assert len(disputes) == 17
    for game in disputes:
        position = constructed(game)
        reference.assert_same_state(position.table, game["initial"])
        for step in game["steps"]:
            position = position.play(reference.line(step))
            reference.assert_same_state(position.table, step["state"])
            reference.assert_same_outcomes(position.outcomes, step)
        for refused in game.get("refused", ()):
            assert position.attempt(reference.line(refused)).broken == [refused["rule"]]
        if "result" in game:
            reference.assert_same_result(position.table, position.outcomes, game["result"])


def test_the_interfaces_example_ends_with_the_scores_that_it_states():
    state = play(shared("examples/tigris.record").read_text()).state
    scores = {name: (p["place"], p["score"]) for name, p in state["players"].items()}
    assert scores == {"Ann": (1, 7), "Cy": (2, 5), "Ben": (3, 2)}
