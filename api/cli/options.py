"""The options that commands share, and the desk that they lead to."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from campaign_ledger.domain.access import Caller, Role

if TYPE_CHECKING:
    from campaign_ledger.api.services.desk import Desk

DataDir = Annotated[
    Path | None,
    typer.Option(
        "--data-dir",
        envvar="CAMPAIGN_LEDGER_DATA_DIR",
        help="The folder of the embedded Postgres and the keys. Default: your data folder.",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database-url",
        envvar="CAMPAIGN_LEDGER_DATABASE_URL",
        help="A Postgres to use instead of the embedded one.",
    ),
]
GroupName = Annotated[
    str | None, typer.Option("--group", help="The group's name or id, where there are several.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


@contextmanager
def host_desk(
    data_dir: Path | None, database_url: str | None, group: str | None
) -> Iterator["Desk"]:
    """Whoever can run commands on the database is the host, and has an owner's rights."""
    from campaign_ledger.api.services.desk import Desk
    from campaign_ledger.api.services.ledger import open_ledger
    from campaign_ledger.infra.access.groups import choose_group

    with open_ledger(data_dir, database_url) as ledger:
        yield Desk(ledger, Caller(choose_group(ledger.database, group).id, Role.OWNER))
