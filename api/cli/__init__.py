"""The `campaign-ledger` command. Each module of `commands/` adds its own in `register`."""

import signal
import sys
from typing import Annotated

import typer

from campaign_ledger.api.cli.signals import exit_on_signals
from campaign_ledger.domain.discovery import modules_of
from campaign_ledger.domain.errors import LedgerError


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"campaign-ledger {version('campaign-ledger')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """What may stand before a command."""


def application() -> typer.Typer:
    app = typer.Typer(
        help="The record that a tabletop group trusts: refereed games, replays and rulings.",
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
    )
    for module in modules_of(f"{__name__}.commands").values():
        module.register(app)
    return app


def main() -> None:
    exit_on_signals(128 + signal.SIGTERM)
    try:
        application()(prog_name="campaign-ledger")
    except LedgerError as error:
        sys.exit(str(error))
