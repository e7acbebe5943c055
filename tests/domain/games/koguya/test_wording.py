import pytest

from tests.domain.games.koguya.planet import (
    EAST,
    RESIST,
    SOUTH,
    D,
    E,
    G,
    go,
    header,
    planet,
    pulling,
    standing,
)
from tests.playing import attempt


def test_the_header_may_leave_out_the_direction_that_the_booklet_gives():
    played = go(pulling(pull="2=north, 5=east, 6=west"), f"Ann {SOUTH}")
    assert standing(played) == (G, 0)


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("2=north, 5=east", "gives no direction for 6"),
        ("2=north, 4=east, 6=west", "No direction belongs to 4"),
        ("2=south, 5=east, 6=west", "2 and 3 share the direction south"),
    ],
)
def test_a_wrong_vine_pull_card_is_told_which_total_is_at_fault(card, said):
    assert said in attempt(header(pull=card)).findings[0].message


@pytest.mark.parametrize(("roll", "start"), [(RESIST, D), (EAST, E)])
def test_picking_the_starting_node_is_called_that(roll, start):
    (finding,) = pulling().then(f"Ann {roll}", f"Ann place {start}").findings
    assert "is the starting node; pick one 2 away" in finding.message


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Ann stay", "Ann has no placement to decline"),
        ("LUNA roll 1 2", "`luna` is not a player, so cannot `roll`"),
        ("luna 0,1", "say who does it"),
    ],
)
def test_a_line_that_nobody_awaits_is_told_why(line, said):
    assert said in planet().then(line).findings[0].message
