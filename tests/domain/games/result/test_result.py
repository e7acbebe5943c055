import pytest

from tests.playing import attempt, play

HEADER = "game: result\nname: Azul\nplayers: Ann, Ben, Cy"
SCORES = "Ann score 12\nBen score 30\nCy score 12"


def places(played):
    return [row["place"] for row in played.state["players"].values()]


def test_the_highest_score_wins_and_equal_scores_share_a_place():
    played = play(HEADER, SCORES, "table finish")
    assert (played.state["winners"], places(played)) == (["Ben"], [2, 1, 2])
    assert played.said[-1] == "Ben wins (RS-WIN-3)"


def test_the_lowest_score_can_win():
    played = play(HEADER, "options: lowest-wins", SCORES, "table finish")
    assert (played.state["winners"], places(played)) == (["Ann", "Cy"], [1, 3, 1])


def test_a_named_winner_beats_the_scores():
    played = play(HEADER, SCORES, "Cy win", "table finish")
    assert (played.state["winners"], places(played)) == (["Cy"], [3, 2, 1])


def test_written_places_beat_the_scores():
    played = play(HEADER, SCORES, "Ann place 1\nBen place 2\nCy place 3", "table finish")
    assert (played.state["winners"], places(played)) == (["Ann"], [1, 2, 3])


def test_a_second_place_alone_names_no_winner():
    assert play(HEADER, "Ann place 2", "table finish").state["winners"] == []


def test_a_team_adds_its_scores_and_wins_together():
    played = play(HEADER, "Ann team Red\nCy team red\nAnn score 20\nCy score 11\nBen score 30")
    played = played.then("table finish")
    assert (played.state["winners"], places(played)) == (["Ann", "Cy"], [1, 2, 1])
    assert played.referee.plays(played.report.table)[0].mode == "team"


@pytest.mark.parametrize(("lines", "winners"), [("Ben win", ["Ann", "Ben", "Cy"]), (SCORES, [])])
def test_a_co_op_game_is_won_or_lost_by_all(lines, winners):
    assert play(HEADER, "options: co-op", lines, "table finish").state["winners"] == winners


@pytest.mark.parametrize(
    ("word", "winners"),
    [("all", ["Ann", "Ben", "Cy"]), ("none", []), ("named", ["Ann"]), ("unknown", [])],
)
def test_the_table_can_override_the_working_out(word, winners):
    played = play(HEADER, "Ann team X\nBen team X\nAnn win", f"table finish winners={word}")
    assert played.state["winners"] == winners


def test_a_play_may_have_no_players_and_no_known_winner():
    played = play("game: result", "table finish")
    assert played.state["status"] == "finished"
    assert not played.referee.plays(played.report.table)[0].decided


def test_turn_order_runs_clockwise_from_whoever_started():
    played = play(HEADER, "Cy start", "table finish")
    assert [p.order for p in played.referee.plays(played.report.table)[0].placings] == [2, 3, 1]


def test_a_second_score_is_a_finding_and_replaces_the_first_when_waived():
    assert attempt(HEADER, "Ann score 1\nAnn score 2").broken == ["RS-SHEET-1"]
    played = play(HEADER, "Ann score 1\nAnn score 2,5 waive=RS-SHEET-1")
    assert played.state["players"]["Ann"]["score"] == 2.5


def test_nothing_follows_the_finish():
    assert attempt(HEADER, "table finish", "Ann win").broken == ["RS-END-1"]


def test_a_player_who_gave_up_their_seat_has_no_result():
    played = attempt("""
        game: moonsaga
        players: Ann, Ben
        options: allow-substitutes
        table substitute Ben Di
        table stop
        Di score 3
        Ben score 4
    """)
    assert [(finding.line, finding.rule) for finding in played.findings] == [(7, "RS-SHEET-2")]


def test_a_second_score_is_told_the_first():
    (finding,) = attempt(HEADER, "Ann score 1", "Ann score 2").findings
    assert finding.message.startswith("Ann has already scored 1.")
