"""`serve`: run the service."""

import logging
import os
import shlex
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from campaign_ledger.api.cli.options import DatabaseUrl, DataDir
from campaign_ledger.api.cli.signals import exit_on_signals

log = logging.getLogger(__name__)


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
    workers: Annotated[
        int, typer.Option(min=1, max=16, help="Server processes on this port; one a core at most.")
    ] = 1,
    log_requests: Annotated[
        bool, typer.Option("--log-requests", help="Log a line for every request.")
    ] = False,
    demo: Annotated[
        bool, typer.Option("--demo", help="Serve a made-up group from a temporary data folder.")
    ] = False,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Serve the web page and /graphql, and print the owner's link.

    CAMPAIGN_LEDGER_OWNER_TOKEN, if set, is a bearer token of the first group's owner.
    CAMPAIGN_LEDGER_METRICS_TOKEN, if set, is the bearer token of /metrics.
    """
    from campaign_ledger.api.cli.workers import Service, supervise
    from campaign_ledger.api.demo.loading import load_demo
    from campaign_ledger.api.http.addresses import Addresses, clean_public_url
    from campaign_ledger.api.http.serving import address_of, listen
    from campaign_ledger.api.monitoring.logs import start_logging
    from campaign_ledger.api.services.credentials import host_link
    from campaign_ledger.api.services.desk import Desk
    from campaign_ledger.api.services.ledger import open_ledger

    addresses = Addresses(host, clean_public_url(public_url) if public_url else None)
    start_logging(log_requests)
    exit_on_signals(0)
    with suppress(KeyboardInterrupt), ExitStack() as held:
        listener = held.enter_context(listen(host, port))
        if demo:
            folder = held.enter_context(tempfile.TemporaryDirectory(prefix="campaign-ledger-"))
            data_dir, database_url = Path(folder), None
        ledger = held.enter_context(open_ledger(data_dir, database_url))
        owner_token = os.environ.get("CAMPAIGN_LEDGER_OWNER_TOKEN")
        service = Service(listener, addresses, rate_limit, log_requests, owner_token)
        desk = Desk(ledger, service.site(ledger).first_owner)
        if demo:
            load_demo(desk)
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
        log.info("Serving", extra={"address": address_of(listener), "workers": workers})
        held.callback(log.info, "Stopping")
        if workers == 1:
            service.run(ledger)
        else:
            supervise(service, ledger, workers)


def register(app: typer.Typer) -> None:
    app.command()(serve)
