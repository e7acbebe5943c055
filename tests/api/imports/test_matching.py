"""Importing again, and following a source that has changed."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.imports import Choices, import_batches, read_batch
from campaign_ledger.api.services.recording import open_record
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events.players import NameErased, PlayerRenamed
from campaign_ledger.domain.events.rulings import Ruled
from campaign_ledger.infra.importers import Options
from tests.api.imports.importing import bring, counts, head, players, records, winners
from tests.databases import assert_rebuilt_equals_live
from tests.infra.importers.reading import bgg, bgstats, seat
from tests.shared_data import EXAMPLES

SHEET = "Date,Game,Ann,Ben\n2026-01-13,Azul,5,3\n2026-01-13,Azul,5,3\n2026-01-14,Go,1,9\n"
CAMPAIGN = (EXAMPLES / "moonsaga.record").read_text()


def backup(winner=1, changed="2026-01-01 10:00:00", **play):
    scores = [seat(id, winner=id == winner) for id in (1, 2)]
    return bgstats({"playerScores": scores, "modificationDate": changed, **play})


def deletion(when="2026-02-01 10:00:00"):
    return bgstats(
        deletedObjects=[{"uuid": "PLAY-0", "objectType": "Play", "modificationDate": when}]
    )


def rename(desk, old, new):
    player = desk.log.roster().find(old).id
    desk.write(lambda draft: draft.add_to_roster(PlayerRenamed(player, draft.keep_name(new))))


@pytest.mark.parametrize(
    ("file", "plays"),
    [(backup(), 1), (backup(uuid=None), 1), (bgg((1, ""), (2, "")), 2), (SHEET, 3), (CAMPAIGN, 1)],
    ids=["BG Stats", "BG Stats with no ids", "BoardGameGeek", "sheet", "record"],
)
def test_importing_again_stores_nothing(desk, file, plays):
    assert counts(desk, file, file, dry_run=True) == (plays, 0, plays)
    assert head(desk) is None
    assert counts(desk, file) == (plays, 0, 0)
    before = head(desk)
    assert counts(desk, file) == (0, 0, plays)
    assert head(desk) == before


def test_a_sheet_saved_another_way_is_the_same_and_one_more_identical_row_is_new(desk):
    bring(desk, SHEET)
    other = "Game;BEN;ann;Date\nGO;9;1;14.01.2026\n" + "azul;3;5;13.01.2026\n" * 3
    assert counts(desk, other) == (1, 0, 3)


def test_a_record_file_is_known_by_its_moves_and_its_players(desk):
    bring(desk, CAMPAIGN)
    assert counts(desk, "# a comment\r\n" + CAMPAIGN.replace("Ann", "ANN")) == (0, 0, 1)
    assert counts(desk, CAMPAIGN.replace("Ann", "Di")) == (1, 0, 0)


def test_a_changed_play_is_corrected_and_an_older_backup_does_not_change_it_back(desk):
    bring(desk, backup(winner=1))
    assert counts(desk, backup(winner=1, changed="2026-01-02 10:00:00")) == (0, 0, 1)
    assert counts(desk, backup(winner=2, changed="2026-01-03 10:00:00")) == (0, 1, 0)
    assert counts(desk, backup(winner=1)) == (0, 0, 1)
    (record,) = records(desk)
    assert winners(desk) == [["Ben"]]
    assert "Ann win" in desk.reading(record).of_revision(1).text()
    assert_rebuilt_equals_live(desk)


def test_a_correction_can_change_who_played(desk):
    bring(desk, backup())
    others = backup(playerScores=[seat(3, winner=True), seat(2), seat(9)])
    assert [counts(desk, others), counts(desk, others)] == [(0, 1, 0), (0, 0, 1)]
    assert winners(desk) == [["Cy"]]


def test_a_deleted_play_is_struck_and_only_a_newer_file_brings_it_back(desk):
    bring(desk, backup())
    assert [counts(desk, deletion()), counts(desk, deletion())] == [(0, 1, 0), (0, 0, 0)]
    assert counts(desk, backup()) == (0, 0, 1)
    assert winners(desk) == []
    assert counts(desk, backup(changed="2026-03-01 10:00:00")) == (0, 1, 0)
    assert counts(desk, deletion()) == (0, 0, 0)
    assert winners(desk) == [["Ann"]]


def test_files_given_together_follow_one_another(desk):
    assert counts(desk, backup(winner=1), backup(winner=2), deletion()) == (1, 2, 0)
    assert [revision.struck for revision in records(desk)[0].revisions] == [False, False, True]


@pytest.mark.parametrize("later", [backup(winner=2), deletion()], ids=["changed", "deleted"])
def test_a_local_ruling_outranks_the_source(desk, later):
    bring(desk, backup())
    (record,) = records(desk)
    desk.write(lambda draft: draft.add(record.id, record.version + 1, Ruled("Ann did win")))
    (report,) = bring(desk, later).files
    assert (report.updated, [note.record for note in report.kept]) == (0, [record.id])
    assert winners(desk) == [["Ann"]]


@pytest.mark.parametrize("row", ["2026-01-14,Go,10,9", "2026-01-14,Chess,1,9"])
def test_an_edited_row_of_a_known_sheet_is_a_correction(desk, row):
    bring(desk, SHEET)
    edited = SHEET.replace("2026-01-14,Go,1,9", row)
    assert [counts(desk, edited), counts(desk, edited)] == [(0, 1, 2), (0, 0, 3)]


def test_another_sheet_of_the_same_evening_corrects_nothing(desk):
    bring(desk, SHEET)
    assert counts(desk, "Date,Game,Ann,Ben\n2026-01-14,Go,10,9") == (1, 0, 0)


def test_a_row_that_left_the_sheet_is_pointed_out_and_its_record_stays(desk):
    bring(desk, SHEET)
    (report,) = bring(desk, SHEET.replace("2026-01-14,Go,1,9", "")).files
    assert "Go of 2026-01-14 is no longer in the sheet" in report.remarks[-1].text
    assert len(winners(desk)) == 3


def test_importing_again_with_other_scoring_corrects_the_winners(desk):
    bring(desk, SHEET)
    assert counts(desk, SHEET, options=Options(scoring="lowest")) == (0, 3, 0)
    assert winners(desk) == [["Ben"], ["Ben"], ["Ann"]]


@pytest.mark.parametrize("step", [1, -1])
def test_a_play_that_bg_stats_posted_to_boardgamegeek_is_one_play(desk, step):
    first, second = [backup(bggId=7), bgg((7, ""))][::step]
    assert [counts(desk, first), counts(desk, second)] == [(1, 0, 0), (0, 0, 1)]


@pytest.mark.parametrize("step", [1, -1], ids=["oldest first", "newest first"])
def test_the_plays_of_one_day_keep_their_order(desk, step):
    names = [f"P{n}" for n in range(12)]
    rows = [f"2026-01-{13 if n else 12},Go,{name}" for n, name in enumerate(names)]
    bring(desk, "\n".join(["Date,Game,Winner", *rows[::step]]))
    assert winners(desk) == [[name] for name in names]


def test_a_likely_double_of_a_live_game_is_flagged_and_can_be_left_out(desk):
    live = (
        "game: result\nname: The Azul\ndate: 2026-01-13\nplayers: Ben, Ann\nAnn win\ntable finish"
    )
    record = open_record(desk, live).stream
    (report,) = bring(desk, SHEET, dry_run=True).files
    assert (report.added, [(d.where, d.record) for d in report.doubles]) == (
        3,
        [("line 2", record)],
    )
    assert counts(desk, SHEET, skip_doubles=True) == (2, 0, 1)
    assert counts(desk, SHEET, skip_doubles=True) == (0, 0, 3)


def test_a_game_with_another_winner_is_no_double(desk):
    open_record(
        desk, "game: result\nname: Go\ndate: 2026-01-14\nplayers: Ben, Ann\nAnn win\ntable finish"
    )
    assert bring(desk, SHEET).files[0].doubles == []


def test_one_unreadable_row_keeps_every_file_out_unless_it_is_skipped(desk):
    bad = SHEET + "soon,Go,1,2"
    with pytest.raises(LedgerError, match=r"(?s)line 5: `soon` is not a date.*--skip-unreadable"):
        bring(desk, backup(), bad)
    assert head(desk) is None
    (report,) = bring(desk, bad, skip_unreadable=True).files
    assert (report.added, [note.where for note in report.unreadable]) == (3, ["line 5"])


def test_two_imports_at_once_add_each_play_once(desk):
    open_record(desk, "game: result\nplayers: Ann, Ben")
    batch, both_planned = read_batch("file", SHEET.encode(), Options()), Barrier(2, timeout=20)

    def run(_):
        waits = [both_planned.wait]
        other = Desk(desk.ledger, desk.caller)
        return import_batches(other, [batch], Choices(), lambda *_: waits and waits.pop()())

    with ThreadPoolExecutor(2) as threads:
        assert sorted(report.totals["added"] for report in threads.map(run, range(2))) == [0, 3]


def test_a_preview_tells_how_each_name_matches(desk):
    open_record(desk, "game: result\nplayers: ann, Benn, Cyril, Dee")
    rename(desk, "Dee", "Diana")
    sheet = "Game,Ann,Ben,Cy,Dee,Bot\nGo,10,20,30,40,50"
    (report,) = bring(desk, sheet, dry_run=True, players=["cy=Cyril", "Bot=Guest"]).files
    assert [(m.name, m.becomes, m.match, m.similar) for m in report.players] == [
        ("Ann", "ann", "same", None),
        ("Ben", "Ben", "new", "Benn"),
        ("Bot", "Guest", "chosen", None),
        ("Cy", "Cyril", "chosen", None),
        ("Dee", "Diana", "former", None),
    ]


@pytest.mark.parametrize("file", [SHEET, backup()], ids=["sheet", "BG Stats"])
def test_a_chosen_name_is_remembered_and_a_renamed_player_is_still_known(desk, file):
    bring(desk, file, players=["Ann=Annabel"])
    rename(desk, "Ben", "Benedict")
    assert counts(desk, file)[:2] == (0, 0)
    assert players(desk) == ["Annabel", "Benedict"]


@pytest.mark.parametrize("file", [SHEET, backup(), CAMPAIGN], ids=["sheet", "BG Stats", "record"])
def test_importing_again_does_not_bring_back_an_erased_name(desk, file):
    bring(desk, file)
    ann = desk.log.roster().find("Ann").id
    desk.write(lambda draft: draft.add_to_roster(NameErased(ann)))
    desk.ledger.database.execute(
        "DELETE FROM names WHERE group_id = %s AND name = 'Ann'", (desk.group,)
    )
    assert counts(desk, file)[:2] == (0, 0)
    assert "Ann" not in players(desk)


def test_a_newcomer_who_takes_a_known_name_in_the_app_is_another_player(desk):
    bring(desk, backup())
    later = json.loads(backup(uuid="next", playerScores=[seat(1), seat(3, winner=True)]))
    later["players"][0]["name"], later["players"][2]["name"] = "Ann K", "Ann"
    bring(desk, json.dumps(later))
    assert players(desk) == ["Ann", "Ann (2)", "Ben"]


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("Anne=Cy", "no player `Anne`; did you mean `Ann`"),
        ("Ann", "takes"),
        ("Ann=table", "meaning of its own"),
        ("Ann=Ben", "line 2: two of the players are Ben"),
    ],
)
def test_a_choice_that_cannot_hold_is_refused(desk, override, message):
    with pytest.raises(LedgerError, match=message):
        bring(desk, SHEET, players=[override])
    assert head(desk) is None


def test_nothing_but_the_play_is_stored(desk):
    bring(desk, backup(comments="a secret"))
    rows = desk.ledger.database.rows(
        "SELECT payload FROM events WHERE group_id = %s", (desk.group,)
    )
    stored = " ".join(payload for (payload,) in rows)
    assert "Azul" in stored
    assert not any(word in stored for word in ("secret", "example.org", "Ann", "person-1"))
    assert players(desk) == ["Ann", "Ben"]
