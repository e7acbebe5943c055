import pytest

from tests.domain.games.koguya.planet import (
    EAST,
    NORTH,
    C,
    D,
    G,
    H,
    awaited,
    go,
    planet,
    standing,
)

# Everyone stands on C, so that each of these rolls leads into the void.
ROLLS = (f"Ann {EAST}", f"Ben {EAST}", f"Cy {EAST}")


def pulls_and_time(played):
    pulls = 0
    while awaited(played) == ["Ann roll"]:
        played, pulls = go(played, *ROLLS), pulls + 1
    return pulls, played.state["time"]


@pytest.mark.parametrize(
    ("options", "start", "advances", "pulls", "end"),
    [
        ("", 5, [1], 0, 6),
        ("", 6, [1], 1, 7),
        ("", 6, [2], 1, 8),
        ("", 7, [1], 0, 8),
        ("", 7, [0], 0, 7),
        ("", 7, [8], 1, 7),
        ("", 8, [1], 0, 1),
        ("", 6, [9], 2, 7),
        ("", 8, [-1], 0, 7),
        ("", 8, [-2, 1], 1, 7),
        ("", 1, [-2], 0, 7),
        ("trigger-on-landing", 6, [2], 0, 8),
        ("trigger-on-landing", 6, [1], 1, 7),
        ("trigger-on-landing", 6, [9], 1, 7),
        ("trigger-on-landing", 8, [-1], 0, 7),
        ("pull-after-action", 6, [10], 2, 8),
    ],
)
def test_time_pulls_once_for_each_forward_arrival(options, start, advances, pulls, end):
    played = go(planet(ann=C, time=start, options=options), *(f"table time {n}" for n in advances))
    assert pulls_and_time(played) == (pulls, end)


def test_a_pull_interrupts_the_advance():
    played = go(planet(ann=C), "table time 2", *ROLLS[:2])
    assert played.state["time"] == 7
    assert go(played, ROLLS[2]).state["time"] == 8


def test_time_spent_during_a_pull_queues_another_and_keeps_the_rest_of_the_advance():
    played = go(planet(ann=C), "table time 3", ROLLS[0], "table time 8")
    assert played.outcomes[-1].rule == "UK-TIME-6"
    assert awaited(played) == ["Ben roll"]
    assert pulls_and_time(go(played, *ROLLS[1:])) == (1, 1)


def test_under_pull_after_action_one_action_and_its_advance_finish_first():
    played = go(planet(options="pull-after-action"), "table time 2")
    assert played.state["time"] == 8
    assert played.then("Ann end").broken == ["UK-TIME-3"]
    played = go(played, f"Ann move {G}")
    assert played.then(f"Ann move {H}").broken == ["UK-TIME-3"]
    assert standing(go(played, f"Ann {NORTH}")) == (D, 0)
