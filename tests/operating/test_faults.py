from benchmarks.faults.audit import audit
from benchmarks.faults.clients import Receipt
from benchmarks.faults.run import run
from campaign_ledger.api.services import recording


def test_nothing_acknowledged_is_lost_or_doubled_under_each_fault(tmp_path):
    outcome = run(tmp_path, rounds=1, calm_seconds=0)
    assert outcome.wrong == []
    assert outcome.audit.ok, outcome.audit
    assert all(tally.answers["acknowledged"] for tally in outcome.tallies.values())
    assert outcome.tallies["Freeze Postgres"].answers["unavailable"]
    assert outcome.left_out in ([], ["Fill the disk"])


def test_the_audit_notices_a_lost_write_a_second_copy_and_a_wrong_projection(desk):
    kept, unclaimed = (recording.open_record(desk, "game: result") for _ in range(2))
    desk.views().execute("DELETE FROM views.records WHERE record_id = %s", (unclaimed.stream,))
    receipts = [Receipt(kept.stream, version, kept.hash.hex()) for version in (1, 2)]
    found = audit(desk.ledger, receipts)
    assert (found.lost, found.doubled, found.differing_rows, found.ok) == (1, 1, 1, False)
