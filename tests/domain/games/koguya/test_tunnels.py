import pytest

from tests.domain.games.koguya.planet import (
    VOID,
    A,
    B,
    C,
    D,
    F,
    G,
    go,
    offered,
    planet,
    standing,
)


def test_luna_moves_next_door_or_through_her_tunnel():
    assert offered(planet(), "luna") == {D, C}
    for to in (D, C):
        assert go(planet(), f"Ann luna {to}").state["luna"] == to


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        (f"Ann luna {F}", "UK-LUNA-1"),
        (f"Ann luna {VOID}", "UK-LUNA-1"),
        (f"Ann luna {B}", "UK-TUNNEL-3"),
        (f"Ann luna {A}", "UK-TUNNEL-3"),
        (f"Ben luna {C}", "UK-LUNA-6"),
        (f"Ann plunge {D}", "UK-LUNA-2"),
        (f"Ann plunge {B}", "UK-TUNNEL-3"),
        (f"Ann plunge {A}", "UK-TUNNEL-3"),
        (f"Ben plunge {C}", "UK-LUNA-2"),
        (f"Ann plunge {C} with=Ann advanced=yes", "UK-LUNA-4"),
    ],
)
def test_a_wrong_journey_for_luna_cites_its_rule(line, rule):
    assert planet().then(line).broken == [rule]


def test_luna_has_one_movement_a_turn_and_takes_nobody_along():
    played = go(planet(ann=A), f"Ann luna {D}")
    assert standing(played) == (A, 0)
    assert played.then(f"Ann luna {G}").broken == ["UK-LUNA-6"]
    assert go(played, "Ann end", f"Ben luna {G}").state["luna"] == G


def test_a_plunge_carries_a_local_explorer_wherever_the_activator_is():
    played = go(planet(ben=F, luna=C), f"Ann luna {F}")
    assert offered(played, "plunge", "with") == {1}
    assert played.then(f"Ann plunge {G} with=Ann").broken == ["UK-LUNA-2"]
    played = go(played, f"Ann plunge {G} with=Ben")
    assert (played.state["luna"], standing(played, "Ben")) == (G, (G, 0))


def test_an_explorer_needs_aid_to_use_a_tunnel():
    played = go(planet(ben=F), "Ann end")
    assert played.then(f"Ben move {G}").broken == ["UK-TUNNEL-2"]
    assert played.then(f"Ben tunnel {G}").broken == ["UK-TUNNEL-2"]
    assert played.then(f"Ben tunnel {A} by=Burrow").broken == ["UK-TUNNEL-3"]
    assert standing(go(played, f"Ben tunnel {G} by=Burrow"), "Ben") == (G, 0)


def test_plunges_may_be_repeated_and_leave_her_movement_unused():
    played = go(planet(), f"Ann plunge {C}", f"Ann plunge {A} advanced=yes", f"Ann luna {D}")
    assert played.state["luna"] == D


def test_luna_stays_behind_when_her_passenger_is_flung_on():
    played = go(planet(ann=A, entries={C: "push=south"}), f"Ann plunge {C} with=Ann")
    assert (played.state["luna"], standing(played)) == (C, (F, 0))


def test_a_node_with_several_symbols_gives_one_hop_along_one():
    played = go(
        planet(),
        f"table node {B} B tunnels=triangle, square",
        "table node 5,5 Far tunnels=triangle",
    )
    assert played.then("Ann plunge 5,5").broken == ["UK-LUNA-2"]
    assert offered(go(played, f"Ann plunge {B}"), "plunge") == {A, C, "5,5"}
