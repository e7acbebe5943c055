"""The solo diary."""

import pytest

from tests.domain.games.moonsaga.campaigns import awaited, example, header
from tests.playing import attempt, play

VP = "won score=62 opponent=55"
FIRST = f"Ann chapter 1 {VP}\nAnn branch Upstream"


def test_the_example_has_six_chapters_each_game_plain_and_then_expanded():
    played = play(example("moonsaga-solo"))
    chapters = played.state["chapters"]
    games = ["wayfarers"] * 2 + ["scholars"] * 2 + ["inventors"] * 2
    assert [chapter["game"] for chapter in chapters] == games
    assert [chapter["expansion"] for chapter in chapters] == [False, True] * 3
    assert (chapters[1]["score"], chapters[1]["opponent"]) == (68, 74)
    assert chapters[1]["branch"] == "Wait for the caravan"
    assert (played.state["status"], played.state["winners"]) == ("finished", ["Di"])
    plays = played.referee.plays(played.report.table)
    assert [(p.mode, p.placings[0].won) for p in plays[:2]] == [("solo", True), ("solo", False)]
    assert played.then("Di ending lost").broken == ["MS-SOLO-1"]


def test_a_lost_story_has_no_winner():
    played = play(example("moonsaga-solo").replace("ending won", "ending lost"))
    assert (played.state["status"], played.state["winners"]) == ("finished", [])


def test_a_branch_is_awaited_between_chapters_and_can_be_skipped():
    played = play(header(1), f"Ann chapter 1 {VP}")
    assert awaited(played) == ["Ann branch"]
    assert awaited(played.then("Ann skip")) == ["Ann chapter"]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (f"Ann chapter 2 {VP}", "MS-SOLO-1"),
        (f"Ann chapter 1 {VP}\nAnn chapter 2 {VP}", "MS-SOLO-1"),
        (f"{FIRST}\nAnn branch Downstream", "MS-SOLO-1"),
        (f"{FIRST}\nAnn ending lost", "MS-SOLO-1"),
        (f"{FIRST}\nAnn chapter 2 {VP} expansion=no", "MS-SOLO-2"),
        (f"Ann chapter 1 {VP} game=scholars", "MS-SOLO-3"),
        (f"{FIRST}\nAnn chapter 1 {VP}", "MS-SOLO-4"),
    ],
)
def test_a_departure_from_the_chapters_is_a_finding_that_can_be_waived(lines, rule):
    assert attempt(header(1), lines).broken == [rule]
    assert len(play(header(1), f"{lines} waive={rule}").findings) == 1


@pytest.mark.parametrize(
    ("players", "line", "rule"),
    [
        (1, f"Ann chapter 7 {VP}", "MS-SOLO-1"),
        (1, "Ann branch Upstream", "MS-SOLO-1"),
        (1, "Ann skip", "MS-SOLO-1"),
        (1, "table begin wayfarers", "MS-SOLO-4"),
        (2, f"Ann chapter 1 {VP}", "MS-SOLO-1"),
    ],
)
def test_a_line_with_no_place_in_the_diary_is_refused(players, line, rule):
    assert attempt(header(players), f"{line} waive={rule}").broken == [rule]
