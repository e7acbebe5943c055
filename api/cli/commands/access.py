"""`group`, `link` and `token`: what the host does for those who cannot get in."""

from typing import TYPE_CHECKING, Annotated

import typer

from campaign_ledger.api.cli.options import (
    AsJson,
    DatabaseUrl,
    DataDir,
    GroupName,
    host_desk,
    host_ledger,
)
from campaign_ledger.api.cli.output import print_json

if TYPE_CHECKING:
    from campaign_ledger.api.services.desk import Desk

ServedAt = Annotated[
    str,
    typer.Option(
        "--public-url", envvar="CAMPAIGN_LEDGER_PUBLIC_URL", help="The server's address, for links."
    ),
]
_LOCAL = "http://127.0.0.1:8000"


def _address(text: str) -> str:
    from campaign_ledger.api.http.addresses import clean_public_url

    return clean_public_url(text)


def _sign_in_link(desk: "Desk", address: str, player: str | None = None) -> str | None:
    from campaign_ledger.api.services.credentials import host_link

    return host_link(desk, player).link(address)


def link(
    player: Annotated[
        str | None, typer.Option(help="Sign in this player's member instead of the first owner.")
    ] = None,
    qr: Annotated[bool, typer.Option("--qr", help="Also draw the link as a QR code.")] = False,
    public_url: ServedAt = _LOCAL,
    group: GroupName = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Print a new owner's link. It signs one browser in, within a week."""
    import segno

    address = _address(public_url)
    with host_desk(data_dir, database_url, group) as desk:
        made = _sign_in_link(desk, address, player)
    print(made)
    if qr and made:
        segno.make_qr(made).terminal(compact=True)


def token(
    label: Annotated[str | None, typer.Option(help="What it is for, as the list shows.")] = None,
    group: GroupName = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Print a new bearer token of the group's first owner, for curl and other programs."""
    from campaign_ledger.api.services.credentials import create_token

    with host_desk(data_dir, database_url, group) as desk:
        print(create_token(desk, label).secret)


def add_group(
    name: Annotated[str, typer.Argument(help="What the group is called.")],
    public_url: ServedAt = _LOCAL,
    as_json: AsJson = False,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Make a group, and print the link for its owner."""
    from campaign_ledger.api.services import groups
    from campaign_ledger.api.services.desk import Desk
    from campaign_ledger.infra.access.tokens import first_owner

    address = _address(public_url)
    with host_ledger(data_dir, database_url) as ledger:
        group = groups.add_group(ledger.database, name)
        made = _sign_in_link(Desk(ledger, first_owner(ledger.database, group.id)), address)
    if as_json:
        print_json({**group._asdict(), "link": made})
    else:
        print(f"Made {group.name} ({group.id}).\nOwner's link: {made}")


def list_groups(
    as_json: AsJson = False, data_dir: DataDir = None, database_url: DatabaseUrl = None
) -> None:
    """List the groups, oldest first."""
    from campaign_ledger.infra.access.groups import all_groups

    with host_ledger(data_dir, database_url) as ledger:
        groups = all_groups(ledger.database)
    if as_json:
        print_json({"groups": [group._asdict() for group in groups]})
    else:
        print(
            "\n".join(f"{group.id}  {group.name}" for group in groups) or "There is no group yet."
        )


def register(app: typer.Typer) -> None:
    groups = typer.Typer(help="Make and list groups.", no_args_is_help=True)
    groups.command("add")(add_group)
    groups.command("list")(list_groups)
    app.add_typer(groups, name="group")
    app.command()(link)
    app.command()(token)
