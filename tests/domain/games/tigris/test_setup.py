from random import Random

import pytest

from campaign_ledger.domain.contract import Setup
from campaign_ledger.domain.games.tigris import RULESET
from tests.playing import attempt, play

HEADER = "game: tigris\nplayers: Ann, Ben"
BAG = "rrbggk" + "kkkbbr" + "r" * 44 + "b" * 33 + "g" * 28 + "k" * 26


@pytest.mark.parametrize(
    ("board", "river", "temples", "borders", "bag"),
    [
        ("standard", 41, 10, {"B2", "P2", "B8", "O9"}, 143),
        ("advanced", 39, 14, {"B3", "P6", "A8", "E10", "J11", "O11"}, 139),
    ],
)
def test_each_board_starts_as_printed(board, river, temples, borders, bag):
    state = play(HEADER, f"board: {board}").state
    grid = "".join(state["grid"])
    assert (len(grid), grid.count("~"), grid.count("r")) == (176, river, temples)
    assert len(state["treasures"]) == temples
    assert borders == {
        f"{column}{row}"
        for row, marks in enumerate(state["terrain"], 1)
        for column, mark in zip("ABCDEFGHIJKLMNOP", marks, strict=True)
        if mark == "B"
    }
    assert state["bag"] == bag - 12


def test_the_first_listed_player_starts_with_six_unknown_tiles_and_two_catastrophes():
    state = play(HEADER).state
    assert {step["actor"] for step in state["awaiting"]} == {"Ann"}
    ben = state["players"]["Ben"]
    assert (ben["hand"], ben["tiles"], ben["catastrophes"], ben["leaders"]) == (None, 6, 2, {})


def test_starting_hands_are_the_first_tiles_of_the_bag():
    players = play(HEADER, f"bag: {BAG}").state["players"]
    assert (players["Ann"]["hand"], players["Ben"]["hand"]) == ("rrbggk", "rbbkkk")


def test_a_bag_may_be_typed_in_capitals_and_in_groups():
    typed = ", ".join(BAG[start : start + 6].upper() for start in range(0, len(BAG), 6))
    assert play(HEADER, f"bag: {typed}").state == play(HEADER, f"bag: {BAG}").state


@pytest.mark.parametrize("players", ["Ann", "Ann, Ben, Cy, Di, Ed"])
def test_two_to_four_play(players):
    assert attempt("game: tigris", f"players: {players}").broken == ["TE-SETUP-1"]


def test_a_bag_with_the_wrong_tiles_is_refused_with_both_counts():
    (finding,) = attempt(HEADER, f"bag: {BAG[:-1]}g").findings
    assert (finding.rule, finding.line) == ("TE-SETUP-2", 3)
    assert "31 markets and 29 settlements" in finding.message
    assert "30 markets and 30 settlements" in finding.message


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("bag: rrxb", "tile 3 of the bag"),
        ("board: advnced", "did you mean `advanced`"),
        ("Ann tile market Q1", "column A to P"),
        ("Ann tile market A12", "row 1 to 11"),
        ("Ann leader kign F2", "did you mean `king`"),
        ("Ann monument red-red A1", "not known"),
    ],
)
def test_a_slip_of_the_thumb_is_a_syntax_error_with_advice(line, advice):
    (finding,) = attempt(HEADER, line).findings
    assert finding.rule == "SYNTAX"
    assert advice in finding.message


def test_a_colour_and_the_names_of_its_tile_and_leader_are_interchangeable():
    names = ("black", "Settlement", "KING")
    first, *others = (play(HEADER, f"Ann leader {n} f2", f"Ann tile {n} g2").state for n in names)
    assert first["players"]["Ann"]["points"]["black"] == 1
    assert others == [first, first]


@pytest.mark.parametrize("board", ["standard", "advanced"])
def test_a_dealt_bag_is_a_legal_header_in_shuffled_order(board):
    bags = [RULESET.deal(Setup(2, (), {"board": board}), Random(n).shuffle)["bag"] for n in (1, 2)]
    assert bags[0] != bags[1]
    assert play(HEADER, f"board: {board}", f"bag: {bags[0]}").state["players"]["Ann"]["hand"]
