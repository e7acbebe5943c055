"""The Postgres schema that holds the views. It is disposable."""

import hashlib

from psycopg import errors

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.games import rulesets
from campaign_ledger.infra import citus
from campaign_ledger.infra.database import Connection
from campaign_ledger.infra.locks import Lock, hold_for_transaction, try_for_transaction
from campaign_ledger.projections.view import views

LIVE = "views"
NEXT = "views_next"


def fingerprint() -> str:
    """Changes whenever rows made by another release might be misread."""
    parts = [f"{view.definition(LIVE)} {view.version}" for view in views()]
    parts += [f"{name} {ruleset.version}" for name, ruleset in sorted(rulesets().items())]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()


def fingerprint_of(connection: Connection, schema: str) -> str | None:
    query = "SELECT obj_description(to_regnamespace(%s), 'pg_namespace')"
    return str(found) if (found := connection.execute(query, (schema,)).fetchall()[0][0]) else None


def tables(schema: str) -> list[str]:
    return [f"{schema}.{name}" for name in ("tracking", *(view.name for view in views()))]


def create(connection: Connection, schema: str, made_by: str) -> None:
    """Replace the schema with an empty one."""
    with connection.transaction():
        citus.use_one_session_a_worker(connection)
        connection.execute(
            f"DROP SCHEMA IF EXISTS {schema} CASCADE; CREATE SCHEMA {schema};"
            f"COMMENT ON SCHEMA {schema} IS '{made_by}';"
            f"CREATE TABLE {schema}.tracking (group_id uuid PRIMARY KEY, position bigint NOT NULL);"
            + "".join(view.definition(schema) for view in views())
        )
        citus.distribute(connection, tables(schema))


def prepare(connection: Connection, made_by: str) -> None:
    """Start afresh if the views are missing or another release's. Groups catch up when read."""
    try:
        if fingerprint_of(connection, LIVE) != made_by:
            with connection.transaction():
                hold_for_transaction(connection, Lock.SCHEMA)
                if fingerprint_of(connection, LIVE) != made_by:
                    create(connection, LIVE, made_by)
        drop_abandoned(connection)
    except errors.InsufficientPrivilege as error:
        raise LedgerError(
            f"The projections cannot be made ({error.diag.message_primary}); "
            "connect as the user who owns the database."
        ) from None


def drop_abandoned(connection: Connection) -> None:
    """Give back the room of a rebuild that was cut short."""
    if fingerprint_of(connection, NEXT):
        with connection.transaction():
            if try_for_transaction(connection, Lock.REBUILD):
                connection.execute(f"DROP SCHEMA IF EXISTS {NEXT} CASCADE")
