"""`check`, `replay`, `serve` and `rebuild`, as installed."""

import json

import pytest

from tests.commands import run, run_json, serving
from tests.shared_data import EXAMPLES

HEADER = "game: result\nplayers: Ann, [red]Ben\n"


@pytest.fixture
def saved(tmp_path):
    def save(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return save


def test_check_gives_a_line_for_each_file_and_the_worst_exit_status(saved, tmp_path):
    waived = saved("waived", HEADER + "Ann win\nAnn win waive=RS-SHEET-1")
    broken = saved("broken", HEADER + "Ann win\nAnn win")
    assert [run("check", *files).returncode for files in ([waived], [broken, waived])] == [0, 1]
    done = run("check", "--json", waived, broken, saved("typo", HEADER + "An win"), tmp_path / "no")
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 2
    assert [report["ok"] for report in reports] == [True, False, False, False]
    assert [[(f["line"], f["rule"], f["waived"]) for f in r["findings"]] for r in reports] == [
        [(4, "RS-SHEET-1", True)],
        [(4, "RS-SHEET-1", False)],
        [(3, "SYNTAX", False)],
        [(None, "SYNTAX", False)],
    ]
    assert (reports[0]["file"], reports[0]["state"]["status"]) == (str(waived), "playing")


def test_check_shows_people_the_offending_line_as_it_was_typed():
    done = run("check", "-", stdin=HEADER + "[red]Ben win\n[red]ben  win")
    assert "-:4: refused: [red]Ben is already named as a winner. RS-SHEET-1: " in done.stdout
    assert "4 | [red]ben  win" in done.stdout
    assert "add waive=RS-SHEET-1" in done.stdout


def test_replay_gives_a_state_for_each_action_and_stops_where_asked():
    text = HEADER + "Ann score 1\n\n[red]Ben score 2\ntable finish"
    frames = map(json.loads, run("replay", "-", "--json", stdin=text).stdout.splitlines())
    assert [(f["line"], f["state"]["winners"]) for f in frames] == [
        (3, []),
        (5, []),
        (6, ["[red]Ben"]),
    ]
    shown = run("replay", "-", "--at", 2, stdin=text).stdout
    assert "[red]Ben scores 2" in shown
    assert "Under way" in shown


CAMPAIGN = """query($id: ID!) { campaign(id: $id) { text version state { json }
    replay { entry { id line outcomes { text } } state { json } } history { text }
    games { silver { amount paid } } goalCards { label owner { name } face } } }"""


def test_a_campaign_reads_the_same_after_a_restart_and_after_a_rebuild(tmp_path):
    with serving("--data-dir", tmp_path) as client:
        record = client.play((EXAMPLES / "moonsaga.record").read_text("utf-8"))
        first = client.query(CAMPAIGN, id=record)["campaign"]
    silver = [[each["amount"] for each in game["silver"]] for game in first["games"]]
    assert silver[1:] == [[0, 2, 3], [0, 2, 0]]
    assert first["state"]["json"]["winners"] == ["Ann"]
    with serving("--data-dir", tmp_path) as client:
        assert client.query(CAMPAIGN, id=record)["campaign"] == first
        assert run_json("rebuild", "--data-dir", tmp_path) == {"events": 3 + 1 + 24}
        assert client.query(CAMPAIGN, id=record)["campaign"] == first
