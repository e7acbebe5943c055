import pytest

from tests.domain.games.tigris.positions import position
from tests.playing import attempt, play

KNOWN = position(
    "A\n1 .",
    hands_known=True,
    dynasties=[{"hand": "rrbggg"}, {"hand": "kkkkkk"}],
    bag=6,
    bag_order="kbrggk",
)
UNKNOWN = position("A\n1 .")


def test_a_swap_draws_at_once_and_the_new_tiles_can_be_played():
    swapped = KNOWN.play("Ann swap red, red")
    assert (swapped.player("Ann")["hand"], swapped.state["bag"]) == ("bbgggk", 4)
    assert swapped.play("Ann tile settlement A1").player("Ann")["hand"] == "rbbggg"


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("Ann tile settlement A1", "TE-TILE-1"),
        ("Ann swap blue blue", "TE-SWAP-1"),
        ("Ann swap 2", "TE-SWAP-1"),
        ("Ann swap red 2", "TE-SWAP-1"),
        ("Ann swap 0", "TE-SWAP-2"),
        ("Ann swap", "TE-SWAP-2"),
    ],
)
def test_with_known_hands_every_tile_is_checked(line, rule):
    assert KNOWN.attempt(line).broken == [rule]


def test_only_the_colours_in_a_known_hand_are_offered():
    assert [choice["colour"] for choice in KNOWN.choices("tile")] == [["red"], ["blue"], ["green"]]
    assert KNOWN.choices("swap") == [{"tiles": ["red", "red", "blue", "green", "green", "green"]}]


def test_after_a_waived_tile_only_the_size_of_that_hand_is_trusted():
    played = KNOWN.play("Ann tile black A1 waive=TE-TILE-1\nAnn tile black B1")
    ann = played.player("Ann")
    assert (ann["hand"], ann["tiles"], played.state["bag"]) == (None, 6, 4)
    assert played.attempt("Ben tile red C1").broken == ["TE-TILE-1"]


def test_with_unknown_hands_only_sizes_are_checked():
    swapped = UNKNOWN.play("Ann swap 6\nAnn swap blue blue")
    assert (swapped.player("Ann")["tiles"], swapped.state["bag"]) == (6, 131 - 8)
    assert UNKNOWN.attempt("Ann tile red A1\nAnn swap 6").broken == ["TE-SWAP-1"]


def test_a_thirty_first_market_is_caught_without_knowing_any_hand():
    spaces = [f"{column}{row}" for row in (5, 6, 10) for column in "ABCDEGHIJKLM"]
    scattered = [at for at in spaces if not (at[1] == "6" and at[0] in "BDHJL")][:31]
    lines = [f"{('Ann', 'Ben')[n // 2 % 2]} tile market {at}" for n, at in enumerate(scattered)]
    header = "game: tigris\nplayers: Ann, Ben"
    play(header, *lines[:30])
    (finding,) = attempt(header, *lines).findings
    assert finding.rule == "TE-SETUP-1"
    assert finding.message.startswith("That makes 31 markets, and the game has 30")


def test_committed_and_named_tiles_count_towards_a_colours_number():
    start = position("B C D E F G H\n5 r Ag g . g Bg r", shown=(10, 0, 26, 0))
    war = start.play("Ann swap green\nAnn tile temple E5\nAnn commit 2")
    assert war.choices("commit") == [{"count": [0, 1]}]
    assert war.attempt("Ben commit 2").broken == ["TE-SETUP-1"]
    assert war.play("Ben commit 1").spaces("tile", "green") == set()
