"""Following a play that was changed or deleted where it was imported from. Each is a ruling."""

from msgspec.structs import replace

from campaign_ledger.api.services.draft import Draft
from campaign_ledger.api.services.recording import seat
from campaign_ledger.domain.checking import Report
from campaign_ledger.domain.events.records import Source
from campaign_ledger.domain.events.rulings import Ruled
from campaign_ledger.domain.record import Record
from campaign_ledger.domain.rulings.cast import Cast
from campaign_ledger.domain.rulings.changes import Side, changes, side_of
from campaign_ledger.domain.rulings.revising import revised, rewritten


def correct_from_source(draft: Draft, record: Record, report: Report, source: Source) -> None:
    """Make a `judged` text of the same ruleset the record's next revision, lifting any strike."""
    assert report.script is not None and report.table is not None
    after = Side(rewritten(record, report, seat(draft, report.script.names)), report.table)
    reason = "is back" if record.latest.struck else "was changed"
    _draft(draft, record, after, f"The play {reason} at its source.", source)


def strike_from_source(draft: Draft, record: Record) -> None:
    assert record.source is not None
    after = Side(replace(record.latest, struck=True), record.table)
    _draft(draft, record, after, "The play was deleted at its source.", record.source)


def _draft(draft: Draft, record: Record, after: Side, reason: str, source: Source) -> None:
    cast = Cast(draft.roster)
    found = tuple(changes(record, side_of(record, record.latest), after, cast))
    revision = revised(record.latest, after.revision)
    ruled = Ruled(reason, revision, changes=found, cast=tuple(cast.occupants), source=source)
    draft.add(record.id, record.version + 1, ruled)
