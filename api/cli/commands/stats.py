"""`stats`: the group's figures."""

import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl, DataDir, GroupName, host_desk
from campaign_ledger.api.cli.output import print_json


def stats(
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Show plays and wins, as ruled."""
    from campaign_ledger.projections.statistics.history import history_of
    from campaign_ledger.projections.statistics.players import careers

    with host_desk(data_dir, database_url, group) as desk:
        desk.views()
        history = history_of(desk.log)
    players = [
        {"name": history.roster.name(c.player), "plays": len(c.plays), "wins": c.wins}
        for c in careers(history.plays, history.roster)
    ]
    if as_json:
        print_json({"plays": len(history.plays), "players": players})
    else:
        for player in players:
            print("{name}: {wins} of {plays}".format(**player))


def register(app: typer.Typer) -> None:
    app.command()(stats)
