"""Holding the database to the receipts."""

from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.faults.clients import Receipt
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.api.services.proof import verify_groups
from campaign_ledger.domain.events.players import ROSTER
from campaign_ledger.infra.access.groups import all_groups
from campaign_ledger.projections import schema
from campaign_ledger.projections.rebuilding import rebuild


class Audit(NamedTuple):
    acknowledged: int
    lost: int
    """Receipts with no such event."""
    doubled: int
    """Events of records beyond those with a receipt."""
    problems: int
    """What `verify` found."""
    view_rows: int
    differing_rows: int
    """Between the live projections and rebuilt ones."""

    @property
    def ok(self) -> bool:
        return not (self.lost or self.doubled or self.problems or self.differing_rows)


def audit(ledger: Ledger, receipts: Sequence[Receipt]) -> Audit:
    database = ledger.database
    query = "SELECT stream, version, encode(hash, 'hex') FROM events WHERE stream <> %s"
    stored = {Receipt(*row) for row in database.rows(query, (ROSTER,))}
    groups = [group.id for group in all_groups(database)]
    problems = verify_groups(database, groups).problems
    for group in groups:
        ledger.projector.catch_up(group)
    live = _view_rows(ledger)
    rebuild(database)
    return Audit(
        acknowledged=len(receipts),
        lost=len(receipts) - len(stored.intersection(receipts)),
        doubled=len(stored.difference(receipts)),
        problems=len(problems),
        view_rows=len(live),
        differing_rows=len(live ^ _view_rows(ledger)),
    )


def _view_rows(ledger: Ledger) -> set[tuple[str, str]]:
    return {
        (table, row)
        for table in schema.tables(schema.LIVE)
        for (row,) in ledger.database.rows(f"SELECT md5(t::text) FROM {table} t")
    }
