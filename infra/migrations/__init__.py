"""The SQL files in this folder, applied once each, in order. A released one never changes."""

import re
from collections.abc import Collection
from functools import cache
from importlib import resources

from psycopg import errors

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra import citus
from campaign_ledger.infra.database import Connection
from campaign_ledger.infra.locks import Lock, hold_for_transaction

_SCRIPT_NAME = re.compile(r"\d{3}_\w+\.sql")
_CREATED_TABLE = re.compile(r"^CREATE TABLE (\w+)", re.MULTILINE)
_NOT_OURS = (
    errors.InsufficientPrivilege,
    errors.InvalidSchemaName,
    errors.DuplicateTable,
    errors.DuplicateFunction,
    errors.UndefinedColumn,
)


@cache
def scripts() -> dict[str, str]:
    files = sorted(resources.files(__name__).iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in files if file.name.endswith(".sql")}


def tables(migrations: Collection[str] | None = None) -> list[str]:
    """Those that hold the ledger's data, in the order of their making."""
    chosen = (text for name, text in scripts().items() if migrations is None or name in migrations)
    return [table for text in chosen for table in _CREATED_TABLE.findall(text)]


def applied(connection: Connection) -> set[str]:
    if connection.execute("SELECT to_regclass('migrations')").fetchall() == [(None,)]:
        return set()
    try:
        names = {name for (name,) in connection.execute("SELECT name FROM migrations")}
    except _NOT_OURS as error:
        raise _unusable(error.diag.message_primary) from None
    if not all(_SCRIPT_NAME.fullmatch(str(name)) for name in names):
        raise _unusable("its table `migrations` is another program's")
    if unknown := names - scripts().keys():
        raise LedgerError(
            f"The database was migrated by a newer release ({min(unknown)}); "
            "upgrade campaign-ledger."
        )
    return names


def migrate(connection: Connection, only: Collection[str] | None = None) -> None:
    """Bring the database up to date in one transaction. Any number of processes may try at once."""
    wanted = set(scripts() if only is None else only)
    if connection.info.parameter_status("server_encoding") != "UTF8":
        raise LedgerError("The database is not in UTF-8; create one with ENCODING 'UTF8'.")
    if wanted <= applied(connection):
        return
    try:
        with connection.transaction():
            hold_for_transaction(connection, Lock.SCHEMA)
            citus.use_one_session_a_worker(connection)
            connection.execute(
                "CREATE TABLE IF NOT EXISTS migrations"
                " (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"
            )
            for name in sorted(wanted - applied(connection)):
                connection.execute(scripts()[name])
                connection.execute("INSERT INTO migrations (name) VALUES (%s)", (name,))
                citus.distribute(connection, tables([name]))
            citus.push_appends_down(connection)
    except _NOT_OURS as error:
        raise _unusable(error.diag.message_primary) from None


def _unusable(cause: str | None) -> LedgerError:
    return LedgerError(
        f"The ledger cannot keep its tables in this database ({cause}); "
        "give it an empty database that its user owns."
    )
