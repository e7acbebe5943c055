"""Board cards, abilities and Bonus Cards."""

import pytest

from tests.domain.games.moonsaga.campaigns import column, example, game, header, scores
from tests.playing import attempt, play

BEGUN = header(2) + "\ntable begin wayfarers"
THREE = "table offer W1 A\ntable offer W2 B\nAnn claim W3 C"


def test_an_offered_card_is_claimed_by_its_label_in_any_case():
    played = play(BEGUN, 'table offer W1 A B ability="Add 1 to white dice"', "Ben claim w1")
    assert column(played, "faceup") == [[], ["W1"]]
    assert played.state["board"] == []
    assert played.state["faces"]["W1"]["ability"] == "Add 1 to white dice"


def test_one_player_may_take_all_three_even_after_some_scores():
    played = play(BEGUN, THREE, "Ann score 50", "Ann claim W2 B", "Ann claim W1")
    assert column(played, "faceup")[0] == ["W3", "W2", "W1"]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("Ann claim W1 A\nBen claim W1", "MS-GOAL-2"),
        (THREE + "\nBen claim W4 A", "MS-GOAL-3"),
        (THREE + "\ntable offer W4 A", "MS-GOAL-3"),
        (f"{THREE}\n{scores(9, 8)}\ntable begin scholars\nBen claim W1", "MS-GOAL-3"),
        ("Ann claim W1", "MS-GOAL-5"),
        ("Ann claim W1 A B C", "MS-GOAL-5"),
        ("table offer W1 A B\nAnn claim W1 C", "MS-GOAL-5"),
        (
            f"{scores(9, 8)}\n{game('scholars', 9, 8)}\ntable begin inventors\n"
            "Ann claim I1 A ability=Fly",
            "MS-GOAL-5",
        ),
        (scores(9, 8) + "\nBen claim W1 A", "MS-GOAL-8"),
    ],
)
def test_an_illegal_card_is_a_finding_that_can_be_waived(lines, rule):
    assert attempt(BEGUN, lines).broken == [rule]
    assert len(play(BEGUN, f"{lines} waive={rule}").findings) == 1


@pytest.mark.parametrize(
    ("record", "rule"),
    [
        (header() + "\nAnn claim W1 A", "MS-GOAL-3"),
        (BEGUN + "\nAnn claim W1 A\nAnn claim W1", "MS-GOAL-2"),
        (BEGUN + "\ntable offer W1 A\ntable offer w1 B", "MS-GOAL-3"),
        (f"{BEGUN}\n{scores(9, 8)}\ntable offer S1 A", "MS-GOAL-3"),
        (example() + "Cy claim I3 C", "MS-GOAL-8"),
    ],
)
def test_a_card_that_cannot_exist_is_refused(record, rule):
    assert attempt(f"{record} waive={rule}").broken == [rule]


def test_a_card_taken_from_its_owner_as_played_changes_hands():
    played = play(BEGUN, "Ann claim W1 A", "Ben claim W1 waive=MS-GOAL-2")
    assert column(played, "faceup") == [[], ["W1"]]


def test_unclaimed_cards_leave_with_their_game():
    played = play(BEGUN, THREE, scores(9, 8))
    assert played.state["board"] == []
    assert "2 unclaimed board cards (W1, W2) leave the campaign (MS-GOAL-4)" in played.said


def test_an_ability_works_in_the_next_game_only():
    played = play(BEGUN, "Ann claim W1 A")
    assert column(played, "abilities") == [[], []]
    played = played.then(scores(9, 8), "table begin scholars", "Ben claim S1 B")
    assert column(played, "abilities") == [["W1"], []]
    played = played.then(scores(9, 8), "table begin inventors", "Ben claim I1 C")
    assert column(played, "abilities") == [[], ["S1"]]
    assert column(played, "trinkets")[0]["A"] == 1


def test_one_card_can_bring_two_bonus_cards():
    before = play(BEGUN, "Ben claim W1 A B", "Ben claim W2 A B")
    after = before.then("Ben claim W3 A B")
    assert (column(before, "cards")[1], column(after, "cards")[1]) == (2, 5)
    assert column(after, "bonus")[1] == ["A", "B"]
    assert column(after, "trinkets")[1] == {"A": 3, "B": 3, "C": 0}


def test_a_bonus_card_is_won_once():
    played = play(
        BEGUN,
        "Ann claim W1 A A\nBen claim W2 A A\nAnn claim W3 A",
        scores(9, 8),
        "table begin scholars\nBen claim S1 A\nAnn claim S2 A",
    )
    assert column(played, "bonus") == [["A"], []]
    assert "Ben has three A trinkets, but Ann already has Bonus Card A (MS-BONUS-2)" in played.said
