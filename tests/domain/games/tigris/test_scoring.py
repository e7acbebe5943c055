import pytest

from tests.domain.games.tigris.positions import REFEREE, position

MONUMENT = """
       A  B  C  D
    5  Ak r  #  #
    6  .  .  #  #
"""
BUILT = {"red-black": "C5"}


@pytest.mark.parametrize("board", ["standard", "advanced"])
def test_two_treasures_end_the_game_once_the_turn_is_played_out(board):
    start = position("F G H\n3 r* . r*", far_treasures=("K11",), board=board)
    down_to_two = start.play("Ann leader trader G3\nAnn treasure F3")
    assert down_to_two.state["status"] == "playing"
    ended = down_to_two.play("Ann tile market G2")
    assert (ended.state["status"], ended.awaited) == ("finished", [])
    assert ended.points("Ann") == {"green": 1, "treasure": 1}
    assert ended.refusal("Ben pass") == "TE-END-1"


def test_drawing_the_last_tile_does_not_end_the_game_but_a_failed_draw_does():
    emptied = position(MONUMENT, monuments=BUILT, bag=1).play("Ann tile red K5\nAnn pass\nBen pass")
    assert (emptied.state["bag"], emptied.state["status"]) == (0, "playing")
    ended = emptied.play("Ann tile red K6\nAnn pass")
    assert "The game ends, as Ann must draw from an empty bag (TE-END-2)" in ended.said
    assert ended.points("Ann") == {"black": 2}
    assert ended.refusal("Ben pass") == "TE-END-2"


def test_a_swap_that_the_bag_cannot_meet_ends_the_game_with_no_monument_points():
    ended = position(MONUMENT, monuments=BUILT, bag=2).play("Ann swap 3")
    assert (ended.state["status"], ended.points("Ann")) == ("finished", {})
    assert ended.player("Ann")["tiles"] == 5


def finish(*holdings):
    dynasties = [{"points": held[:4], "treasures": sum(held[4:])} for held in holdings]
    return position("A\n1 .", players=len(holdings), dynasties=dynasties, bag=0).play("Ann swap 1")


def test_treasures_go_one_at_a_time_to_the_weakest_colour():
    ended = finish((2, 9, 3, 9, 3), (3, 30, 30, 30))
    assert [ended.player(name)["score"] for name in ended.names] == [4, 3]
    assert ended.state["winners"] == ["Ann"]


@pytest.mark.parametrize(
    ("ben", "colour"),
    [
        ((6, 4, 6, 6), "second weakest"),
        ((6, 4, 6, 5), "third weakest"),
        ((9, 4, 5, 5), "strongest"),
    ],
)
def test_a_tie_goes_to_the_next_weakest_colour(ben, colour):
    assert finish((4, 5, 5, 8), ben).said[-1] == f"Ben wins on the {colour} colour (TE-END-5)"


def test_players_equal_in_all_four_colours_share_a_place_and_the_next_is_left_out():
    ended = finish((3, 5, 5, 8, 1), (3, 9, 9, 9), (8, 4, 5, 5))
    assert ended.state["winners"] == ["Ann", "Cy"]
    (play,) = REFEREE.plays(ended.table)
    assert [(p.place, p.score, p.won) for p in play.placings] == [
        (1, 4, True),
        (3, 3, False),
        (1, 4, True),
    ]
