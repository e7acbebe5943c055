"""Making the views again from events, while the old ones keep answering."""

import time
from collections.abc import Callable
from contextlib import suppress

from psycopg import errors

from campaign_ledger.domain.errors import Unavailable
from campaign_ledger.infra import citus
from campaign_ledger.infra.database import Connection, Database, session
from campaign_ledger.infra.locks import Lock, hold_for_connection, hold_for_transaction
from campaign_ledger.projections import schema
from campaign_ledger.projections.projector import BATCH, Projector

Progress = Callable[[int, int], None]
"""Told the events done and the events in all."""

_SWAP_ATTEMPTS = 20
_SWAP_PAUSE_SECONDS = 1


def rebuild(database: Database, progress: Progress | None = None, batch: int = BATCH) -> int:
    """Fill a second schema, then swap it in. Returns the number of events taken."""
    projector = Projector(database, schema.NEXT, batch)
    with session(database.url) as connection:
        hold_for_connection(connection, Lock.REBUILD)
        try:
            schema.create(connection, schema.NEXT, projector.fingerprint)
            events = _catch_up(projector, connection, progress)
            for table in schema.tables(schema.NEXT):
                connection.execute(f"ANALYZE {table}")
            for _ in range(_SWAP_ATTEMPTS):
                events += _catch_up(projector, connection)
                with suppress(errors.DeadlockDetected, errors.LockNotAvailable):
                    return events + _swap(projector, connection)
                time.sleep(_SWAP_PAUSE_SECONDS)
            raise Unavailable("Another program keeps the old projections locked; rebuild later.")
        except BaseException:
            with suppress(errors.Error):  # Above all when the disk is full.
                schema.drop_abandoned(connection)
            raise


def _swap(projector: Projector, connection: Connection) -> int:
    with connection.transaction():
        hold_for_transaction(connection, Lock.SCHEMA)
        citus.use_one_session_a_worker(connection)
        # Readers queue behind these locks, so they are never waited for long.
        connection.execute("SET LOCAL lock_timeout = '2s'")
        # The old views stop here, so the new ones end up with all that a reader has seen.
        connection.execute(f"LOCK TABLE {schema.LIVE}.tracking IN ACCESS EXCLUSIVE MODE")
        events = _catch_up(projector, connection)
        connection.execute(f"DROP SCHEMA {schema.LIVE} CASCADE")
        connection.execute(f"ALTER SCHEMA {schema.NEXT} RENAME TO {schema.LIVE}")
    return events


def rebuild_group(database: Database, group: str, progress: Progress | None = None) -> int:
    """One group, in place and in one transaction. A reader who needs newer events waits for it."""
    with session(database.url) as connection, connection.transaction():
        return project_group(database, connection, group, anew=True, progress=progress)


def project_group(
    database: Database,
    connection: Connection,
    group: str,
    *,
    anew: bool,
    progress: Progress | None = None,
) -> int:
    """Catch a group up within the caller's transaction, from the start if `anew`."""
    projector = Projector(database)
    projector.hold(connection, group)
    for table in schema.tables(schema.LIVE) if anew else ():
        connection.execute(f"DELETE FROM {table} WHERE group_id = %s", (group,))
    return _catch_up(projector, connection, progress, group)


def _catch_up(
    projector: Projector,
    connection: Connection,
    progress: Progress | None = None,
    only: str | None = None,
) -> int:
    behind = [row for row in projector.behind(connection) if only in (None, row[0])]
    done, total = 0, sum(lag for _, _, lag in behind)
    for group, head, lag in behind:
        position = head - lag
        while position < head:
            before, position = position, projector.step(connection, group)
            done += position - before
            if progress:
                progress(done, max(done, total))
    return done
