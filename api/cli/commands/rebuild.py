"""`rebuild`: make the projections again from events."""

import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl, DataDir, GroupName, host_ledger
from campaign_ledger.api.cli.output import print_json, progress_bar
from campaign_ledger.domain.contract import count


def rebuild(
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Make the projections again from events, for all groups or one. Safe while serving."""
    from campaign_ledger.infra.access.groups import choose_group
    from campaign_ledger.projections import rebuilding

    with host_ledger(data_dir, database_url) as ledger, progress_bar("Rebuilding") as progress:
        database = ledger.database
        if group is None:
            events = rebuilding.rebuild(database, progress)
        else:
            events = rebuilding.rebuild_group(database, choose_group(database, group).id, progress)
    if as_json:
        print_json({"events": events})
    else:
        print(f"Rebuilt the projections from {count(events, 'event')}.")


def register(app: typer.Typer) -> None:
    app.command()(rebuild)
