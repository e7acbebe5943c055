"""`backup` and `restore`: the whole installation in one file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl, DataDir
from campaign_ledger.api.cli.output import print_json, progress_bar
from campaign_ledger.domain.contract import count

if TYPE_CHECKING:
    from campaign_ledger.infra.backup.archive import Manifest


def _counts(manifest: "Manifest") -> dict[str, object]:
    groups, events = manifest.rows("groups"), manifest.rows("events")
    return {"groups": groups, "events": events, "key": manifest.has_key}


def _contents(manifest: "Manifest") -> str:
    groups, events = manifest.rows("groups"), manifest.rows("events")
    key = ", and the signing key" if manifest.has_key else ""
    return f"{count(events, 'event')} of {count(groups, 'group')}{key}"


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, such as ledger-2025-03-01.zip.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Write all groups, their members and the signing key to one file. Safe while serving.

    The file holds every secret of the ledger, unfinished deals included: keep it private.
    """
    from campaign_ledger.api.services.backups import back_up
    from campaign_ledger.infra.postgres import data_folder

    folder = data_folder(data_dir)
    manifest = back_up(file, folder, database_url)
    if as_json:
        print_json(_counts(manifest))
    else:
        print(f"Backed up {_contents(manifest)} to {file}.")
    if not manifest.has_key:
        advice = "if the servers keep one elsewhere, back up again with their --data-dir"
        typer.echo(f"There is no signing key in {folder}; {advice}.", err=True)


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` wrote.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Restore a backup into a new data folder or an empty database, and verify it.

    It overwrites nothing. This is also the way to an external Postgres, or to a newer one.
    """
    from campaign_ledger.api.services import backups
    from campaign_ledger.infra.postgres import data_folder

    with progress_bar("Restoring") as progress:
        manifest, found = backups.restore(file, data_folder(data_dir), database_url, progress)
    if as_json:
        print_json({**_counts(manifest), "ok": found.ok})
    else:
        print(f"Restored {_contents(manifest)}, as of {manifest.made_at}.")
        print("All is sound." if found.ok else "NOT SOUND: `campaign-ledger verify` says where.")
    raise typer.Exit(0 if found.ok else 1)


def register(app: typer.Typer) -> None:
    app.command()(backup)
    app.command()(restore)
