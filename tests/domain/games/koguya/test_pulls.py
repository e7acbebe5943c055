import pytest

from tests.domain.games.koguya.planet import (
    EAST,
    NORTH,
    RESIST,
    SOUTH,
    VOID,
    WEST,
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    awaited,
    go,
    header,
    offered,
    planet,
    pulling,
    refused,
    standing,
    waived,
)
from tests.playing import play


@pytest.mark.parametrize(
    ("start", "roll", "end"), [(D, NORTH, A), (D, SOUTH, G), (G, EAST, H), (H, WEST, G)]
)
def test_each_total_places_the_explorer_one_node_in_its_direction(start, roll, end):
    assert standing(go(pulling(ann=start), f"Ann {roll}")) == (end, 0)


def test_the_directions_come_from_the_tables_own_card():
    played = go(pulling(pull="2=west, 3=south, 5=north, 6=east"), "Ann roll 3 2")
    assert standing(played) == (A, 0)


def test_a_pull_skips_whatever_edge_effect_lies_between():
    played = go(pulling(), f"table edge {D} {G} Thorns distress=+2 blocks=yes", "Ann roll 1 2")
    assert standing(played) == (G, 0)
    assert played.said[-1].endswith("by the vines, skipping Thorns (UK-PULL-3)")


def test_a_pull_into_the_void_gives_one_distress_and_enters_nothing():
    played = go(pulling(ann=H, entries={H: "distress=+3"}), "Ann roll 2 3")
    assert standing(played) == (H, 1)


def test_a_pull_toward_a_hidden_position_reveals_it_for_good():
    played = go(pulling(ann=A, ben=C), f"Ann {EAST}")
    assert awaited(played) == ["table node"]
    assert offered(played, "node", "at") == {B}
    assert played.then(f"Ben {WEST}").broken == ["UK-PULL-1"]
    played = go(played, f"table node {B} B tunnels=square", f"Ben {WEST}")
    assert (standing(played), standing(played, "Ben")) == ((B, 0), (B, 0))
    assert offered(go(played, f"Cy {SOUTH}"), "plunge") == {B, C}


@pytest.mark.parametrize(
    ("options", "legal"),
    [("", {F, H, B}), ("resist-straight-line", {F}), ("resist-revealed-only", {F, H})],
)
def test_resisting_costs_one_distress_and_places_two_away(options, legal):
    played = go(pulling(options=options), "Ann roll 2 2")
    assert standing(played) == (D, 1)
    assert awaited(played) == ["Ann place"]
    assert offered(played, "place") == legal
    for to in (A, B, C, D, E, F, G, H, VOID):
        assert (not played.then(f"Ann place {to}").broken) == (to in legal)


@pytest.mark.parametrize(
    ("options", "line", "rule"),
    [
        ("", f"Ann place {D}", "UK-PULL-8"),
        ("", f"Ann place {E}", "UK-PULL-8"),
        ("", f"Ann place {C}", "UK-PULL-8"),
        ("", "Ann place -2,1", "UK-PULL-8"),
        ("", "Ann stay", "UK-PULL-8"),
        ("", f"Ben place {F}", "UK-PULL-8"),
        ("resist-straight-line", f"Ann place {H}", "UK-PULL-9"),
        ("resist-revealed-only", f"Ann place {B}", "UK-PULL-11"),
    ],
)
def test_a_wrong_way_to_resist_cites_its_rule(options, line, rule):
    assert pulling(options=options).then(f"Ann {RESIST}", line).broken == [rule]


def test_resisting_onto_a_hidden_position_reveals_it():
    played = go(pulling(), f"Ann {RESIST}", f"Ann place {B}", f"table node {B} B")
    assert standing(played) == (B, 1)


def test_resisting_passes_over_the_void():
    played = play(header("Ann, Ben"), "table node 0,0 Near", "table node 2,0 Far")
    played = go(played, "table start Ann 0,0", "table time 1", f"Ann {RESIST}", "Ann place 2,0")
    assert standing(played) == ("2,0", 1)


def test_resisting_with_no_exit_gives_two_distress():
    played = play(header("Ann, Ben"), "table node 0,0 Near", "table node 1,0 Next")
    played = go(played, "table start Ann 0,0", "table start Ben 0,0", "table time 1")
    played = go(played, "Ann roll 1 3")
    assert standing(played) == ("0,0", 2)
    assert awaited(played) == ["Ben roll"]


def test_a_choice_whose_last_exit_turns_out_void_has_no_exit():
    played = play(header("Ann, Ben"), "table node 0,0 Near", "table hidden 2,0")
    played = go(played, "table start Ann 0,0", "table time 1", f"Ann {RESIST}", "table void 2,0")
    assert standing(played) == ("0,0", 2)


def test_the_rolls_go_clockwise_from_the_active_explorer():
    played = go(planet(), "Ann end", "table time 1")
    assert awaited(played) == ["Ben roll"]
    played = go(played, f"Ben {SOUTH}")
    assert played.then(f"Ann {SOUTH}").broken == ["UK-PULL-1"]
    assert played.then(f"Ben {NORTH}").broken == ["UK-PULL-1"]
    assert played.then(f"luna {SOUTH}").broken == ["SYNTAX"]
    played = go(played, f"Cy {SOUTH}", f"Ann {SOUTH}")
    assert played.state["luna"] == A
    assert played.then(f"Ben {NORTH}").broken == ["UK-PULL-1"]


def test_after_a_waived_roll_out_of_order_the_others_still_roll():
    played = go(pulling(), f"Ben {SOUTH} waive=UK-PULL-1", f"Ann {SOUTH}")
    assert awaited(played) == ["Cy roll"]


def test_a_free_action_changes_the_result_and_both_totals_are_kept():
    played = go(pulling(cy=G), f"Ann {SOUTH}", f"Ben {SOUTH}", "Cy roll 1 2 result=2 by=Insight")
    assert standing(played, "Cy") == (D, 0)
    roll = played.state["pull"]["rolls"][-1]
    assert (roll["rolled"], roll["result"], roll["by"]) == (3, 2, "Insight")


def test_a_changed_result_names_what_changed_it():
    assert pulling().then("Ann roll 1 2 result=2").broken == ["UK-BASE-7"]


@pytest.mark.parametrize(
    ("roll", "rule"),
    [
        ("4 1", "UK-PULL-15"),
        ("1 0", "UK-PULL-15"),
        ("1 2 result=1 by=Luck", "UK-PULL-2"),
        ("3 3 result=7 by=Luck", "UK-PULL-2"),
    ],
)
def test_an_impossible_roll_is_refused(roll, rule):
    assert refused(pulling().then(f"Ann roll {roll} waive={rule}")) == rule


@pytest.mark.parametrize(
    "line",
    [
        f"Ann move {G}",
        f"Ann luna {C}",
        f"Ann plunge {C}",
        "Ann end",
        "Ann discover Moss kind=organic",
    ],
)
def test_a_pull_comes_before_any_further_action(line):
    assert pulling().then(line).broken == ["UK-TIME-3"]


def test_a_forgotten_roll_or_placement_can_be_skipped():
    played = go(pulling(), "Ann skip", f"Ben {RESIST}", "Ben skip")
    assert waived(played) == ["UK-PULL-1", "UK-PULL-8"]
    assert (standing(played), standing(played, "Ben")) == ((D, 0), (C, 1))
    assert awaited(played) == ["Cy roll"]


def test_the_table_can_skip_a_whole_forgotten_pull():
    played = go(planet(), "table time 2", "table skip")
    assert waived(played) == ["UK-TIME-1"]
    assert (played.state["time"], played.state["pull"]["over"]) == (8, True)


def test_a_reveal_cannot_be_skipped():
    assert refused(pulling(ann=A).then(f"Ann {EAST}", "table skip")) == "UK-PLACE-6"


def test_the_last_pull_keeps_each_path_when_play_goes_on():
    played = go(pulling(), f"Ann {EAST}", f"Ann place {G}", f"Ben {EAST}", f"Cy {SOUTH}")
    played = go(played, f"Ann move {D}", f"Ann move {E}", f"Ann place {A}")
    rolls = played.state["pull"]["rolls"]
    assert [(r["path"], r["distress"]) for r in rolls] == [([D, E, G], 0), ([C], 1), ([C, F], 0)]
