"""Writing a backup from one snapshot, which keeps no writer waiting."""

import io
import zipfile
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra import citus, migrations
from campaign_ledger.infra.backup.archive import FORMAT, MANIFEST, Manifest, Table, member_of
from campaign_ledger.infra.backup.key import KEY_FILE, key_in
from campaign_ledger.infra.database import Connection


def save(connection: Connection, data_dir: Path, archive: zipfile.ZipFile) -> Manifest:
    """The projections are left out: they are made again from the events."""
    with connection.transaction():
        connection.execute(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL DateStyle = ISO"
        )
        citus.take_snapshots(connection)
        if not (applied := migrations.applied(connection)):
            raise LedgerError("This database holds no ledger to back up; check --database-url.")
        tables = [_save_table(connection, name, archive) for name in migrations.tables(applied)]
    if key := key_in(data_dir):
        archive.writestr(KEY_FILE, key)
    made_at = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    manifest = Manifest(FORMAT, made_at, sorted(applied), tables, has_key=key is not None)
    archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return manifest


def _save_table(connection: Connection, table: str, archive: zipfile.ZipFile) -> Table:
    described = connection.execute(f"SELECT * FROM {table} LIMIT 0").description or []
    with (
        io.BufferedWriter(archive.open(member_of(table), "w", force_zip64=True)) as file,
        connection.cursor() as cursor,
        cursor.copy(f"COPY {table} TO STDOUT") as copy,
    ):
        rows = 0
        for row in copy:
            file.write(row)
            rows += 1
    return Table(table, [column.name for column in described], rows)
