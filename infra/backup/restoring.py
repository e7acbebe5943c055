"""Loading a backup into an empty database, in one transaction."""

from pathlib import Path

import psycopg
from psycopg import sql

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra import citus, migrations
from campaign_ledger.infra.backup.archive import Backup, Table, member_of
from campaign_ledger.infra.backup.key import KEY_FILE, install_key, is_key, key_in
from campaign_ledger.infra.database import Connection
from campaign_ledger.infra.locks import Lock, hold_for_transaction


def check(backup: Backup, data_dir: Path) -> None:
    """Refuse what can be told without a database, before one is made."""
    manifest = backup.manifest
    if unknown := set(manifest.migrations) - migrations.scripts().keys():
        raise LedgerError(
            f"{backup.path} was made by a newer release ({min(unknown)}); upgrade campaign-ledger."
        )
    names = [table.name for table in manifest.tables]
    if not names or names != migrations.tables(manifest.migrations):
        raise backup.damaged("its tables are not the ledger's")
    if manifest.has_key:
        if not is_key(key := _key_of(backup)):
            raise backup.damaged("its signing key cannot be read")
        if key_in(data_dir) not in (None, key):
            raise LedgerError(
                f"{data_dir / KEY_FILE} is another signing key than the backup's; "
                "move it away, or choose a new folder with --data-dir."
            )


def restore(connection: Connection, data_dir: Path, backup: Backup) -> None:
    """The tables are made as the backup's release had them, filled, and then migrated."""
    manifest = backup.manifest
    with connection.transaction():
        hold_for_transaction(connection, Lock.SCHEMA)
        hold_for_transaction(connection, Lock.GROUPS)
        _refuse_to_overwrite(connection, backup)
        citus.use_one_session_a_worker(connection)
        migrations.migrate(connection, manifest.migrations)
        for table in manifest.tables:
            _load(connection, backup, table)
        migrations.migrate(connection)
        if manifest.has_key:  # Before the commit: the same key does not stand in a retry's way.
            install_key(data_dir, _key_of(backup))
    for name in migrations.tables():
        connection.execute(f"ANALYZE {name}")


def _key_of(backup: Backup) -> bytes:
    return b"".join(backup.chunks(KEY_FILE))


def _refuse_to_overwrite(connection: Connection, backup: Backup) -> None:
    applied = migrations.applied(connection)
    if applied and connection.execute("SELECT 1 FROM groups LIMIT 1").fetchone():
        raise LedgerError(
            "There is a ledger here already, and `restore` overwrites nothing; "
            "give it a new --data-dir, or the --database-url of an empty database."
        )
    if not applied.issubset(backup.manifest.migrations):
        raise LedgerError(
            "This database has newer tables than the backup; restore into one that is quite empty."
        )


def _load(connection: Connection, backup: Backup, table: Table) -> None:
    statement = sql.SQL("COPY {} ({}) FROM STDIN").format(
        sql.Identifier(table.name), sql.SQL(", ").join(map(sql.Identifier, table.columns))
    )
    with connection.cursor() as cursor:
        try:
            with cursor.copy(statement) as copy:
                for chunk in backup.chunks(member_of(table.name)):
                    copy.write(chunk)
        except (psycopg.DataError, psycopg.IntegrityError, psycopg.ProgrammingError) as error:
            raise backup.damaged(f"{table.name}: {error.diag.message_primary}") from None
        if cursor.rowcount != table.rows:
            raise backup.damaged(f"{table.name} has {cursor.rowcount} of its {table.rows} rows")
