"""`import`: store record files."""

from pathlib import Path
from typing import Annotated

import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl, DataDir, GroupName, host_desk
from campaign_ledger.api.cli.output import print_json
from campaign_ledger.api.cli.record_files import read_record
from campaign_ledger.domain.contract import count
from campaign_ledger.domain.errors import LedgerError


def import_files(
    files: Annotated[list[Path], typer.Argument(help="Record files.")],
    as_played: Annotated[
        bool, typer.Option("--as-played", help="Waive every broken rule that can be waived.")
    ] = False,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Store records. If any line of any file is refused, nothing is stored."""
    from campaign_ledger.api.services.recording import draft_record, judged

    reports = []
    for path in files:
        try:
            reports.append(judged(read_record(path), as_played=as_played))
        except LedgerError as error:
            raise LedgerError(f"{path}: {error}") from None
    with host_desk(data_dir, database_url, group) as desk:
        desk.write(lambda draft: [draft_record(draft, report) for report in reports])
    if as_json:
        print_json({"added": len(reports), "updated": 0, "unchanged": 0})
    else:
        print(f"Added {count(len(reports), 'record')}.")


def register(app: typer.Typer) -> None:
    app.command("import")(import_files)
