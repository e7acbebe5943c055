from datetime import datetime

import pytest

from campaign_ledger.infra.importers import Ambiguous, is_play_log
from tests.infra.importers.reading import read, reports, summary, workbook

TWO_PLAYS = [
    ("2025-12-31", "Azul", {"Ann": 12, "Zoë": 30}, ["Zoë"]),
    ("2026-01-13", "Azul", {"Ann": 7.5, "Zoë": -2}, ["Ann"]),
]
WIDE = "Date,Game,Ann,Zoë\n2025-12-31,Azul,12,30\n2026-01-13,Azul,7.5,-2\n"
SAME_PLAYS = {
    "wide": WIDE,
    "long": "Date,Game,Player,Score\n2025-12-31,Azul,Ann,12\n2025-12-31,Azul,Zoë,30\n"
    "2026-01-13,Azul,Ann,7.5\n2026-01-13,Azul,Zoë,-2",
    "long with merged cells": "Date,Game,Name,Points\n2025-12-31,Azul,Ann,12\n,,Zoë,30\n"
    "2026-01-13,Azul,Ann,7.5\n,,ZOË,-2",
    "long sorted by player": "game_id,date,game,player,vp\n1,2025-12-31,Azul,Ann,12\n"
    "2,2026-01-13,Azul,Ann,7.5\n1,2025-12-31,Azul,Zoë,30\n2,2026-01-13,Azul,Zoë,-2",
    "by seat": "Date,Game,Player 1,Player 2,Score 1,Score 2\n2025-12-31,Azul,Ann,Zoë,12,30\n"
    "2026-01-13,Azul,Ann,Zoë,7.5,-2",
    "lists": 'Date,Game,Players,Scores\n2025-12-31,Azul,"Ann, Zoë","12, 30"\n'
    "2026-01-13,Azul,Ann & Zoë,7.5/-2",
    "scores in brackets": "Date,Game,Players\n2025-12-31,Azul,Ann (12); Zoë (30)\n"
    "2026-01-13,Azul,Ann (7.5); Zoë (-2)",
    "a column for each play": "Club nights\nPlayer,2025-12-31,2026-01-13,Total\nGame,Azul,Azul\n"
    "Ann,12,7.5,19.5\nZoë,30,-2,28\nCy",
    "a column for each play, games first": "Game,Azul,Azul\n,31 Dec 2025,13 Jan 2026\n"
    "Ann,12,7.5\nZoë,30,-2",
    "a form's questions": WIDE.replace("Date,Game", "Timestamp,Which game?"),
    "German": "Datum;Spiel;Ann;Zoë\r\n31.12.25;Azul;12;30\r\n13.01.26;Azul;7,5;-2\r\n".encode(
        "cp1252"
    ),
    "Excel's Unicode text": WIDE.replace(",", "\t").encode("utf-16"),
    "a title like a header": "Game: Azul\n" + WIDE.replace(",", "\t"),
    "a declared separator": "sep=|\n" + WIDE.replace(",", "|"),
    "untidy": "Game: Azul,,,\n\n DATE , game ,Ann,Zoë,,\n12/31/2025 11:30 PM, Azul ,12,30\n,,,\n"
    "Date,Game,Ann,Zoë\n1/13/2026,Azul, 7.5 ,\u22122\nTotal,,19.5,28\nKept by Ann",
    "other columns": "#,When,Game,Ann's score,Minutes,Zoë's score,Notes\n"
    '1,31 Dec 2025,Azul,12,40,30,"two\nlines"\n2,"Tuesday, January 13, 2026",Azul,7.5,35,-2,',
    "a trailing minus": WIDE.replace(",-2", ",2-"),
    "a minus in brackets": WIDE.replace(",-2", ",(2.00)"),
    "date serials": WIDE.replace("2025-12-31", "46022").replace("2026-01-13", "46035"),
    "a workbook": workbook(
        League=[["Name", "Wins"], ["Ann", 1]],
        Log=[
            ["Our games"],
            [],
            [None, "Date", "Game", "Ann", "Zoë"],
            [None, datetime(2025, 12, 31, 23, 59), "Azul", 12, 30.0],
            [None, datetime(2026, 1, 13), "Azul", 7.5, -2],
        ],
    ),
}


@pytest.mark.parametrize("name", SAME_PLAYS)
def test_the_same_plays_are_read_alike_however_they_are_saved(name):
    data = SAME_PLAYS[name]
    log = read(data)
    assert is_play_log(data.encode() if isinstance(data, str) else data)
    assert summary(log) == TWO_PLAYS


def winners(text, **options):
    return [play[3] for play in summary(read(text, **options))]


def test_identical_rows_are_separate_plays():
    log = read(WIDE + "2025-12-31,Azul,12,30\n")
    assert len(log.plays) == 3


def test_a_name_that_comes_again_opens_the_next_play_of_the_evening():
    rows = "".join(f"2026-01-13,Uno,{row}\n" for row in ("Ann,1", "Ben,0", "Ann,0", "Ben,1"))
    assert winners("Date,Game,Player,Won\n" + rows) == [["Ann"], ["Ben"]]


def test_a_blank_is_an_absence_and_zero_is_a_score():
    log = read("Date,Game,Ann,Ben,Cy\n2026-01-13,Uno,0,,-4\n2026-01-14,Uno,-,5,5")
    assert [play[2:] for play in summary(log)] == [
        ({"Ann": 0, "Cy": -4}, ["Ann"]),
        ({"Ben": 5, "Cy": 5}, ["Ben", "Cy"]),
    ]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("ann", ["Ann"]),
        ("Ann & Zoë", ["Ann", "Zoë"]),
        ("", ["Zoë"]),
        ("Lost", []),
        ("Tie", ["Zoë"]),
    ],
)
def test_a_winner_column_beats_the_scores(cell, expected):
    assert winners(f"Date,Game,Ann,Zoë,Winner\n2026-01-13,Azul,12,30,{cell}") == [expected]


def test_places_may_be_shared_and_unknown_players_are_guests():
    log = read('Date,Game,Winner,2nd,3rd\n2026-01-13,Uno,"Ann,Ben",Unknown,?')
    players = reports(log)[0].describe()["players"]
    assert {name: row["place"] for name, row in players.items()} == {
        "Ann": 1,
        "Ben": 1,
        "Guest": 2,
        "Guest 2": 3,
    }


def test_a_team_can_be_named_as_the_winner():
    text = "Date,Game,Team A,Team B,Winner\n2026-01-13,Bridge,Ann+Ben,Cy+Di,Team B"
    assert winners(text) == [["Cy", "Di"]]


def test_a_log_of_winners_alone_or_of_games_alone_is_read():
    assert winners("Date,Game,Winner\n2026-01-13,1830,Ann") == [["Ann"]]
    assert summary(read("Date,Game,Notes\n2026-01-13,Go,long")) == [("2026-01-13", "Go", {}, [])]


def test_wins_and_losses_may_stand_for_scores():
    assert winners("Date,Game,Ann,Ben\n2026-01-13,Go,L,W") == [["Ben"]]


@pytest.mark.parametrize(
    ("text", "option", "answer", "expected"),
    [
        ("Date,Game,A,B\n01/02/2026,Go,5,3", "dates", {"dates": "day-first"}, "2026-02-01"),
        ("Date,Game,A,B\n01/02/2026,Go,5,3", "dates", {"dates": "month-first"}, "2026-01-02"),
        ("Date,A,B\n2026-01-02,5,3", "game", {"game": "Go"}, "Go"),
        ("Game;A;B\nGo;1,250;3", "decimal-mark", {"decimal_mark": "point"}, {"A": 1250, "B": 3}),
        ("Game;A;B\nGo;1,250;3", "decimal-mark", {"decimal_mark": "comma"}, {"A": 1.25, "B": 3}),
        ("Game,A,B\nGo,1,2\nGo,2,1", "scoring", {"scoring": "places"}, ["A"]),
        ("Game,A,B\nGo,1,2\nGo,2,1", "scoring", {"scoring": "highest"}, ["B"]),
        (
            "Game,White,Black\nGo,Ann,Ben",
            "player-columns",
            {"player_columns": ("white", "black")},
            {"Ann": None, "Ben": None},
        ),
        (
            "Game,Wer,Wieviel\nGo,Ann,3\nGo,Ben,4",
            "player-columns",
            {"columns": ("player=Wer", "score=Wieviel")},
            ["Ben"],
        ),
        (
            workbook(
                Old=[["Game", "A", "B"], ["Go", 5, 3]], New=[["Game", "A", "B"], ["Uno", 5, 3]]
            ),
            "sheet",
            {"sheet": "new"},
            "Uno",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_doubt_names_the_option_that_settles_it(text, option, answer, expected):
    with pytest.raises(Ambiguous, match=f"`--{option} ") as doubt:
        read(text)
    assert [question.option for question in doubt.value.questions] == [option]
    assert expected in summary(read(text, **answer))[0]


def test_one_run_asks_every_question():
    with pytest.raises(Ambiguous) as doubt:
        read("Date,Ann,Ben\n13/01/2026,5,3\n01/14/2026,5,3")
    assert [question.option for question in doubt.value.questions] == ["game", "dates"]
    assert "line 2: `13/01/2026` is day-first but line 3: `01/14/2026`" in str(doubt.value)


def test_the_lowest_score_can_be_said_to_win():
    assert winners(WIDE, scoring="lowest") == [["Ann"], ["Zoë"]]


def test_rows_that_cannot_be_read_are_listed_by_line():
    log = read(
        'Date,Game,Ann,Ben,Notes\n2026-01-13,Go,5,3,"two\nlines"\n2026-02-30,Go,5,3\n'
        "2026-01-14,Go,5,3O\n2026-01-15,,5,3\n2026-01-16,Go,5,3,,7"
    )
    assert len(log.plays) == 1
    assert list(map(str, log.skipped)) == [
        "line 4: `2026-02-30` is not a date; write it like 2026-03-05",
        "line 5: the score `3O` is not a number; correct it or leave it blank",
        "line 6: no game is named; add its name",
        "line 7: a number stands beyond the last heading; give its column a name",
    ]


def test_one_bad_row_keeps_its_whole_play_out():
    log = read("Game,Player,Place\nGo,Ann,1\nGo,Ben,last")
    assert (log.plays, [remark.where for remark in log.skipped]) == ([], ["line 3"])


def test_a_misspelt_winner_is_not_made_a_player():
    (fault,) = read("Game,Players,Winner\nGo,Ann/Ben,Anne").skipped
    assert "the winner `Anne` is not among the players" in fault.text


def test_what_is_left_unread_or_looks_mistyped_is_pointed_out():
    rows = ["Go,Ann,1", "Go,Ben,2", "Uno,Ann,1", "Uno,Ben,2", "Uno.,Cy,3"]
    assert list(map(str, read("\n".join(["Game,Player,Score,Mood", *rows])).remarks))[1:] == [
        "columns that are not read: `Mood`",
        "line 6: read as a play of its own; check its date and game",
    ]


def test_a_fault_in_a_sideways_sheet_is_told_by_its_column():
    log = read(",2026-01-13,2026-01-14\nAnn,5,5O\nBen,3,4", game="Go")
    assert (len(log.plays), [fault.where for fault in log.skipped]) == (1, ["column C"])


@pytest.mark.parametrize("day", ["2026-01-13", ""])
def test_ordinals_in_the_players_columns_are_places(day):
    log = read(f"Date,Game,Ann,Ben,Cy\n{day},Ra,2nd,1st,3rd\n{day},Ra,1st,,2nd")
    assert [[seat.place for seat in play.seats] for play in log.plays] == [[2, 1, 3], [1, 2]]
    assert [play[3] for play in summary(log)] == [["Ben"], ["Ann"]]


def test_a_play_that_the_whole_table_won_or_lost_is_co_op_unless_a_column_says_otherwise():
    results = ("Everyone", "Won", "Loss", "The game", "Ann", "Draw")
    text = "Game,Players,Result\n" + "".join(f"Go,Ann/Ben,{result}\n" for result in results)
    log = read(text)
    assert [play.co_op for play in log.plays] == [True] * 4 + [False] * 2
    assert winners(text) == [["Ann", "Ben"], ["Ann", "Ben"], [], [], ["Ann"], []]
    assert "(4 in all)" in str(log.remarks[-1])
    assert not read("Game,Players,Result,Co-op\nGo,Ann/Ben,Everyone,no").plays[0].co_op
