"""The list of a group's records, newest first."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, NamedTuple
from uuid import UUID

import msgspec

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.database import Database
from campaign_ledger.projections.view import Change, Row, View


class Summary(NamedTuple):
    id: str
    day: date
    """The header's date, or else the day on which the record was opened."""
    opened_at: datetime
    updated_at: datetime
    ruleset: str
    game: str
    title: str | None
    dated: bool
    status: str
    seats: list[str]
    winners: list[int]
    awaited: list[int]
    entries: int
    revision: int
    struck: bool


def _rows(change: Change) -> Iterator[Row]:
    record = change.record
    revision, referee, header = record.latest, record.referee, record.latest.header
    game = header.setup.settings.get("name") or referee.ruleset.title
    steps = referee.awaiting(record.table)
    summary = Summary(
        record.id,
        date.fromisoformat(header.date) if header.date else record.opened_at.date(),
        record.opened_at,
        record.updated_at,
        header.game,
        game,
        header.title,
        header.date is not None,
        record.status,
        list(revision.seats),
        list(referee.winners(record.table)),
        sorted({step.actor for step in steps if step.actor is not None and not step.side}),
        len(revision.entries),
        revision.number,
        revision.struck,
    )
    yield *summary[1:], fold(f"{game} {header.title or ''}")


_COLUMNS = {
    "day": "date",
    "opened_at": "timestamptz",
    "updated_at": "timestamptz",
    "ruleset": "text",
    "game": "text",
    "title": "text",
    "dated": "boolean",
    "status": "text",
    "seats": "text[]",
    "winners": "integer[]",
    "awaited": "integer[]",
    "entries": "integer",
    "revision": "integer",
    "struck": "boolean",
    "words": "text",
}
_ORDER = "day DESC, opened_at DESC, record_id DESC"
VIEWS = [View("records", _COLUMNS, _rows, indexes=[_ORDER, f"status, {_ORDER}"])]


@dataclass(frozen=True)
class RecordFilter:
    ids: Sequence[str] | None = None
    ruleset: str | None = None
    status: str | None = None
    occupants: Sequence[str] | None = None
    """Any of these has a seat."""
    since: date | None = None
    until: date | None = None
    words: str | None = None

    def sql(self, group: str) -> tuple[str, list[Any]]:
        conditions = {
            "group_id = %s": group,
            "record_id = ANY(%s::uuid[])": self.ids,
            "ruleset = %s": self.ruleset,
            "status = %s": self.status,
            "seats && %s::text[]": self.occupants,
            "day >= %s": self.since,
            "day <= %s": self.until,
            "strpos(words, %s) > 0": self.words and fold(self.words.replace("\0", " ")),
        }
        given = {sql: value for sql, value in conditions.items() if value is not None}
        return " AND ".join(given), list(given.values())


def cursor_of(summary: Summary) -> str:
    place = (summary.day, summary.opened_at, summary.id)
    return base64.urlsafe_b64encode(msgspec.json.encode(place)).decode()


def _read_cursor(cursor: str) -> tuple[date, datetime, UUID]:
    try:
        place = base64.urlsafe_b64decode(cursor)
        return msgspec.json.decode(place, type=tuple[date, datetime, UUID])
    except (ValueError, msgspec.DecodeError):
        raise LedgerError("`after` is not a cursor; pass the `cursor` of the last page.") from None


def list_records(
    database: Database, group: str, wanted: RecordFilter, limit: int, after: str | None = None
) -> list[Summary]:
    where, params = wanted.sql(group)
    if after is not None:
        where += " AND (day, opened_at, record_id) < (%s, %s, %s)"
        params += _read_cursor(after)
    rows = database.rows(
        f"SELECT record_id, {', '.join(Summary._fields[1:])} FROM views.records"
        f" WHERE {where} ORDER BY {_ORDER} LIMIT %s",
        [*params, limit],
    )
    return [Summary(*row) for row in rows]


def count_records(database: Database, group: str, wanted: RecordFilter) -> int:
    where, params = wanted.sql(group)
    return int(database.rows(f"SELECT count(*) FROM views.records WHERE {where}", params)[0][0])
