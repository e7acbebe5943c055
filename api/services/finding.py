"""The record that someone at the command line means."""

from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.domain import limits
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.views.records import RecordFilter, list_records


def record_id(desk: Desk, wanted: str) -> str:
    """From an id, a title, or a part of a title or game that no other record has."""
    if id := as_id(wanted):
        return id
    found = list_records(desk.views(), desk.group, RecordFilter(words=wanted), limits.PAGE)
    found = [row for row in found if fold(row.title or "") == fold(wanted)] or found
    if len(found) == 1:
        return found[0].id
    if not found:
        raise LedgerError(f"There is no record with the id or title `{wanted}`; check it.")
    listed = ", ".join(f"{row.id} ({row.title or row.game}, {row.day})" for row in found[:5])
    more = ", …" * (len(found) > 5)
    raise LedgerError(f"Several records match `{wanted}`; give an id: {listed}{more}")
