import io
import json
import random

import pytest

from campaign_ledger.api.services.bundles import export_bundle, import_bundle
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.proof import checkpoint, verify_bundle, verify_groups
from campaign_ledger.api.services.recording import act, draft_record, judged, open_record
from campaign_ledger.domain.access import Caller, Role
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events.players import NameErased
from campaign_ledger.domain.events.records import Deal, Undone
from campaign_ledger.infra.access.groups import all_groups, create_group, first_group
from tests.api.proof.history import SHEET, two_records
from tests.commands import run
from tests.databases import view_rows

BAG = "r" * 47 + "b" * 36 + "g" * 30 + "k" * 30


def bundle_of(desk):
    file = io.BytesIO()
    export_bundle(desk, file)
    return file.getvalue()


def bring(ledger, bundle, **options):
    imported = import_bundle(ledger, io.BytesIO(bundle), **options)
    return Desk(ledger, Caller(imported.group.id, Role.OWNER)), imported[1:]


def faults(bundle, *kept):
    return [problem.message for problem in verify_bundle(io.BytesIO(bundle), kept)[0].problems]


def text(desk, record):
    return desk.reading(desk.record(record)).text()


def test_a_downloaded_bundle_is_verified_with_no_database(desk, client, tmp_path):
    two_records(desk)
    (path := tmp_path / "bundle.jsonl").write_bytes(client.get("/export/bundle").content)
    done = run("verify", path, "--json", CAMPAIGN_LEDGER_DATA_DIR=str(tmp_path / "unused"))
    expected = {"ok": True, "events": 10, "withheld": 0, "problems": []}
    assert json.loads(done.stdout) == expected | {"key": checkpoint(desk).key}
    assert not (tmp_path / "unused").exists()


def test_a_bundle_that_windows_or_a_json_tool_saved_again_is_still_sound(desk):
    two_records(desk)
    lines = [json.dumps(json.loads(line)) for line in bundle_of(desk).splitlines()]
    assert faults(("\r\n".join(lines) + "\r\n\r\n").encode("utf-8-sig")) == []


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda lines: [line.replace(b'":40', b'":60') for line in lines], "Event 4 "),
        (lambda lines: lines[:5] + lines[6:], "Event 5 is missing"),
        (lambda lines: lines[:9] + lines[11:], "Events 9 to 10 are missing"),
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: lines + lines[1:2], "after the checkpoint"),
        (lambda lines: [line.replace(b'"Ann"', b'"Ben"') for line in lines], "altered or swapped"),
        (lambda lines: [*lines[:-1], lines[-1].replace(b":10,", b":9,")], "false signature"),
        (
            lambda lines: [*lines[:6], lines[6].replace(b'"event"', b'"withheld"'), *lines[7:]],
            "Event 6 is withheld, but its record is not",
        ),
    ],
)
def test_a_damaged_bundle_is_named_and_none_of_it_is_imported(desk, elsewhere, damage, fault):
    two_records(desk)
    damaged, other = b"\n".join(damage(bundle_of(desk).splitlines())), elsewhere()
    assert fault in faults(damaged)[0]
    with pytest.raises(LedgerError, match=fault):
        bring(other, damaged)
    assert all_groups(other.database) == []


def test_random_damage_gives_a_plain_answer_and_never_changes_an_event_unseen(desk):
    two_records(desk)
    bundle, chance = bundle_of(desk), random.Random(4)
    events = bundle.index(b"\n")
    for _ in range(400):
        place = chance.randrange(events + 1, len(bundle) - 1)
        byte = chance.choice([b for b in b'0a"{[\\\xff\x00-' if b != bundle[place]])
        assert faults(bundle[:place] + bytes([byte]) + bundle[place + 1 :])


def test_a_bundle_arrives_with_its_ids_and_hashes_and_is_continued_by_a_later_one(desk, elsewhere):
    first, _ = two_records(desk)
    early, other = bundle_of(desk), elsewhere()
    assert bring(other, early, dry_run=True)[1] == (2, 0, 0)
    assert all_groups(other.database) == []
    assert bring(other, early)[1] == (2, 0, 0)

    act(desk, first.stream, "table note later")
    open_record(desk, SHEET.replace("Ben", "Cy"))
    copy, counts = bring(other, bundle_of(desk))
    assert counts == (1, 1, 1)
    assert bring(other, early)[1] == (0, 0, 2)
    assert text(copy, first.stream) == text(desk, first.stream)
    assert view_rows(copy) == view_rows(desk)
    assert verify_groups(other.database, [copy.group], [checkpoint(desk)]).ok


def test_a_new_installations_empty_group_takes_the_bundle_and_a_used_one_is_left_alone(
    desk, elsewhere
):
    two_records(desk)
    fresh, used = elsewhere(), elsewhere()
    empty = first_group(fresh.database)
    assert bring(fresh, bundle_of(desk))[0].group == empty.id
    two_records(desk)
    assert bring(fresh, bundle_of(desk))[1] == (2, 0, 2)
    two_records(Desk(used, Caller(create_group(used.database, "Club").id, Role.OWNER)))
    assert bring(used, bundle_of(desk))[0].group == desk.group
    with pytest.raises(LedgerError, match="part ways at event 1,"):
        bring(used, bundle_of(desk), group="club")


def test_logs_that_have_parted_ways_are_refused(desk, elsewhere):
    first, _ = two_records(desk)
    copy, _ = bring(other := elsewhere(), bundle_of(desk))
    act(desk, first.stream, "table note here")
    act(copy, first.stream, "table note there")
    with pytest.raises(LedgerError, match="part ways at event 11,"):
        bring(other, bundle_of(desk))


def test_an_erasure_travels_and_an_old_bundle_does_not_undo_it(desk, elsewhere):
    two_records(desk)
    bring(other := elsewhere(), early := bundle_of(desk))
    ann = desk.roster().find("Ann").id
    desk.write(lambda draft: draft.add_to_roster(NameErased(ann)))
    desk.ledger.database.execute(
        "DELETE FROM names WHERE group_id = %s AND name = 'Ann'", (desk.group,)
    )
    bring(other, bundle_of(desk))
    bring(other, early)
    assert other.database.rows("SELECT name FROM names") == [("Ben",)]


def test_an_unfinished_dealt_game_is_withheld_until_a_later_bundle_brings_it(desk, elsewhere):
    report = judged(f"game: tigris\nplayers: Ann, Ben\nbag: {BAG}\nAnn pass")
    dealt = desk.write(lambda draft: draft_record(draft, report, deal=Deal("", ""))).stream
    later, _ = two_records(desk)
    bundle = bundle_of(desk)
    assert b"tigris" not in bundle
    assert faults(bundle, checkpoint(desk)) == []
    copy, counts = bring(other := elsewhere(), bundle)
    assert (counts, copy.record(dealt)) == ((2, 0, 0), None)
    assert text(copy, later.stream) == text(desk, later.stream)
    assert faults(bundle_of(copy), checkpoint(desk)) == []

    act(desk, dealt, "table abandon")
    assert bring(other, bundle_of(desk))[1] == (1, 0, 2)
    assert BAG in text(copy, dealt)
    assert view_rows(copy) == view_rows(desk)
    found = verify_groups(other.database, [copy.group], [checkpoint(desk)])
    assert (found.problems, found.withheld) == ([], 0)


def test_a_bundle_with_sound_hashes_and_senseless_events_is_refused(desk, elsewhere):
    record = open_record(desk, "game: result").stream
    desk.write(lambda draft: draft.add(record, 2, Undone("an entry that is not there")))
    with pytest.raises(LedgerError, match="do not make whole records"):
        bring(other := elsewhere(), bundle_of(desk))
    assert all_groups(other.database) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "no bundle"), (b'{"kind":"campaign-ledger-bundle","version":2}', "upgrade")],
)
def test_another_file_or_a_newer_format_is_refused(content, cause):
    with pytest.raises(LedgerError, match=cause):
        faults(content)
