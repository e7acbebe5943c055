"""Bringing a group's views up to its log, in batches that commit with their position."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import psycopg

from campaign_ledger.domain.errors import LedgerError, Unavailable
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.record import Entry, Record, fold_record
from campaign_ledger.domain.referee import Table
from campaign_ledger.infra.cache import Cache
from campaign_ledger.infra.database import Connection, Database
from campaign_ledger.infra.store.mapper import EventMapper
from campaign_ledger.infra.store.recorder import read_log, read_stream
from campaign_ledger.projections import schema
from campaign_ledger.projections.view import Change, views

BATCH = 1000
CACHED_EVENTS = 20_000

log = logging.getLogger(__name__)


def position_seen(database: Database, group: str) -> int:
    row = database.row(f"SELECT position FROM {schema.LIVE}.tracking WHERE group_id = %s", (group,))
    return int(row[0]) if row else 0


def _head(connection: Connection, group: str) -> int:
    query = "SELECT position FROM heads WHERE group_id = %s"
    return int(connection.execute(query, (group,)).fetchall()[0][0])


def _check_withheld(connection: Connection, group: str, after: int, stop: int, gaps: int) -> None:
    """The only gaps in a log are the events that an imported bundle withheld."""
    query = "SELECT count(*) FROM withheld WHERE group_id = %s AND position > %s AND position <= %s"
    if connection.execute(query, (group, after, stop)).fetchall() != [(gaps,)]:
        raise LedgerError(f"events after {after} are missing; run `campaign-ledger verify`.")


class Projector:
    def __init__(self, database: Database, into: str = schema.LIVE, batch: int = BATCH) -> None:
        self.database = database
        self.fingerprint = schema.fingerprint()
        self.failures: dict[str, str] = {}
        """Why a group's views are stuck, by group."""
        self._schema = into
        self._batch = batch
        self._records: Cache[Record] = Cache(CACHED_EVENTS)
        self._decode = EventMapper().to_domain_event
        self._behind = (
            "SELECT group_id, h.position, h.position - coalesce(t.position, 0)"
            f" FROM heads h LEFT JOIN {into}.tracking t USING (group_id)"
            " WHERE h.position > coalesce(t.position, 0)"
        )

    def behind(self, connection: Connection) -> list[tuple[str, int, int]]:
        """Each group that has events to take: its id, its head, and how many."""
        return [(row[0], row[1], row[2]) for row in connection.execute(self._behind)]

    def catch_up(self, group: str) -> None:
        """Return once the views hold every event that was committed before this call."""
        row = self.database.row(self._behind + " AND group_id = %s", (group,))
        try:
            while row and self.database.run(lambda c: self.step(c, group)) < row[1]:
                pass
        except Unavailable:
            raise
        except Exception as error:
            cause = str(error) if isinstance(error, LedgerError) else "see the server's log"
            if group not in self.failures:
                log.exception("The projections of group %s are stuck", group)
            self.failures[group] = cause
            raise LedgerError(f"The projections are stuck, and no event is lost: {cause}") from None
        self.failures.pop(group, None)

    def step(self, connection: Connection, group: str) -> int:
        """Take one batch, holding the group's tracking row. Returns the position reached."""
        with connection.transaction(), connection.cursor() as cursor:
            position = self.hold(connection, group)
            if schema.fingerprint_of(connection, self._schema) != self.fingerprint:
                raise LedgerError("another release now uses this database; restart with that one.")
            stop = min(position + self._batch, _head(connection, group))
            if stop <= position:
                return position
            stored = read_log(connection, group, position, self._batch, stop)
            if len(stored) < stop - position:
                _check_withheld(connection, group, position, stop, stop - position - len(stored))
            streams: dict[str, list[Event]] = defaultdict(list)
            for event in map(self._decode, stored):
                streams[event.originator_id].append(event)
            changes = [self._fold(connection, group, events) for events in streams.values()]
            known = [stream for stream, new in streams.items() if new[0].originator_version > 1]
            self._write(cursor, group, [change for change in changes if change], known)
            cursor.execute(
                f"UPDATE {self._schema}.tracking SET position = %s WHERE group_id = %s",
                (stop, group),
            )
            return stop

    def hold(self, connection: Connection, group: str) -> int:
        """Lock the group's tracking row until the transaction ends, and return its position."""
        [(position,)] = connection.execute(
            f"INSERT INTO {self._schema}.tracking AS t VALUES (%s, 0)"
            " ON CONFLICT (group_id) DO UPDATE SET position = t.position RETURNING position",
            (group,),
        ).fetchall()
        return int(position)

    def _fold(self, connection: Connection, group: str, events: Sequence[Event]) -> Change | None:
        stream, before = events[0].originator_id, events[0].originator_version - 1
        record = self._records.get((group, stream)) if before else None
        if before and (record is None or record.version != before):
            earlier = read_stream(connection, group, stream, lte=before)
            record = fold_record(None, map(self._decode, earlier))
        positions: list[tuple[Entry, Table[Any]]] = []
        record = fold_record(record, events, lambda *position: positions.append(position))
        if record is None:
            return None
        self._records.put((group, stream), record, record.version)
        return Change(record, positions)

    def _write(
        self, cursor: psycopg.Cursor[Any], group: str, changes: Sequence[Change], known: list[str]
    ) -> None:
        for view in views():
            table = f"{self._schema}.{view.name}"
            if known and not view.cumulative:
                cursor.execute(
                    f"DELETE FROM {table} WHERE group_id = %s AND record_id = ANY(%s::uuid[])",
                    (group, known),
                )
            if rows := [(group, c.record.id, *row) for c in changes for row in view.rows(c)]:
                with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
