"""Scores, ties and places."""

import pytest

from tests.domain.games.moonsaga.campaigns import awaited, game, header, scores
from tests.playing import attempt, play

TWO_GAMES = f"{game('wayfarers', 9, 8)}\n{game('scholars', 9, 8)}"


def places(played):
    return played.state["games"][-1]["places"]


@pytest.mark.parametrize(
    ("before", "rule"),
    [
        ("table begin wayfarers", "MS-SCORE-1"),
        (game("wayfarers", 9, 8) + "\ntable begin scholars", "MS-SCORE-2"),
        (TWO_GAMES + "\ntable begin inventors", "MS-SCORE-3"),
    ],
)
def test_score_lines_must_add_up(before, rule):
    begun = play(header(2), before)
    assert begun.then("Ann score 50 guilds=6 cards=46 debts=-2").broken == []
    wrong = begun.then("Ann score 50 guilds=6 cards=45")
    assert wrong.broken == [rule]
    assert "add up to 51, not 50" in wrong.findings[0].message


def test_a_player_scores_once_and_only_during_a_game():
    assert attempt(header(2), "Ann score 1").broken == ["MS-SCORE-1"]
    assert attempt(header(2), game("wayfarers", 9), "Ann score 1").broken == ["MS-SCORE-1"]
    settled = play(header(2), game("wayfarers", 9, 8))
    assert settled.then("Ben score 10 waive=MS-SCORE-1").broken == ["MS-SCORE-1"]


def test_a_score_cannot_be_skipped():
    assert attempt(header(2), game("wayfarers", 9), "Ben skip").broken == ["MS-RANK-1"]


def test_a_wayfarers_tie_goes_by_influence():
    tied = play(header(), game("wayfarers", 72, 72, 60))
    assert (awaited(tied), places(tied)) == (["Ann tiebreak", "Ben tiebreak"], [])
    played = play(tied.text, "Ann tiebreak 3 2\nBen tiebreak 3 1 4", "Cy token A")
    assert places(played) == ["Ann", "Ben", "Cy"]
    assert played.state["games"][0]["victory"] == "minor"
    assert played.state["next"]["first"] == "Ann"
    assert "Ann places above Ben: more yellow influence, 2 to 1 (MS-RANK-2)" in played.said


def test_of_players_still_level_the_later_in_turn_order_places_higher():
    played = play(
        header(),
        game("wayfarers", 50, 55, 60),
        "Ann token A",
        game("scholars", 60, 50, 60),
        "Cy tiebreak 4 0\nAnn tiebreak 4",
    )
    assert played.state["games"][1]["order"] == ["Cy", "Ann", "Ben"]
    assert places(played) == ["Ann", "Cy", "Ben"]
    assert "Ann places above Cy: still level, and later in turn order (MS-RANK-5)" in played.said


def test_any_figures_settle_an_inventors_tie():
    tied = play(header(2), TWO_GAMES, game("inventors", 90, 90))
    assert places(tied.then("Ann tiebreak 0 0 0 1", "Ben tiebreak")) == ["Ann", "Ben"]


def test_two_ties_in_one_game_are_settled_apart():
    played = play(
        header(4),
        game("wayfarers", 50, 70, 50, 70),
        "Ann tiebreak 9\nBen tiebreak 1\nCy tiebreak 8\nDi tiebreak 0",
    )
    assert places(played) == ["Ben", "Di", "Ann", "Cy"]


def test_with_seat_breaks_ties_no_figures_are_awaited():
    played = play(header(2, "seat-breaks-ties"), game("wayfarers", 72, 72))
    assert places(played) == ["Ben", "Ann"]
    assert played.then("Ann tiebreak 3").broken == ["MS-RANK-4"]


def test_skipped_figures_count_as_nothing():
    played = play(header(2), game("wayfarers", 72, 72), "Ben skip", "Ann tiebreak 1")
    assert places(played) == ["Ann", "Ben"]
    assert [(f.rule, f.waived) for f in played.findings] == [("MS-RANK-1", True)]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("Ann tiebreak 1", "MS-RANK-1"),
        (scores(7, 7, 5) + "\nCy tiebreak 1", "MS-RANK-1"),
        (scores(7, 7, 5) + "\nAnn tiebreak 1\nBen tiebreak 2\nAnn tiebreak 3", "MS-RANK-1"),
        (scores(7, 7, 5) + "\nAnn tiebreak 1\nAnn tiebreak 2", "MS-RANK-2"),
        (scores(7, 7, 5) + "\nAnn tiebreak 1 2 3 4", "MS-RANK-2"),
    ],
)
def test_figures_that_are_not_called_for_are_a_finding(lines, rule):
    assert attempt(header(), "table begin wayfarers", lines).broken == [rule]
