"""The state after every entry of every revision, for all rulesets."""

from collections.abc import Iterator, Sequence
from typing import Any

from campaign_ledger.domain.record import Entry, Revision
from campaign_ledger.domain.referee import Table
from campaign_ledger.infra.database import Database
from campaign_ledger.projections.view import Change, Row, View, encoded


def _rows(change: Change) -> Iterator[Row]:
    for entry, table in change.positions:
        yield *entry.origin, encoded(table)


VIEWS = [
    View(
        "boards",
        {"version": "integer", "step": "integer", "state": "text NOT NULL"},
        _rows,
        key="version, step",
        cumulative=True,
    )
]


def boards_after(
    database: Database, group: str, record: str, revision: Revision, entries: Sequence[Entry]
) -> list[Table[Any]] | None:
    """The state after each of a run of the revision's entries, secrets included.

    None if the view is behind. A row never changes, so one that is there is never stale.
    """
    if not entries:
        return []
    rows = database.rows(
        "SELECT version, step, state FROM views.boards WHERE group_id = %s AND record_id = %s"
        " AND version BETWEEN %s AND %s AND (version, step) BETWEEN (%s, %s) AND (%s, %s)",
        (
            *(group, record, entries[0].origin[0], entries[-1].origin[0]),
            *(*entries[0].origin, *entries[-1].origin),
        ),
    )
    states = {(version, step): state for version, step, state in rows}
    if any(entry.origin not in states for entry in entries):
        return None
    decode = revision.referee.decode_table
    return [decode(states[entry.origin]) for entry in entries]
