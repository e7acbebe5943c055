from importlib.resources import files

import pytest

from campaign_ledger.domain.contract import spoken
from tests.domain.games.koguya.planet import (
    EAST,
    SOUTH,
    A,
    B,
    C,
    D,
    F,
    H,
    awaited,
    go,
    header,
    planet,
    pulling,
    refused,
    standing,
    waived,
)
from tests.playing import attempt, play


@pytest.mark.parametrize(
    ("headers", "rule"),
    [
        ({"players": "Ann"}, "UK-BASE-1"),
        ({"players": "Ann, Ben, Cy, Di, Ed"}, "UK-BASE-1"),
        ({"players": "Ann, Luna"}, "SYNTAX"),
        ({"pull": "2=south, 3=north, 5=east, 6=west"}, "UK-PULL-4"),
        ({"pull": "2=east, 3=south, 5=east, 6=west"}, "UK-PULL-5"),
        ({"pull": "2=north, 3=south, 5=east"}, "UK-PULL-5"),
        ({"pull": "2=north, 3=south, 4=east, 6=west"}, "UK-PULL-5"),
        ({"pull": "2=up"}, "SYNTAX"),
        ({"pull": "2=north, 2=east"}, "SYNTAX"),
        ({"pull": ""}, "SYNTAX"),
        ({"timeline": "long"}, "SYNTAX"),
        ({"timeline": 1, "time": 1}, "UK-SETUP-2"),
        ({"time": 9}, "UK-SETUP-2"),
        ({"time": 0}, "UK-SETUP-2"),
    ],
)
def test_a_bad_header_is_refused(headers, rule):
    assert attempt(header(**headers)).broken == [rule]


def test_the_card_and_positions_may_be_typed_loosely():
    played = play(header(pull="6 = West,5=EAST 3=south; 2=north"), "table hidden (−1, +02) 3, 4")
    assert played.state["directions"] == {"2": "north", "3": "south", "5": "east", "6": "west"}
    assert played.state["hidden"] == ["-1,2", "3,4"]


@pytest.mark.parametrize("position", ["1", "1,2,3", "a,1", "100,0", "1.5,2"])
def test_a_bad_position_says_how_to_write_one(position):
    (finding,) = attempt(header(), f"table hidden {position}").findings
    assert "such as 0,2" in finding.message


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        (f"table node {A} Again", "UK-BASE-2"),
        (f"table hidden {A}", "UK-PLACE-6"),
        (f'table node {B} "Radiating Cascade"', "UK-CARD-2"),
        (f'table node {B} "Macro Coil Canyon" leap=3', "UK-CARD-1"),
        (f"table node {B} B push=east leap=2", "UK-PLACE-3"),
        (f"table node {B} B to={B}", "UK-PLACE-3"),
        (f"table node {B} B optional=yes", "UK-PLACE-3"),
        (f"table edge {A} {C} Wall", "UK-BASE-5"),
        (f"table start Ann {A}", "UK-SETUP-4"),
        (f"table start luna {B}", "UK-SETUP-4"),
    ],
)
def test_a_map_that_cannot_be_cites_its_rule(line, rule):
    assert planet().then(line).broken == [rule]


def test_set_up_awaits_a_node_and_then_the_starting_places():
    played = play(header(time=""))
    assert (awaited(played), played.state["time"]) == (["table node"], 1)
    played = go(played, "table node 0,0 Near", "table node 1,0 Next")
    assert awaited(played) == ["table start"]
    for line in ("Ann move 1,0", "Ann luna 1,0", "table skip"):
        assert refused(played.then(line)) == "UK-SETUP-4"


def test_lunas_start_is_asked_for_but_does_not_hold_up_the_explorers():
    played = play(header("Ann, Ben"), "table node 0,0 Near")
    played = go(played, "table start Ann 0,0", "table start Ben 0,0")
    assert {"table start", "Ann end"} <= set(awaited(played))
    assert "table start" not in awaited(go(played, "table start luna 0,0"))


def test_turns_pass_clockwise_even_when_one_is_forgotten():
    played = go(planet(), "Ann end", "Ben skip", "Cy end")
    assert (played.state["active"], waived(played)) == ("Ann", ["UK-BASE-5"])


@pytest.mark.parametrize(("verb", "winners"), [("win", ["Ann", "Ben", "Cy"]), ("lose", [])])
def test_the_explorers_win_or_lose_together_even_in_a_pull(verb, winners):
    played = go(pulling(), f"table {verb}")
    state = played.state
    assert (state["status"], state["winners"], state["awaiting"]) == ("finished", winners, [])
    (sitting,) = played.referee.plays(played.report.table)
    assert (sitting.mode, {p.won for p in sitting.placings}) == ("co-op", {verb == "win"})
    assert refused(played.then(f"Ann {SOUTH}")) == "UK-BASE-1"


def test_the_end_names_the_task():
    played = play(header(), 'task: "Signal #2"', "table win")
    assert played.said == ["The explorers complete Signal #2 and win together (UK-BASE-1)"]


def test_the_facts_are_in_the_players_words():
    played = go(pulling(ann=H), f"Ann {EAST}")
    names = played.report.script.names
    facts = {spoken(f.label, names): f.value for f in played.referee.facts(played.report.table)}
    assert (facts["Ann's place"], facts["Ann's distress"]) == ("H (1,0)", "1")


def test_the_short_record_ends_as_its_comment_says():
    played = go(planet(ben=H, cy=D), f"Ann luna {C}", "table time 1", "Ann roll 2 3")
    played = go(played, f"Ann place {C}", "Ben roll 2 3", "Cy roll 2 2", f"Cy place {F}", "Ann end")
    assert [standing(played, name) for name in ("Ann", "Ben", "Cy")] == [(C, 0), (H, 1), (F, 1)]
    assert (played.state["luna"], played.state["active"], played.state["time"]) == (C, "Ben", 7)


def test_the_example_record_ends_as_its_comment_says():
    played = play(files("campaign_ledger.examples").joinpath("koguya.record").read_text("utf-8"))
    ends = [standing(played, name) for name in ("Ann", "Ben", "Cy")]
    assert ends == [("0,0", 1), ("2,2", 1), ("2,2", 1)]
    assert (played.state["winners"], played.state["pull"]["number"]) == (["Ann", "Ben", "Cy"], 2)
