"""Real people's logs, against totals that were counted without our code."""

import json
from collections import Counter

import pytest

from campaign_ledger.domain.notation.names import is_guest
from campaign_ledger.infra.importers import Ambiguous, Unreadable, is_play_log
from tests.infra.importers.reading import read, reports
from tests.shared_data import EXAMPLES, shared

FILES = {
    "bgg-game-page1.xml": None,
    "bgg-game-page2.xml": None,
    "bgg-user-two-pages-joined.xml": None,
    "bgstats-android-2025.json": None,
    "bgstats-android-2026-same-owner.json": None,
    "bgstats-expressions-2024.json": None,
    "bgstats-old-2021.json": None,
    "sheet-long-terraforming-mars.csv": "Terraforming Mars",
    "sheet-wide-by-place-club.csv": None,
    "sheet-wide-by-player-nertz.csv": "Nertz",
}


def content(name):
    return shared(f"data/play-logs/{name}").read_bytes()


def assert_totals(checked, truth):
    states = [report.describe() for report in checked]
    dates = [report.script.header.date for report in checked if report.script.header.date]
    wins = Counter(name for state in states for name, row in state["players"].items() if row["won"])
    players = {name for state in states for name in state["players"] if not is_guest(name)}
    assert len(states) == truth["plays"]
    assert len({state["name"] for state in states}) == truth["distinct_games"]
    assert len(players) == truth["distinct_players"]
    assert (min(dates), max(dates)) == (truth["first_date"], truth["last_date"])
    for winner in truth["top_winners"]:
        assert wins[winner["player"]] == winner["wins"]


@pytest.mark.parametrize(("name", "game"), FILES.items())
def test_a_real_log_gives_records_with_its_known_totals(name, game):
    truth = json.loads(content("truth.json"))[name]
    log = read(content(name), game=game)
    assert is_play_log(content(name))
    assert log.skipped == []
    checked = reports(log)
    assert_totals(checked, truth)
    if "without_ignored" in truth:
        counted = [r for r in checked if "ignored" not in r.script.header.setup.options]
        assert_totals(counted, truth["without_ignored"])
    if "sum_of_quantity" in truth:
        assert sum(play.quantity for play in log.plays) == truth["sum_of_quantity"]
        assert sum(report.table.abandoned for report in checked) == truth["incomplete"]
        assert sum(play.ignored for play in log.plays) == truth["nowinstats"]
    if "shared_wins" in truth:
        assert sum(len(r.describe()["winners"]) > 1 for r in checked) == truth["shared_wins"]


@pytest.mark.parametrize("name", [name for name, game in FILES.items() if game])
def test_a_real_sheet_that_names_no_game_asks_for_nothing_else(name):
    with pytest.raises(Ambiguous, match="--game NAME") as doubt:
        read(content(name))
    assert [question.option for question in doubt.value.questions] == ["game"]


def test_names_typed_one_column_off_are_pointed_out():
    remarks = map(str, read(content("sheet-wide-by-place-club.csv")).remarks)
    assert "line 57: `Poplar` is in no player's column: left out" in remarks


def test_a_private_packed_format_is_refused_rather_than_misread():
    with pytest.raises(Unreadable, match="no column is clearly the players'"):
        read(content("sheet-packed-teams-game-night.txt"))


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.record")), ids=lambda path: path.name)
def test_a_record_is_not_taken_for_a_play_log(path):
    assert not is_play_log(path.read_bytes())
    mistyped = path.read_bytes().replace(b"game:", b"gaem:")
    assert not is_play_log(mistyped)
