"""The SQL files in this folder, applied once each, in order. A released one never changes."""

from importlib import resources

from psycopg import errors

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.database import Connection
from campaign_ledger.infra.locks import Lock, hold_for_transaction


def migrate(connection: Connection) -> None:
    """Bring the database up to date in one transaction. Any number of processes may try at once."""
    files = {f.name: f for f in resources.files(__name__).iterdir() if f.name.endswith(".sql")}
    if connection.info.parameter_status("server_encoding") != "UTF8":
        raise LedgerError("The database is not in UTF-8; create one with ENCODING 'UTF8'.")
    try:
        with connection.transaction():
            hold_for_transaction(connection, Lock.SCHEMA)
            connection.execute(
                "CREATE TABLE IF NOT EXISTS migrations"
                " (name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now())"
            )
            applied = {name for (name,) in connection.execute("SELECT name FROM migrations")}
            if unknown := applied - files.keys():
                raise LedgerError(
                    f"The database was migrated by a newer release ({min(unknown)}); "
                    "upgrade campaign-ledger."
                )
            for name in sorted(files.keys() - applied):
                connection.execute(files[name].read_bytes())
                connection.execute("INSERT INTO migrations (name) VALUES (%s)", (name,))
    except (errors.InsufficientPrivilege, errors.DuplicateTable, errors.UndefinedColumn) as error:
        raise LedgerError(
            f"The ledger's tables cannot be made ({error.diag.message_primary}); "
            "give it an empty database that its user owns."
        ) from None
