import pytest

from tests.domain.games.tigris.positions import position

KINGDOM = """
       A  B  C  D  E  F  G
    5  Bk r  Ag .  .  r  Br
    6  .  .  .  .  .  .  .
"""


def test_the_point_goes_to_the_leader_of_the_colour_whoever_lays_the_tile():
    played = position(KINGDOM).play("Ann pass\nBen tile market D5")
    assert (played.points("Ann"), played.points("Ben")) == ({"green": 1}, {})


def test_the_king_stands_in_for_a_missing_leader_and_earns_the_tiles_colour():
    played = position(KINGDOM).play("Ann tile farm B4")
    assert played.said[1] == "Ben gains 1 blue, as the king of a kingdom with no farmer (TE-TILE-5)"
    assert (played.points("Ann"), played.points("Ben")) == ({}, {"blue": 1})


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        ("Ann tile market K5", "the market joins no kingdom"),
        ("Ann tile market H5", "the kingdom has no trader and no king"),
    ],
)
def test_nobody_scores_without_a_leader_to_pay(lines, why):
    played = position(KINGDOM).play(lines)
    assert played.said[1] == f"Nobody scores, as {why} (TE-TILE-6)"
    assert played.points("Ann") == played.points("Ben") == {}


def test_a_tile_that_merges_two_kingdoms_in_peace_scores_nothing():
    played = position(KINGDOM).play("Ann tile market D5\nAnn tile market E5")
    assert played.points("Ann") == {"green": 1}
    assert played.state["kingdoms"][4][:7] == "a" * 7
    assert played.state["unification"] is None


@pytest.mark.parametrize(("tile", "at", "letter"), [("farm", "D5", "b"), ("temple", "B4", "r")])
def test_a_tile_on_the_wrong_ground_is_a_breach_and_scores_if_it_stands(tile, at, letter):
    start = position(KINGDOM)
    assert start.attempt(f"Ann tile {tile} {at}").broken == ["TE-TILE-2"]
    stood = start.play(f"Ann tile {tile} {at} waive=TE-TILE-2")
    assert (stood.at(at), sum(stood.points("Ben").values())) == (letter, 1)


def test_farms_are_offered_the_river_and_the_others_the_empty_land():
    start = position(KINGDOM)
    assert len(start.spaces("tile", "blue")) == 41
    assert len(start.spaces("tile", "red")) == 176 - 41 - 5 - 3


def test_a_tile_cannot_go_on_another_piece():
    assert position(KINGDOM).refusal("Ann tile market B5") == "TE-TILE-1"


THREE_KINGDOMS = """
       F  G  H  I  J
    3  .  .  Ck .  .
    4  .  .  r  .  .
    5  Ak r  .  r  Bk
"""


def test_a_tile_may_not_connect_three_kingdoms():
    start = position(THREE_KINGDOMS, players=3)
    assert "H5" not in start.spaces("tile", "green")
    assert start.attempt("Ann tile market H5").broken == ["TE-TILE-3"]


def test_if_it_stands_the_wars_go_on_until_one_leader_of_the_colour_is_left():
    played = position(THREE_KINGDOMS, players=3).play("""
        Ann tile market H5 waive=TE-TILE-3
        Ann commit 0
        Ben commit 0
        Ben commit 1
        Cy commit 0
    """)
    assert [played.leaders(name) for name in played.names] == [{}, {"black": "J5"}, {}]
    assert played.state["unification"] is None
