"""Tables at the command line and as downloads."""

import csv
import io
import json

import pytest

from campaign_ledger.api.services.statistics_tables import table_names
from tests.api.statistics.history import scored
from tests.api.statistics.test_measures import example
from tests.client import Client
from tests.commands import at, run, run_json


def download(client, name, **filter):
    answer = client.get(f"/export/statistics/{name}.csv", params=filter)
    assert answer.status_code == 200, answer.text
    assert answer.headers["content-disposition"] == f'attachment; filename="{name}.csv"'
    return list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))


def test_stats_prints_plays_and_wins(club):
    totals = {"Ann": (7, 3), "Ben": (6, 2), "Cy": (5, 2), "Dee": (2, 1)}
    players = [{"name": name, "plays": n, "wins": wins} for name, (n, wins) in totals.items()]
    assert run_json("stats", *at(club.desk)) == {"plays": 8, "players": players}


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_play_of_31_december_stays_on_that_day_in_every_time_zone(club, zone):
    day = "--since", "2025-12-31", "--until", "2025-12-31"
    done = run("stats", "--table", "timeline", "--json", *day, *at(club.desk), TZ=zone, PGTZ=zone)
    assert json.loads(done.stdout)["rows"] == [
        {"cells": ["2025-12", 1], "records": [club.ids["won"]]}
    ]


@pytest.mark.parametrize(
    ("name", "filter", "row"),
    [
        ("players", {}, "Ann,7,3,2,4,0.5,0.15,0.85,0.5,2,2,0"),
        ("games", {"mode": "coop"}, "Pandemic,1,2026-01-20,2026-01-20,1,0"),
        ("scores", {"game": "", "since": ""}, "Azul,competitive,8,45,56.25,60,Ann,2026-01-05,20"),
        ("places", {"playerCount": 3}, "Ann,1,2"),
        ("head-to-head", {"player": "ben"}, "Ben,Cy,2,2,0,4,0.5,0.15,0.85,0.5"),
        ("seats", {}, "2,1,0,1,0,0,0.7935,0.5"),
    ],
)
def test_a_table_downloads_as_csv(club, name, filter, row):
    assert ",".join(download(club, name, **filter)[1]) == row


def test_every_table_has_rows_that_fit_its_header(client, desk):
    for name in ("moonsaga", "tigris", "nomad", "koguya"):
        client.store(example(name))
    client.query(
        'mutation { createSeason(terms: {name: "All", since: "2000-01-01"}) {__typename} }'
    )
    for name in table_names():
        header, *lines = download(client, name, season="all")
        assert {len(line) for line in lines} == {len(header)}, name


def test_a_name_stays_text_in_a_spreadsheet_and_on_a_terminal(client, desk):
    client.store('game: result\nname: [red]Go\nplayers: "=1+1", Ben\n"=1+1" win\ntable finish')
    assert download(client, "players")[1][0] == "'=1+1"
    assert run("stats", "--csv", *at(desk)).stdout.splitlines()[1].startswith("'=1+1,1,1")
    assert "[red]Go" in run("stats", *at(desk)).stdout


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("player.csv", "did you mean `players`"),
        ("league.csv", "name the season"),
        ("games.csv?sinse=2026-01-01", "did you mean `since`"),
        ("games.csv?since=31.12.2025", "write it like 2026-03-05"),
        ("games.csv?playerCount=many", "whole number"),
        ("games.csv?mode=teams", "did you mean `team`"),
    ],
)
def test_a_bad_download_is_told_its_fix(club, path, message):
    answer = club.get(f"/export/statistics/{path}")
    assert answer.status_code == 400
    assert message in answer.json()["errors"][0]["message"]


def test_a_download_needs_a_token(address):
    with Client(address) as stranger:
        assert stranger.get("/export/statistics/players.csv").status_code == 401


def test_a_mistyped_game_is_not_taken_for_one_that_was_never_played(club):
    done = run("stats", "--game", "Azull", *at(club.desk))
    assert (done.returncode, done.stdout) == (1, "")
    assert "did you mean `Azul`" in done.stderr


def test_seasons_and_titles_are_kept_by_command(client, desk):
    client.store(scored("2026-01-01", "Weiqi", Ann=1, Ben=0))
    other = client.store(scored("2026-01-02", "Hex", Ann=1, Ben=0))
    merges = run_json("title", "merge", "weiqi", "Go", *at(desk))
    assert merges == {"merges": [{"title": "Weiqi", "into": "Go"}]}
    run_json("season", "create", "Spring", "--game", "Go", "--best", "1", *at(desk))
    run_json("season", "add", "spring", other, *at(desk))
    done = run("season", "change", "spring", "--points", "10, 2.5", "--best", "0", *at(desk))
    assert done.stdout == "Spring: plays of Go; 1 record added; points 10, 2.5\n"
    league = download(client, "league", season="Spring")
    assert league[1:] == [["1", "Ann", "20", "2", "2"], ["2", "Ben", "5", "2", "0"]]
