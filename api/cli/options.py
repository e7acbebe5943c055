"""The options that commands share, and the desk that they lead to."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from campaign_ledger.domain.access import Caller, Role

if TYPE_CHECKING:
    from campaign_ledger.api.services.desk import Desk
    from campaign_ledger.api.services.ledger import Ledger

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
def host_ledger(data_dir: Path | None, database_url: str | None) -> Iterator["Ledger"]:
    """A mistyped or forgotten folder must not pass for a ledger that is empty and sound."""
    from campaign_ledger.api.services.ledger import open_ledger
    from campaign_ledger.infra.postgres import data_folder

    folder = data_folder(data_dir)
    # `Path.exists` raises in a forbidden folder, which `open_ledger` explains better.
    is_new = not database_url and not os.path.exists(folder / "postgres")  # noqa: PTH110
    with open_ledger(folder, database_url) as ledger:
        if is_new:
            print(f"Began a new ledger in {folder}; --data-dir picks another.", file=sys.stderr)
        yield ledger


@contextmanager
def host_desk(
    data_dir: Path | None, database_url: str | None, group: str | None
) -> Iterator["Desk"]:
    """Whoever can run commands on the database is the host, and has an owner's rights."""
    from campaign_ledger.api.services.desk import Desk
    from campaign_ledger.infra.access.groups import choose_group

    with host_ledger(data_dir, database_url) as ledger:
        yield Desk(ledger, Caller(choose_group(ledger.database, group).id, Role.OWNER))
