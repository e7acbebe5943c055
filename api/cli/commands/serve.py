"""`serve`: run the service."""

import logging
import os
import shlex
import signal
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from campaign_ledger.api.cli.options import DatabaseUrl, DataDir


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets phones in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="CAMPAIGN_LEDGER_PUBLIC_URL",
            help="The address that people use, if it is a name or lies behind a proxy.",
        ),
    ] = None,
    rate_limit: Annotated[
        int, typer.Option(min=1, help="Requests a second from one member's bearer tokens.")
    ] = 5_000,
    demo: Annotated[
        bool, typer.Option("--demo", help="Serve example records from a temporary data folder.")
    ] = False,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Serve the web page and /graphql, and print the owner's link.

    CAMPAIGN_LEDGER_OWNER_TOKEN, if set, is a bearer token of the first group's owner.
    """
    from campaign_ledger.api.demo import load_demo
    from campaign_ledger.api.http.addresses import Addresses, clean_public_url
    from campaign_ledger.api.http.serving import address_of, listen, server_for
    from campaign_ledger.api.http.site import Site
    from campaign_ledger.api.services.credentials import host_link
    from campaign_ledger.api.services.desk import Desk
    from campaign_ledger.api.services.ledger import open_ledger
    from campaign_ledger.projections.follower import Follower

    addresses = Addresses(host, clean_public_url(public_url) if public_url else None)
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Leave through the exit stack, so that the embedded Postgres is stopped.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt), ExitStack() as held:
        listener = held.enter_context(listen(host, port))
        if demo:
            folder = held.enter_context(tempfile.TemporaryDirectory(prefix="campaign-ledger-"))
            data_dir, database_url = Path(folder), None
        ledger = held.enter_context(open_ledger(data_dir, database_url))
        site = Site(ledger, os.environ.get("CAMPAIGN_LEDGER_OWNER_TOKEN"), addresses, rate_limit)
        desk = Desk(ledger, site.first_owner)
        if demo:
            load_demo(desk)
        held.enter_context(Follower(ledger.projector))
        server = server_for(site)
        reachable = addresses.for_phones(listener.getsockname()[1])
        where = f" --data-dir {shlex.quote(str(data_dir))}" if data_dir else ""
        where += " --database-url URL" if database_url else ""  # It may hold a password.
        print(
            f"Serving on {address_of(listener)}",
            f"Owner's link: {host_link(desk).link(reachable)}",
            f"It works once. For another: campaign-ledger link --public-url {reachable}{where}",
            f"For a bearer token: campaign-ledger token{where}",
            sep="\n",
            flush=True,
        )
        server.run([listener])


def register(app: typer.Typer) -> None:
    app.command()(serve)
