"""`check`, `replay`, `serve`, `rebuild` and what all commands share, as installed."""

import json
import tomllib

import pytest

from tests.commands import at, run, run_json, serving
from tests.shared_data import EXAMPLES, ROOT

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


def test_the_version_is_that_of_the_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert run("--version").stdout == f"campaign-ledger {project['version']}\n"


def test_a_mistyped_data_folder_does_not_pass_for_the_ledger(tmp_path):
    first, second = (run("verify", "--data-dir", tmp_path / "typo") for _ in range(2))
    assert f"Began a new ledger in {tmp_path / 'typo'}" in first.stderr
    assert "new ledger" not in second.stderr


def test_commands_take_a_record_by_its_title(desk, client):
    played = "game: result\ntitle: {}\nplayers: Ann\n\nAnn win\ntable finish\n"
    cup, final = (client.store(played.format(title)) for title in ("Cup", "Cup final"))
    assert run("export", "--record", "cup", *at(desk)).stdout == played.format("Cup")
    assert run_json("stats", "--campaign", "final", *at(desk))["plays"] == 1
    run_json("season", "create", "Spring", *at(desk))
    season = run_json("season", "add", "Spring", "Cup", "final", *at(desk))
    assert season["added"] == sorted([cup, final])
    assert "Several records match `cu`" in run("season", "remove", "Spring", "cu", *at(desk)).stderr


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("game: Tigris & Euphrates", "did you mean `tigris`?"),
        ("game: moonsga", "did you mean `moonsaga`?"),
        ("game: Azul", "write `game: result` and `name: Azul`"),
        (HEADER + "Ann win waive=RS-WIN", "use one of `RS-WIN-1`, `RS-WIN-2`, `RS-WIN-3`"),
    ],
)
def test_a_near_miss_gets_advice_that_fits_it(text, advice):
    assert advice in run("check", "-", stdin=text).stdout
