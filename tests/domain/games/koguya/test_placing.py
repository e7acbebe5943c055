import pytest

from tests.domain.games.koguya.planet import (
    EAST,
    NORTH,
    RESIST,
    SOUTH,
    VOID,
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
    offered,
    planet,
    pulling,
    refused,
    standing,
)

LOOP = {G: "push=east", H: "push=west"}


def test_the_canyon_offers_a_choice_before_the_next_roll():
    played = go(pulling(), f"Ann {EAST}")
    assert awaited(played) == ["Ann place", "Ann stay"]
    assert offered(played, "place") == {A, C, G}
    assert played.then(f"Ben {SOUTH}").broken == ["UK-PULL-1"]
    assert played.then(f"Ann place {F}").broken == ["UK-CARD-1"]
    assert refused(played.then(f"Ann place {VOID}")) == "UK-CARD-1"
    for line, end in ((f"Ann place {G}", G), ("Ann stay", E)):
        assert standing(go(played, line)) == (end, 0)
        assert awaited(go(played, line)) == ["Ben roll"]


def test_the_resist_options_leave_the_canyon_alone():
    played = planet(options="resist-straight-line, resist-revealed-only")
    played = go(played, "table hidden 3,1", f"Ann move {E}")
    assert offered(played, "place") == {A, C, G, "3,1"}


def test_the_canyon_is_offered_only_on_entering():
    assert planet(ann=E).then(f"Ann place {G}").broken == ["UK-CARD-1"]
    assert planet().then(f"Ann move {E}", "Ann end").broken == ["UK-CARD-1"]


@pytest.mark.parametrize(("options", "distress"), [("", 0), ("loop-distress", 1)])
def test_a_loop_stops_on_the_second_visit(options, distress):
    played = go(pulling(entries=LOOP, options=options), f"Ann {SOUTH}")
    assert standing(played) == (G, distress)
    assert played.state["pull"]["rolls"][0]["path"] == [D, G, H, G]


def test_each_explorer_and_each_chain_has_a_loop_of_its_own():
    played = go(pulling(ben=D, entries=LOOP), f"Ann {SOUTH}", f"Ben {SOUTH}", f"Cy {SOUTH}")
    assert played.state["pull"]["rolls"][1]["path"] == [D, G, H, G]
    assert standing(go(played, f"Ann move {H}")) == (H, 0)


def test_the_rest_of_an_entry_effect_fires_again_on_a_second_visit():
    played = go(pulling(entries={**LOOP, G: "push=east distress=+1"}), f"Ann {SOUTH}")
    assert standing(played) == (G, 2)


def test_a_choice_fires_again_but_does_not_start_a_new_chain():
    played = go(pulling(entries={G: f"to={E}"}), f"Ann {EAST}", f"Ann place {G}")
    assert awaited(played) == ["Ann place", "Ann stay"]
    played = go(played, f"Ann place {G}")
    assert played.state["pull"]["rolls"][0]["path"] == [D, E, G, E, G]
    assert awaited(played) == ["Ben roll"]


@pytest.mark.parametrize("entry", ["push=south", "leap=9", f"to={VOID} optional=yes"])
def test_an_entry_placement_with_nowhere_to_go_fails_without_distress(entry):
    played = go(pulling(entries={G: entry}), f"Ann {SOUTH}")
    assert standing(played) == (G, 0)
    assert played.outcomes[-1].rule == "UK-PLACE-7"


def test_a_new_node_is_revealed_then_entered_then_takes_effect():
    played = go(pulling(entries={A: "push=east"}), f"Ann {NORTH}")
    assert played.then("table node 5,5 Elsewhere").broken == ["UK-PLACE-6"]
    assert refused(played.then(f"table void {B}")) == "UK-PLACE-6"
    played = go(played, f"table node {B} B push=east distress=+1")
    assert standing(played) == (C, 1)


def test_a_declared_entry_may_be_optional_or_a_compulsory_choice():
    played = go(planet(entries={G: "push=east optional=yes"}), f"Ann move {G}")
    assert offered(played, "place") == {H}
    assert played.then(f"Ann place {D}").broken == ["UK-PLACE-3"]
    played = go(planet(entries={G: "leap=1"}), f"Ann move {G}")
    assert offered(played, "place") == {D, H}
    assert played.then("Ann stay").broken == ["UK-PLACE-3"]


def test_the_reeds_remind_the_table_of_an_effect_that_it_must_declare():
    played = go(pulling(ann=A), f"Ann {EAST}", f'table node {B} "resonating reeds"')
    assert "UK-CARD-3" in played.outcomes[-1].also
    played = go(played, f'Ann effect "Resonating Reeds" distress=+1 to={H}')
    assert standing(played) == (H, 1)
    assert awaited(played) == ["Ben roll"]


def test_ordinary_movement_meets_edge_effects_in_both_directions():
    played = go(
        planet(), f"table edge {G} {D} Thorns distress=+1", f"Ann move {G}", f"Ann move {D}"
    )
    assert standing(played) == (D, 2)
    played = go(played, f"table edge {D} {G} Cliff blocks=yes")
    assert offered(played, "move") == {A, E}
    assert played.then(f"Ann move {G}").broken == ["UK-PLACE-1"]


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        (f"Ann move {H}", "UK-BASE-5"),
        ("Ann move -1,1", "UK-BASE-2"),
        (f"Ben move {F}", "UK-BASE-5"),
        ("Ben end", "UK-BASE-5"),
    ],
)
def test_the_active_explorer_moves_one_node_at_a_time(line, rule):
    assert planet().then(line).broken == [rule]


def test_moving_to_a_hidden_position_awaits_its_node():
    played = go(planet(ann=A), f"Ann move {B}")
    assert played.then("Ann end").broken == ["UK-PLACE-6"]
    assert standing(go(played, f"table node {B} B")) == (B, 0)


def test_two_who_swing_together_resolve_their_entries_in_turn():
    played = go(planet(ben=D), f"Ben swing {E} with=Ann")
    assert (standing(played), standing(played, "Ben")) == ((E, 0), (E, 0))
    assert awaited(played) == ["Ben place", "Ben stay"]
    played = go(played, f"Ben place {A}")
    assert awaited(played) == ["Ann place", "Ann stay"]


def test_a_swing_to_a_hidden_position_takes_both_once_it_is_revealed():
    played = go(planet(ann=C), f"Ann swing {B} with=Ben", f"table node {B} B push=west")
    assert (standing(played), standing(played, "Ben")) == ((A, 0), (A, 0))


@pytest.mark.parametrize(
    "line",
    [
        f"Ann swing {H}",
        f"Ann swing {G} with=Ben",
        f"Ann swing {G} with=Ann",
        f'Ann effect "Swing with grace" to={H}',
    ],
)
def test_a_swing_goes_next_door_with_another_local_explorer(line):
    assert planet().then(line).broken == ["UK-CARD-4"]


def test_an_effect_places_anywhere_and_sets_off_the_entry_effect():
    played = go(planet(), f"Ben effect Gust to={E} luna={H} endurance=-2")
    assert awaited(played) == ["Ben place", "Ben stay"]
    assert (played.state["luna"], played.state["players"]["Ben"]["endurance"]) == (H, -2)


def test_an_effect_may_settle_where_a_resisting_explorer_goes():
    played = go(pulling(), f"Ann {RESIST}", f"Ann effect Anchor to={D}")
    assert standing(played) == (D, 1)
    assert awaited(played) == ["Ben roll"]


def test_distress_never_falls_below_zero():
    played = go(planet(), "Ann effect Spores distress=+1", "Ann effect Rest distress=-3")
    assert standing(played) == (D, 0)
    assert played.outcomes[-1].change == -1
