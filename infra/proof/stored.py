"""A group's log exactly as the database holds it, taking nothing on trust."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from campaign_ledger.domain.proof.links import NO_HASH, KeptName, Link
from campaign_ledger.infra.database import Connection, Database, session

PAGE = 1000

_LINKS = """
SELECT position, stream, version, hash, topic, payload, salt,
    (SELECT hash FROM events before WHERE before.group_id = %(group)s
        AND before.stream = e.stream AND before.version = e.version - 1),
    log_hash
FROM events e WHERE group_id = %(group)s
"""


@contextmanager
def snapshot(database: Database) -> Iterator[Connection]:
    """One unchanging view of the database, which keeps no writer waiting."""
    with session(database.url) as connection, connection.transaction():
        connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield connection


class StoredLog:
    def __init__(self, connection: Connection, group: str) -> None:
        self.connection = connection
        self.group = group

    def head(self, *, hold: bool = False) -> tuple[int, bytes]:
        query = "SELECT position, log_hash FROM heads WHERE group_id = %s"
        row = self.connection.execute(query + " FOR NO KEY UPDATE" * hold, (self.group,)).fetchone()
        return (row[0], row[1]) if row else (0, NO_HASH)

    def links(self) -> Iterator[Link]:
        return heapq.merge(self._events(), self.withheld(), key=lambda link: link.position)

    def stream(self, stream: str) -> list[Link]:
        query = _LINKS + " AND stream = %(stream)s ORDER BY version"
        rows = self.connection.execute(query, {"group": self.group, "stream": stream})
        return [Link(*row) for row in rows]

    def withheld(self) -> list[Link]:
        query = (
            "SELECT position, stream, version, hash, log_hash FROM withheld"
            " WHERE group_id = %s ORDER BY position"
        )
        rows = self.connection.execute(query, (self.group,))
        return [Link(row[0], row[1], row[2], row[3], log_hash=row[4]) for row in rows]

    def names(self) -> list[KeptName]:
        query = "SELECT version, name, salt FROM names WHERE group_id = %s ORDER BY version"
        return [KeptName(*row) for row in self.connection.execute(query, (self.group,))]

    def hash_at(self, position: int) -> bytes | None:
        """The running hash after an event."""
        row = self.connection.execute(
            "SELECT log_hash FROM events WHERE group_id = %(group)s AND position = %(at)s UNION ALL"
            " SELECT log_hash FROM withheld WHERE group_id = %(group)s AND position = %(at)s",
            {"group": self.group, "at": position},
        ).fetchone()
        return bytes(row[0]) if row else None

    def _events(self) -> Iterator[Link]:
        """Within a transaction. With a query a page, a bad plan would sort the rest each time."""
        with self.connection.cursor("links") as cursor:
            cursor.execute(_LINKS + " ORDER BY position", {"group": self.group})
            while rows := cursor.fetchmany(PAGE):
                yield from (Link(*row) for row in rows)

    def insert(self, links: Sequence[Link]) -> None:
        """Add checked links as they are. An event takes the place of its withheld hash."""
        given = [link for link in links if link.payload is not None]
        with self.connection.cursor() as cursor:
            cursor.execute(
                "DELETE FROM withheld WHERE group_id = %s AND position = ANY(%s::bigint[])",
                (self.group, [link.position for link in given]),
            )
            with cursor.copy("COPY events FROM STDIN") as copy:
                for e in given:
                    place = self.group, e.stream, e.position, e.version
                    copy.write_row((*place, e.topic, e.payload, e.salt, e.hash, e.log_hash))
            with cursor.copy("COPY withheld FROM STDIN") as copy:
                for e in (link for link in links if link.payload is None):
                    copy.write_row(
                        (self.group, e.stream, e.position, e.version, e.hash, e.log_hash)
                    )

    def extend_to(self, position: int, log_hash: bytes, names: Sequence[KeptName]) -> None:
        """Move the head over inserted links, and keep exactly these names."""
        with self.connection.cursor() as cursor:
            cursor.execute(
                "UPDATE heads SET position = %s, log_hash = %s WHERE group_id = %s",
                (position, log_hash, self.group),
            )
            cursor.execute("DELETE FROM names WHERE group_id = %s", (self.group,))
            cursor.executemany(
                "INSERT INTO names (group_id, version, name, salt) VALUES (%s, %s, %s, %s)",
                [(self.group, kept.version, kept.name, kept.salt) for kept in names],
            )


def group_beginning_with(connection: Connection, log_hash: bytes) -> str | None:
    """The first event is salted, so its hash tells a log from all others."""
    row = connection.execute(
        "SELECT group_id FROM heads h WHERE EXISTS (SELECT FROM events e"
        " WHERE e.group_id = h.group_id AND e.position = 1 AND e.log_hash = %(hash)s)"
        " UNION ALL SELECT group_id FROM withheld WHERE position = 1 AND log_hash = %(hash)s",
        {"hash": log_hash},
    ).fetchone()
    return str(row[0]) if row else None
