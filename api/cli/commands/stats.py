"""`stats`: the group's figures."""

import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl, DataDir, GroupName, host_desk
from campaign_ledger.api.cli.output import console, print_json
from campaign_ledger.domain.errors import LedgerError

if TYPE_CHECKING:
    from campaign_ledger.api.services.statistics import Figures


def stats(
    table: Annotated[
        str | None, typer.Option(help="One table in full, such as `ratings`. See `--tables`.")
    ] = None,
    tables: Annotated[bool, typer.Option("--tables", help="List the tables' names.")] = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print the table as CSV; by default, `players`.")
    ] = False,
    game: Annotated[str | None, typer.Option(help="Only this game, by its name.")] = None,
    ruleset: Annotated[str | None, typer.Option(help="Only records of this ruleset.")] = None,
    campaign: Annotated[str | None, typer.Option(help="Only this record, by id or title.")] = None,
    season: Annotated[str | None, typer.Option(help="Only this season.")] = None,
    player: Annotated[str | None, typer.Option(help="Only plays with this player.")] = None,
    player_count: Annotated[int | None, typer.Option(help="Only with so many seats.")] = None,
    mode: Annotated[
        str | None, typer.Option(help="Only competitive, team, co-op or solo plays.")
    ] = None,
    since: Annotated[str | None, typer.Option(help="From this day, as 2026-03-05.")] = None,
    until: Annotated[str | None, typer.Option(help="Up to and including this day.")] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Show plays, wins, ratings and each game's own figures, as ruled."""
    from campaign_ledger.api.services import statistics
    from campaign_ledger.api.services.finding import record_id
    from campaign_ledger.api.services.statistics_tables import table_names

    if as_json and as_csv:
        raise LedgerError("Give either --json or --csv, not both.")
    if tables:
        print_json({"tables": table_names()}) if as_json else print(*table_names(), sep="\n")
        return
    wanted = statistics.Filter(
        *(game, ruleset, campaign, season, player, player_count),
        mode=statistics.read_mode(mode),
        since=statistics.read_day(since, "--since"),
        until=statistics.read_day(until, "--until"),
    )
    with host_desk(data_dir, database_url, group) as desk:
        if campaign is not None:
            wanted = replace(wanted, campaign=record_id(desk, campaign))
        figures = statistics.Figures(desk, wanted.selection(desk))
        figures.check_game()
        if table or as_csv:
            _print_table(figures, table or "players", as_json, as_csv)
        else:
            _print_overview(figures, as_json)


def _print_overview(figures: "Figures", as_json: bool) -> None:
    from campaign_ledger.api.terminal.statistics import overview

    if as_json:
        name = figures.history.roster.name
        players = [
            {"name": name(career.player), "plays": len(career.plays), "wins": career.wins}
            for career in figures.careers
        ]
        print_json({"plays": len(figures.plays), "players": players})
    else:
        for part in overview(figures, console().width):
            console().print(part)


def _print_table(figures: "Figures", name: str, as_json: bool, as_csv: bool) -> None:
    from campaign_ledger.api.services.statistics_tables import plain, table
    from campaign_ledger.api.terminal.statistics import grid

    found = table(figures, name)
    if as_csv:
        sys.stdout.buffer.write(found.csv())
    elif as_json:
        rows = [{"cells": plain(r), "records": [*dict.fromkeys(r.records)]} for r in found.rows]
        print_json({"header": found.header, "rows": rows})
    else:
        console().print(grid(found, console().width))


def register(app: typer.Typer) -> None:
    app.command()(stats)
