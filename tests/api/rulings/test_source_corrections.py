"""A play that changes where it was imported from."""

from campaign_ledger.api.services.recording import act, draft_record, judged
from campaign_ledger.api.services.source_corrections import correct_from_source, strike_from_source
from campaign_ledger.domain.events.records import Source
from tests.databases import assert_rebuilt_equals_live

FIRST = "game: result\nplayers: Ann, Ben\n\nAnn score 3\nBen score 2\ntable finish\n"
SECOND = "game: result\nplayers: Cy, Ann\n\nCy score 9\nAnn score 4\ntable finish\n"


def imported(desk, text):
    return desk.write(lambda draft: draft_record(draft, judged(text), Source("p", "1"))).stream


def test_a_record_follows_its_source_through_a_deletion_and_a_change(desk):
    id = imported(desk, FIRST)
    desk.write(lambda draft: strike_from_source(draft, desk.record(id)))
    assert desk.record(id).latest.struck
    desk.write(lambda d: correct_from_source(d, desk.record(id), judged(SECOND), Source("p", "2")))

    record = desk.record(id)
    reading = desk.reading(record)
    assert (reading.text(), reading.of_revision(1).text()) == (SECOND, FIRST)
    assert (record.latest.struck, record.source.digest) == (False, "2")
    assert record.latest.entries[1].id == record.revisions[0].entries[0].id
    assert not record.changed_locally
    assert_rebuilt_equals_live(desk)


def test_a_line_entered_here_is_a_local_change(desk):
    id = imported(desk, FIRST)
    act(desk, id, 'table note "We played with the expansion"')
    assert desk.record(id).changed_locally
