"""One append to a group's log, with all that must be committed together with it."""

import hashlib
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import psycopg
from eventsourcing.persistence import IntegrityError, StoredEvent

from campaign_ledger.infra.database import Connection, Database

SALT_BYTES = 16
_MANY_EVENTS = 1000  # An import may take longer than a pooled statement is allowed.

_APPEND = (
    "SELECT * FROM append_events("
    "%s::uuid, %s::uuid[], %s::integer[], %b::text[], %b::text[], %b::bytea[], %s, %s, %b, %b)"
)


class Written(NamedTuple):
    """The last event of an append: what a receipt says."""

    stream: str
    version: int
    position: int
    hash: bytes
    log_hash: bytes


class RequestKey(NamedTuple):
    member: str
    key: str
    request: bytes

    def fingerprint(self, salt: bytes) -> bytes:
        """Salted, because a request may hold a name that is later erased."""
        return hashlib.sha256(salt + self.request).digest()


@dataclass
class Append:
    key: RequestKey | None = None
    also: list[Callable[[Connection], object]] = field(default_factory=list)
    """Further writes in the same transaction, made while the group's head is held."""
    written: Written | None = None


def append(
    database: Database, group: str, events: Sequence[StoredEvent], extras: Append
) -> Written:
    """Raises IntegrityError if a stream has moved on, or the key is taken."""
    salts = [secrets.token_bytes(SALT_BYTES) for _ in events]
    key, key_salt = extras.key, secrets.token_bytes(SALT_BYTES)
    params = (
        group,
        [str(event.originator_id) for event in events],
        [event.originator_version for event in events],
        [event.topic for event in events],
        [event.state.decode() for event in events],
        salts,
        *((key.member, key.key, key_salt, key.fingerprint(key_salt)) if key else (None,) * 4),
    )
    last = (str(events[-1].originator_id), events[-1].originator_version)

    def insert(connection: Connection) -> Written:
        [row] = connection.execute(_APPEND, params).fetchall()
        return Written(*last, *row)

    def attempt(connection: Connection) -> Written:
        try:
            if not extras.also:
                return insert(connection)
            with connection.transaction():
                written = insert(connection)
                for write in extras.also:
                    write(connection)
                return written
        except psycopg.IntegrityError as error:
            # If the answer to our own commit was lost, the event in the way has our salt.
            ours = connection.execute(
                "SELECT position, hash, log_hash FROM events"
                " WHERE group_id = %s AND stream = %s AND version = %s AND salt = %s",
                (group, *last, salts[-1]),
            ).fetchone()
            if ours is None:
                raise IntegrityError(str(error)) from error
            return Written(*last, *ours)

    run = database.run_long if len(events) > _MANY_EVENTS else database.run
    extras.written = run(attempt)
    return extras.written
