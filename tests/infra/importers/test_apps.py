"""BG Stats and BoardGameGeek, on made-up files."""

import json

import pytest

from campaign_ledger.infra.importers.scores import read_score
from tests.infra.importers.reading import bgg, bgstats, read, reports, seat, summary, text_of


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("", None), ("0", 0), ("-135", -135), ("13.5", 13.5), ("21,7", 21.7), ("8-3", 5)],
        *[("6+6+7+9+13-10", 31), ("86+84+", 170), ("4+0--2-3", 3), ("0.1 + 0.2", 0.3)],
        *[("Decisive", None), ("49-46ish", None), ("36, 42", None), ("2**9", None), ("+", None)],
        *[("1.2.3", None), ("9" * 12, None), ("1+" * 200, None)],
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_score_is_added_up_or_kept_as_text(text, value):
    assert read_score(text).value == value


def test_a_play_becomes_the_record_that_one_would_type():
    scores = [seat(1, "8-3", rank=2, startPlayer=1), seat(2, "12", winner=1, rank=1), seat(9, "?")]
    log = read(bgstats({"playerScores": scores, "comments": "private", "ignored": True}))
    assert text_of(log.plays[0], log) == (
        "game: result\ntitle: Azul\ndate: 2025-12-31\nplayers: Ann, Ben, Guest\n"
        "options: ignored\nname: Azul\n\n"
        'Ann start\nAnn score 5 note="8-3"\nAnn place 2\nBen score 12\nBen place 1\nBen win\n'
        'Guest note "Score: ?"\ntable finish\n'
    )


@pytest.mark.parametrize(
    ("play", "winners", "decided"),
    [
        ({"playerScores": [seat(1, "1", winner=True), seat(2, "9", rank=1)]}, ["Ann"], True),
        ({"playerScores": [seat(1, "1"), seat(2, "9")]}, [], False),
        ({"playerScores": [seat(1, "1")]}, [], True),
        ({"gameRefId": 2, "playerScores": [seat(1), seat(2)]}, [], True),
        ({"gameRefId": 2, "playerScores": [seat(1, winner=True), seat(2)]}, ["Ann"], True),
        (
            {"usesTeams": True, "playerScores": [seat(1, winner=1, team="0"), seat(2, team="0")]},
            ["Ann"],
            True,
        ),
    ],
)
def test_the_winners_are_exactly_those_that_the_app_marks(play, winners, decided):
    (report,) = reports(read(bgstats(play)))
    assert (report.describe()["winners"], report.table.game.decided) == (winners, decided)


def test_teams_count_only_where_the_play_uses_them():
    scores = [seat(1, team="0"), seat(2, team="1")]
    log = read(bgstats({"playerScores": scores}, {"playerScores": scores, "usesTeams": True}))
    assert [[s.team for s in play.seats] for play in log.plays] == [[None, None], ["1", "2"]]


def test_awkward_names_are_made_valid_and_distinct():
    names = ["Ann", "ann ", "Ann (2)", "table", "Guest", 'B, "b" #1\u202e', "", "x" * 99, "x" * 98]
    data = json.loads(bgstats({"playerScores": [seat(n) for n in range(len(names))]}))
    data["players"] = [{"id": n, "uuid": f"u{n}", "name": name} for n, name in enumerate(names)]
    assert list(summary(read(json.dumps(data)))[0][2]) == [
        *("Ann", "ann (3)", "Ann (2)", "table (player)", "Guest (player)", 'B, "b" #1'),
        *("Unnamed", "x" * 60, "x" * 51 + " (2)"),
    ]


def test_a_player_with_two_hands_keeps_the_winning_one():
    log = read(bgstats({"playerScores": [seat(1, "3"), seat(1, "9", winner=True)]}))
    assert summary(log)[0][2:] == ({"Guest": 3, "Ann": 9}, ["Ann"])


def test_ids_are_compared_without_case_and_deleted_plays_are_reported():
    gone = [{"uuid": "CC", "objectType": "Play", "modificationDate": "2026"}, {"uuid": "g"}]
    log = read(bgstats({"uuid": "AB", "bggId": 7}, {"uuid": "ab"}, deletedObjects=gone))
    assert [(play.source, play.aliases) for play in log.plays] == [("bgstats:ab", ("bgg:7",))]
    assert log.deleted == {"bgstats:cc": "2026"}


def test_a_broken_play_is_listed_and_the_others_are_read():
    log = read(bgstats({"gameRefId": 77}, {}, {"playerScores": 4}, {"playerScores": [seat(5)]}))
    assert [remark.where for remark in sorted(log.skipped)] == ["play 1", "play 3", "play 4"]
    assert len(log.plays) == 1


def test_joined_and_overlapping_pages_are_read_once_and_a_fragment_is_pointed_out():
    players = '<player name="Ann" score="7" win="1"/><player name="Anonymous player" score="9"/>'
    log = read(bgg((1, players), (2, "")) + "\n\ufeff" + bgg((2, "")) + bgg())
    assert summary(log) == [
        ("2025-12-31", "Tigris & Euphrates", {"Ann": 7, "Guest": 9}, ["Ann"]),
        ("2025-12-31", "Tigris & Euphrates", {}, []),
    ]
    assert "the file holds 2 of 5 plays; import the other pages" in map(str, log.remarks)


def test_no_marked_winner_on_boardgamegeek_is_not_a_loss():
    (report,) = reports(read(bgg((1, '<player name="Ann" score="7" win="0"/>'))))
    assert not report.table.game.decided
