"""eventsourcing's recorder contract over one group's log, with no table lock and no NOTIFY."""

import threading
from collections import deque
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from eventsourcing.persistence import ApplicationRecorder, Notification, StoredEvent, Subscription

from campaign_ledger.infra.database import Connection, Database
from campaign_ledger.infra.store.appending import Append, append

_NO_END = 2**31 - 1
_POLL_SECONDS = 0.05
_PAGE = 500


def read_stream(
    connection: Connection,
    group: str,
    stream: str,
    gt: int | None = None,
    lte: int | None = None,
    desc: bool = False,
    limit: int | None = None,
) -> list[StoredEvent]:
    rows = connection.execute(
        "SELECT version, topic, payload FROM events"
        " WHERE group_id = %s AND stream = %s AND version > %s AND version <= %s"
        f" ORDER BY version {'DESC' if desc else 'ASC'} LIMIT %s",
        (group, stream, -1 if gt is None else gt, _NO_END if lte is None else lte, limit),
    ).fetchall()
    return [StoredEvent(stream, version, topic, state.encode()) for version, topic, state in rows]


def read_log(
    connection: Connection,
    group: str,
    after: int,
    limit: int,
    stop: int | None = None,
    topics: Sequence[str] = (),
) -> list[Notification]:
    rows = connection.execute(
        "SELECT stream, version, topic, payload, position FROM events"
        " WHERE group_id = %(group)s AND position > %(after)s"
        + (" AND position <= %(stop)s" if stop is not None else "")
        + (" AND topic = ANY(%(topics)s)" if topics else "")
        + " ORDER BY position LIMIT %(limit)s",
        {"group": group, "after": after, "stop": stop, "topics": list(topics), "limit": limit},
    ).fetchall()
    return [Notification(row[0], row[1], row[2], row[3].encode(), row[4]) for row in rows]


class GroupRecorder(ApplicationRecorder):
    def __init__(self, database: Database, group: str) -> None:
        self.database = database
        self.group = group

    def insert_events(self, stored_events: Sequence[StoredEvent], **kwargs: Any) -> Sequence[int]:
        if not stored_events:
            return []
        extras = kwargs.get("extras") or Append()
        last = append(self.database, self.group, stored_events, extras).position
        return list(range(last - len(stored_events) + 1, last + 1))

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Sequence[StoredEvent]:
        stream = str(originator_id)
        return self.database.run(lambda c: read_stream(c, self.group, stream, gt, lte, desc, limit))

    def select_notifications(
        self,
        start: int | None,
        limit: int,
        stop: int | None = None,
        topics: Sequence[str] = (),
        *,
        inclusive_of_start: bool = True,
    ) -> Sequence[Notification]:
        after = 0 if start is None else start - inclusive_of_start
        return self.database.run(lambda c: read_log(c, self.group, after, limit, stop, topics))

    def max_notification_id(self) -> int | None:
        row = self.database.row("SELECT position FROM heads WHERE group_id = %s", (self.group,))
        return row[0] or None if row else None

    def subscribe(
        self, gt: int | None = None, topics: Sequence[str] = ()
    ) -> Subscription[ApplicationRecorder]:
        return _Polling(self, gt, topics)


class _Polling(Subscription[ApplicationRecorder]):
    def __init__(self, recorder: GroupRecorder, gt: int | None, topics: Sequence[str]) -> None:
        super().__init__(recorder, gt, topics)
        self._waiting: deque[Notification] = deque()
        self._stopped = threading.Event()

    def stop(self) -> None:
        super().stop()
        self._stopped.set()

    def __next__(self) -> Notification:
        while not self._stopped.is_set():
            if self._waiting:
                self._last_notification_id = self._waiting[0].id
                return self._waiting.popleft()
            self._waiting += self._recorder.select_notifications(
                self._last_notification_id, _PAGE, topics=self._topics, inclusive_of_start=False
            )
            if not self._waiting:
                self._stopped.wait(_POLL_SECONDS)
        raise StopIteration
