"""Backing a whole installation up, and restoring it elsewhere."""

from contextlib import closing
from pathlib import Path

from campaign_ledger.api.services.ledger import open_ledger, reach_postgres
from campaign_ledger.api.services.proof import verify_groups
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.proof.verification import Verification
from campaign_ledger.infra.access.groups import group_ids
from campaign_ledger.infra.backup import restoring, saving
from campaign_ledger.infra.backup.archive import Backup, Manifest, writing
from campaign_ledger.infra.database import session
from campaign_ledger.infra.postgres import EmbeddedPostgres
from campaign_ledger.infra.proof.signing import signing_key
from campaign_ledger.projections.rebuilding import Progress, rebuild


def back_up(path: Path, data_dir: Path, database_url: str | None) -> Manifest:
    """It does not migrate, so a new release can back up the old one's data before it takes over."""
    if not database_url:
        if not EmbeddedPostgres(data_dir).exists():
            raise LedgerError(f"{data_dir} holds no ledger to back up; check --data-dir.")
        signing_key(data_dir)  # Made now, so that the backup has the key of later checkpoints.
    with (
        writing(path) as archive,
        reach_postgres(data_dir, database_url) as (url, _),
        session(url) as connection,
    ):
        return saving.save(connection, data_dir, archive)


def restore(
    path: Path, data_dir: Path, database_url: str | None, progress: Progress | None = None
) -> tuple[Manifest, Verification]:
    """Restore, verify every group, and make the projections if all is sound."""
    with closing(Backup(path)) as backup:
        restoring.check(backup, data_dir)
        with reach_postgres(data_dir, database_url) as (url, _):
            with session(url) as connection:
                restoring.restore(connection, data_dir, backup)
            with open_ledger(data_dir, url) as ledger:
                database = ledger.database
                found = verify_groups(database, group_ids(database))
                if found.ok:
                    rebuild(database, progress)
    return backup.manifest, found
