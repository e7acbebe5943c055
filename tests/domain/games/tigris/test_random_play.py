from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from campaign_ledger.domain.games.tigris import RULESET
from campaign_ledger.domain.games.tigris.board import spaces
from campaign_ledger.domain.games.tigris.pieces import COLOURS, LETTER
from tests.domain.games.tigris.random_lines import any_action
from tests.domain.games.tigris.random_play import (
    NAMES,
    REFEREE,
    random_action,
    random_game,
    random_record,
    random_setup,
)
from tests.playing import play


def tiles_lost(outcome):
    """The letters of the tiles that an outcome takes out of the game or turns facedown."""
    match outcome.kind:
        case "tiles-swapped":
            return outcome.tiles
        case "tiles-committed":
            return LETTER[outcome.colour] * outcome.count
        case "war-settled":
            return LETTER[outcome.colour] * len(outcome.removed)
        case "monument-built":
            return LETTER[outcome.colour] * 4
        case "catastrophe-played" if outcome.destroyed:
            return LETTER[outcome.destroyed]
    return ""


def cells_of(state):
    return {
        (x, y): mark
        for y, row in enumerate(state["grid"])
        for x, mark in enumerate(row)
        if mark not in ".~X"
    }


def leaders_by_kingdom(state):
    """The colours of each kingdom's leaders, found from the JSON without the ruleset's masks."""
    cells = cells_of(state)
    leaders = {
        (ord(at[0]) - ord("A"), int(at[1:]) - 1): colour
        for player in state["players"].values()
        for colour, at in player["leaders"].items()
    }
    for start in leaders:
        kingdom = [start] if cells.pop(start, None) else []
        for x, y in kingdom:
            around = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            kingdom += [cell for cell in around if cells.pop(cell, None)]
        yield [leaders[cell] for cell in kingdom if cell in leaders]


@pytest.mark.parametrize("seed", range(24))
def test_random_games_keep_every_tile_and_treasure_and_leave_no_rivals_together(seed):
    setup, actions = random_game(seed, dealt=seed % 3 > 0)
    table, lost = REFEREE.start(setup), ""
    treasures = table.game.board.treasures.bit_count()
    for action in actions:
        verdict = REFEREE.decide(table, action)
        table, state = verdict.table, REFEREE.describe(verdict.table, NAMES)
        players = state["players"].values()
        for outcome in verdict.outcomes:
            unnamed = outcome.kind == "tiles-swapped" and not outcome.tiles
            lost += "?" * outcome.count if unnamed else tiles_lost(outcome)
        faceup = "".join(mark for mark in cells_of(state).values() if mark in "rbgk")
        assert len(faceup + lost) + sum(p["tiles"] for p in players) + state["bag"] == 153
        if table.game.hands_known:
            everything = faceup + lost + table.game.bag_order + "".join(p["hand"] for p in players)
            assert Counter(everything) == {"r": 57, "b": 36, "g": 30, "k": 30}
        assert len(state["treasures"]) + sum(p["points"]["treasure"] for p in players) == treasures
        if not state["conflict"] and not state["unification"]:
            assert all(len(set(found)) == len(found) for found in leaders_by_kingdom(state))


@pytest.mark.parametrize("seed", range(4))
def test_a_random_record_reads_back_and_is_finished(seed):
    assert play(random_record(seed)).state["status"] == "finished"


@pytest.mark.parametrize("seed", range(3))
def test_the_spaces_offered_are_exactly_those_that_are_accepted(seed):
    setup, actions = random_game(seed)
    table = REFEREE.start(setup)
    for number, action in enumerate(actions):
        steps = [s for s in REFEREE.awaiting(table) if s.verb in ("leader", "tile", "catastrophe")]
        for step in steps if number % 25 == 24 else ():
            offered = {
                (colour, at)
                for choice in REFEREE.choices(table, step)
                for colour in choice.get("colour", COLOURS)
                for at in choice["at"]
            }
            line = replace(action, actor=step.actor, verb=step.verb)
            assert offered == {
                (colour, at)
                for colour in COLOURS
                for at in spaces(table.game.board.empty | table.game.board.linking)
                if not REFEREE.decide(
                    table, replace(line, args={"colour": colour, "at": at})
                ).findings
            }
        table = REFEREE.decide(table, action).table


@pytest.mark.parametrize("seed", range(30))
def test_whatever_stands_the_game_can_go_on_to_its_end(seed):
    rng = Random(seed)
    table = REFEREE.start(random_setup(rng))
    while REFEREE.status(table) == "playing":
        legal = rng.random() < 0.5
        actor = rng.randrange(table.seats)
        action = random_action(rng, table) if legal else any_action(rng, table, actor)
        verdict = REFEREE.decide(table, action)
        assert not (legal and verdict.findings), "what is offered must be accepted"
        if verdict.table is None:
            continue
        assert REFEREE.evolve(table, verdict.outcomes) == verdict.table
        table = verdict.table
        state = REFEREE.describe(table, NAMES)
        assert all(outcome.sentence() for outcome in verdict.outcomes)
        assert set("".join(state["grid"])) <= set(".~rbgk#X@")
        assert state["bag"] >= 0 <= state["actions"]
        assert all(player["tiles"] <= 6 for player in state["players"].values())
        assert list(REFEREE.facts(table))
        assert len(RULESET.scores(table.game)) == table.seats
    assert REFEREE.plays(table)
    assert all(REFEREE.decide(table, any_action(rng, table, 0)).table is None for _ in range(20))
