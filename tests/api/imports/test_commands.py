"""`import` and `export`, as the installed command."""

import json

from tests.api.imports.importing import bring, counts, head, records
from tests.commands import at, run, run_json
from tests.infra.importers.reading import bgstats, seat
from tests.shared_data import EXAMPLES, shared


def test_two_backups_of_one_owner_give_792_records_and_then_854(desk):
    folder = shared("data/play-logs")
    older, newer = (
        folder / "bgstats-android-2025.json",
        folder / "bgstats-android-2026-same-owner.json",
    )
    assert run_json("import", older, *at(desk)) == {"added": 792, "updated": 0, "unchanged": 0}
    second = run_json("import", newer, *at(desk))
    assert (second["added"], second["updated"] + second["unchanged"]) == (62, 792)
    assert counts(desk, older.read_bytes(), newer.read_bytes()) == (0, 0, 792 + 854)
    truth = json.loads((folder / "truth.json").read_text())[newer.name]["without_ignored"]
    stats = run_json("stats", *at(desk))
    wins = {player["name"]: player["wins"] for player in stats["players"]}
    assert (stats["plays"], len(wins)) == (truth["plays"], truth["distinct_players"])
    assert all(wins[winner["player"]] == winner["wins"] for winner in truth["top_winners"])


def test_a_doubt_is_told_with_its_option_and_a_dry_run_stores_nothing(desk, tmp_path):
    (sheet := tmp_path / "night.csv").write_text("Date,Ann,[b]Ben\n01/02/2026,5,3\nsoon,1,2\n")
    asked = run("import", sheet, *at(desk))
    assert asked.returncode == 1
    assert f"{sheet}: the sheet names no game; give its name with `--game NAME`" in asked.stderr
    assert f"{sheet}: line 2: `01/02/2026` may have its day or its month first" in asked.stderr
    shown = run("import", sheet, "--game", "Go", "--dates", "day-first", "--dry-run", *at(desk))
    assert shown.stdout.splitlines()[1:] == [
        "  [b]Ben (1 play) is a new player",
        "  Ann (1 play) is a new player",
        "  Unreadable: line 3: `soon` is not a date; write it like 2026-03-05",
        "Would add 1 record, correct 0 and leave 0 unchanged. Nothing was stored.",
    ]
    assert head(desk) is None


def test_a_refused_record_keeps_every_file_out(desk, tmp_path):
    (bad := tmp_path / "bad.record").write_text("game: result\nplayers: Ann\nAnn win\nAnn win\n")
    files = EXAMPLES / "moonsaga.record", bad
    refused = run("import", *files, *at(desk))
    assert (refused.returncode, head(desk)) == (1, None)
    assert refused.stderr.startswith(f"{bad}: Line 4: ")
    assert refused.stderr.endswith("or give `--as-played`.\n")
    assert run_json("import", *files, "--as-played", *at(desk))["added"] == 2


def test_new_years_eve_stays_put_on_both_sides_of_the_date_line(desk):
    backup = bgstats({"playDate": "2025-12-31 23:59:00", "playerScores": [seat(1)]})
    assert run("import", "-", *at(desk), stdin=backup, TZ="Etc/GMT+12").returncode == 0
    east = {"TZ": "Pacific/Kiritimati", "PGTZ": "Pacific/Kiritimati"}
    assert ",2025-12-31,Azul," in run("export", "--format", "csv", *at(desk), **east).stdout


def test_a_failed_export_leaves_the_earlier_file(desk, tmp_path):
    bring(desk, text := "game: result\nplayers: Ann\n\nAnn win\n")
    (record,), file = records(desk), tmp_path / "one.record"
    assert run("export", file, "--record", record.id, *at(desk)).returncode == 0
    assert "no record" in run("export", file, "--record", "nonsense", *at(desk)).stderr
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], text)


def test_a_bundle_carries_what_an_import_needs_to_add_nothing_again(desk, new_database, tmp_path):
    (sheet := tmp_path / "night.csv").write_text("Game,Ann,Ben\nGo,5,3\n")
    bring(desk, sheet.read_bytes(), players=["Ann=Annabel"])
    assert run("export", bundle := tmp_path / "group.bundle", *at(desk)).returncode == 0
    elsewhere = "--database-url", new_database(), "--data-dir", tmp_path
    assert run_json("import", bundle, *elsewhere) == {"added": 1, "updated": 0, "unchanged": 0}
    assert run_json("import", sheet, *elsewhere) == {"added": 0, "updated": 0, "unchanged": 1}


def test_a_file_never_gets_another_format_than_its_name_promises(desk, tmp_path):
    for name, more, cause in (
        ("results.xlsx", (), "end the name in .csv"),
        ("game.record", (), "Say which record"),
        ("game.csv", ("--record", "Go"), "writes text, not csv"),
    ):
        done = run("export", tmp_path / name, *more, *at(desk))
        assert (done.returncode, cause in done.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
