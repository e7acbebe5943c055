"""`title`: counting two titles as one game."""

from typing import TYPE_CHECKING, Annotated

import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl, DataDir, GroupName, host_desk
from campaign_ledger.api.cli.output import print_json

if TYPE_CHECKING:
    from campaign_ledger.api.services.desk import Desk

commands = typer.Typer(help="Count two titles as one game, or undo that.", no_args_is_help=True)


def _show(desk: "Desk", as_json: bool) -> None:
    from campaign_ledger.projections.statistics.history import titles_of

    merges = titles_of(desk.log).merges.values()
    if as_json:
        print_json({"merges": [{"title": merge.title, "into": merge.into} for merge in merges]})
    else:
        print("\n".join(f"{m.title} counts as {m.into}." for m in merges) or "No title is merged.")


@commands.command("list")
def list_merges(
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """List the merges in force."""
    with host_desk(data_dir, database_url, group) as desk:
        _show(desk, as_json)


@commands.command()
def merge(
    title: Annotated[str, typer.Argument(help="The title to merge away.")],
    into: Annotated[str, typer.Argument(help="The title to keep, which may be a new one.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Count the plays of TITLE, past and future, as plays of INTO. No record changes."""
    from campaign_ledger.api.services import titles

    with host_desk(data_dir, database_url, group) as desk:
        titles.merge(desk, title, into)
        _show(desk, as_json)


@commands.command()
def unmerge(
    title: Annotated[str, typer.Argument(help="The title that was merged away.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Count a merged title as a game of its own again."""
    from campaign_ledger.api.services import titles

    with host_desk(data_dir, database_url, group) as desk:
        titles.unmerge(desk, title)
        _show(desk, as_json)


def register(app: typer.Typer) -> None:
    app.add_typer(commands, name="title")
