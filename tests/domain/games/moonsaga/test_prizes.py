"""Victories, prize cards, the flip and the token."""

import pytest

from tests.domain.games.moonsaga.campaigns import awaited, column, game, header
from tests.playing import attempt, play

MAJOR = game("wayfarers", 80, 65, 60)
MINOR = game("wayfarers", 80, 66, 60)
FOUR_TO_INVENTORS = "\n".join(
    [
        header(4),
        game("wayfarers", 4, 3, 2, 1),
        "Cy token A",
        game("scholars", 4, 3, 2, 1),
        "Cy token B",
    ]
)
TWO_A_EACH = game("wayfarers", 70, 65, 60, claims=("Ann claim W1 A A", "Cy claim W2 A A"))


def test_a_lead_of_15_is_major_and_the_flip_comes_before_the_token():
    scored = play(header(), MAJOR)
    assert (scored.state["games"][0]["victory"], awaited(scored)) == ("major", ["Ann flip"])
    flipped = scored.then("Ann flip W5 A")
    assert column(flipped, "faceup") == [["W5"], [], []]
    assert column(flipped, "facedown") == [1, 1, 0]
    assert awaited(flipped) == ["Cy token"]


def test_a_lead_of_14_is_minor_and_both_cards_stay_facedown():
    scored = play(header(), MINOR)
    assert (scored.state["games"][0]["victory"], awaited(scored)) == ("minor", ["Cy token"])
    assert column(scored, "facedown") == [2, 1, 0]


def test_two_players_get_a_token_only_from_a_major_victory_in_inventors():
    scholars = play(header(2), game("wayfarers", 9, 8), game("scholars", 62, 70))
    assert (column(scholars, "facedown"), awaited(scholars)) == ([2 + 1, 1 + 2], ["table begin"])
    assert scholars.then("Ann token A").broken == ["MS-VICTORY-5"]
    inventors = scholars.then(game("inventors", 90, 110))
    assert (column(inventors, "facedown"), awaited(inventors)) == ([3, 3 + 3], ["Ann token"])
    [step] = inventors.referee.awaiting(inventors.report.table)
    assert inventors.referee.choices(inventors.report.table, step) == [{"trinket": [0, 1, 2]}]


@pytest.mark.parametrize(
    ("best", "gained", "picker"), [(100, [2, 1, 0, 0], "Cy"), (101, [3, 0, 0, 0], "Ben")]
)
def test_a_major_victory_in_inventors_takes_all_three_cards(best, gained, picker):
    before = play(FOUR_TO_INVENTORS)
    after = play(before.text, game("inventors", best, 86, 80, 70))
    counts = zip(column(after, "facedown"), column(before, "facedown"), strict=True)
    assert [new - old for new, old in counts] == gained
    assert awaited(after) == [f"{picker} token"]
    assert after.then("Di token C").broken == ["MS-VICTORY-5"]


def test_the_flip_beats_the_token_to_a_bonus_card():
    lines = (TWO_A_EACH, "Cy token B", game("scholars", 80, 60, 50), "Ann flip S5 A", "Cy token A")
    played = play(header(), *lines, "table begin inventors")
    assert column(played, "bonus") == [["A"], [], []]
    assert column(played, "tokens")[2] == ["B", "A"]
    assert column(played, "abilities") == [["S5"], [], []]
    house = play(header(3, "flip-no-ability"), *lines, "table begin inventors")
    assert (column(house, "bonus")[0], column(house, "abilities")[0]) == (["A"], [])


def test_facedown_cards_give_nothing_so_the_token_brings_the_bonus_card():
    played = play(header(), TWO_A_EACH, "Cy token B", game("scholars", 74, 60, 50), "Cy token A")
    assert column(played, "bonus") == [[], [], ["A"]]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ((MINOR, "Ann flip W5 A"), "MS-FACE-1"),
        ((MAJOR, "Ann flip W5 A", "Ann flip W6 B"), "MS-FACE-1"),
        ((MAJOR, "Ben flip W5 A"), "MS-VICTORY-2"),
        ((MAJOR, "Cy token A"), "MS-VICTORY-6"),
        ((MAJOR, "Ann flip W5 A", "Ben token A"), "MS-VICTORY-2"),
        ((MINOR, "Ben token A"), "MS-VICTORY-4"),
        (("table begin wayfarers", "Cy token A"), "MS-VICTORY-6"),
        ((MINOR, "Cy token A", "Cy token B"), "MS-VICTORY-8"),
        ((MINOR, "table begin scholars"), "MS-VICTORY-8"),
        ((MINOR, "Cy token A", game("scholars", 9, 7, 8), "Ben token A"), "MS-VICTORY-7"),
    ],
)
def test_an_illegal_prize_is_a_finding_that_can_be_waived(lines, rule):
    assert attempt(header(), *lines).broken == [rule]
    assert len(play(header(), "\n".join(lines) + f" waive={rule}").findings) == 1


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (("Cy token A",), "MS-VICTORY-6"),
        (("table begin wayfarers", "Ann flip W5 A"), "MS-FACE-1"),
        ((game("wayfarers", 80, 9, 8, claims=["table offer W1 A"]), "Ann flip W1 A"), "MS-SETUP-2"),
        ((game("wayfarers", 80, 9, 8, claims=["Ben claim W1 A"]), "Ann flip W1 A"), "MS-GOAL-2"),
        ((MINOR, "Cy token A", game("scholars", 9, 8, 7), "Cy token A"), "MS-VICTORY-7"),
    ],
)
def test_a_prize_that_cannot_exist_is_refused(lines, rule):
    assert attempt(header(), "\n".join(lines) + f" waive={rule}").broken == [rule]


def test_nothing_is_flipped_after_inventors():
    scored = play(FOUR_TO_INVENTORS, game("inventors", 101, 86, 80, 70))
    assert scored.then("Ann flip I5 A").broken == ["MS-FACE-1"]
    assert scored.then("Ben token C", "Ann flip I5 A").broken == ["MS-FACE-1"]


def test_a_forgotten_flip_and_token_are_skipped():
    played = play(header(), MAJOR, "Ann skip", "Cy skip")
    assert [finding.rule for finding in played.findings] == ["MS-VICTORY-2", "MS-VICTORY-8"]
    assert (column(played, "facedown"), awaited(played)) == ([2, 1, 0], ["table begin"])


def test_a_missed_flip_can_be_made_up_later_as_played():
    played = play(
        header(2),
        game("wayfarers", 80, 65),
        "Ann skip",
        game("scholars", 9, 8),
        "Ann flip W5 A waive=MS-FACE-1",
    )
    assert played.state["faces"]["W5"]["game"] == "wayfarers"
    assert column(played, "facedown") == [3, 2]


def test_with_no_token_left_third_place_gets_nothing():
    extra = "Cy token B waive=MS-VICTORY-8\nCy token C waive=MS-VICTORY-8"
    played = play(header(), MINOR, "Cy token A", extra, game("scholars", 9, 8, 7))
    assert awaited(played) == ["table begin"]
    assert played.said[-1].startswith("Cy gets nothing for third place: no Trinket Token is left")
