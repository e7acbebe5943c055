"""`distribute`: spread the tables over Citus workers."""

from typing import Annotated

import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl
from campaign_ledger.api.cli.output import print_json
from campaign_ledger.domain.contract import count
from campaign_ledger.domain.errors import LedgerError


def distribute(
    database_url: DatabaseUrl = None,
    shards: Annotated[
        int, typer.Option(min=1, max=1024, help="The most workers that can ever share the groups.")
    ] = 32,
    as_json: AsJson = False,
) -> None:
    """Distribute all tables by group over a Citus cluster. Give the coordinator's URL."""
    from campaign_ledger.api.services import distributing
    from campaign_ledger.infra.database import session

    if not database_url:
        raise LedgerError(
            "The embedded Postgres has no Citus; give a coordinator's --database-url."
        )
    with session(database_url) as connection:
        workers = [f"{host}:{port}" for host, port in distributing.distribute(connection, shards)]
    if as_json:
        print_json({"workers": workers})
    else:
        print(f"Distributed by group over {count(len(workers), 'worker')}: {', '.join(workers)}.")


def register(app: typer.Typer) -> None:
    app.command()(distribute)
