"""What each imported record's source last said, for matching a file against it."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from campaign_ledger.domain.events.records import Occupant, Source
from campaign_ledger.domain.events.rulings import Ruled
from campaign_ledger.domain.record import Record
from campaign_ledger.infra.database import Database
from campaign_ledger.projections.view import Change, Row, View, encoded


class Imported(Struct, frozen=True, array_like=True):
    """A record as its last import left it, whatever was ruled since."""

    record: str
    source: Source
    game: str
    date: str | None
    seats: tuple[Occupant, ...]
    deleted: bool
    touched: bool
    """Someone here has since ruled on it, added to it or taken an entry back."""


def imported(record: Record) -> Imported | None:
    if record.source is None:
        return None
    followed = [e for e in record.trail if isinstance(e.body, Ruled) and e.body.source]
    version = followed[-1].originator_version if followed else 1
    revision = [revision for revision in record.revisions if revision.since <= version][-1]
    header = revision.header
    return Imported(
        record.id,
        record.source,
        header.title or header.game,
        header.date,
        revision.seats[: header.setup.seats],
        deleted=revision.struck,
        touched=record.changed_locally,
    )


def _rows(change: Change) -> Iterator[Row]:
    if found := imported(change.record):
        yield (encoded(found),)


VIEWS = [View("imports", {"imported": "text NOT NULL"}, _rows)]

_decode = msgspec.json.Decoder(Imported).decode


def read_imported(database: Database, group: str) -> list[Imported]:
    query = "SELECT imported FROM views.imports WHERE group_id = %s ORDER BY record_id"
    return [_decode(row[0]) for row in database.rows(query, (group,))]


def record_ids(database: Database, group: str) -> list[str]:
    """Of all the group's records, imported or not, oldest first."""
    query = "SELECT record_id FROM views.records WHERE group_id = %s ORDER BY day, opened_at, 1"
    return [row[0] for row in database.rows(query, (group,))]
