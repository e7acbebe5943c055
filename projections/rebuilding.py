"""Making the views again from events, while the old ones keep answering."""

from collections.abc import Callable

from campaign_ledger.infra.database import Connection, Database, session
from campaign_ledger.infra.locks import Lock, hold_for_connection, hold_for_transaction
from campaign_ledger.projections import schema
from campaign_ledger.projections.projector import BATCH, Projector
from campaign_ledger.projections.view import views

Progress = Callable[[int, int], None]
"""Told the events done and the events in all."""


def rebuild(database: Database, progress: Progress | None = None, batch: int = BATCH) -> int:
    """Fill a second schema, then swap it in. Returns the number of events taken."""
    projector = Projector(database, schema.NEXT, batch)
    with session(database.url) as connection:
        hold_for_connection(connection, Lock.REBUILD)
        schema.create(connection, schema.NEXT, projector.fingerprint)
        events = _catch_up(projector, connection, progress)
        events += _catch_up(projector, connection)
        connection.execute("ANALYZE " + ", ".join(f"{schema.NEXT}.{v.name}" for v in views()))
        with connection.transaction():
            hold_for_transaction(connection, Lock.SCHEMA)
            # The old views stop here, so the new ones end up with all that a reader has seen.
            connection.execute(f"LOCK TABLE {schema.LIVE}.tracking IN ACCESS EXCLUSIVE MODE")
            events += _catch_up(projector, connection)
            connection.execute(
                f"DROP SCHEMA {schema.LIVE} CASCADE;"
                f"ALTER SCHEMA {schema.NEXT} RENAME TO {schema.LIVE}"
            )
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
    for table in ("tracking", *(view.name for view in views())) if anew else ():
        connection.execute(f"DELETE FROM {schema.LIVE}.{table} WHERE group_id = %s", (group,))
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
