"""`replay`: step through a record file, with no database."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from campaign_ledger.api.cli.options import AsJson
from campaign_ledger.api.cli.output import console, print_json
from campaign_ledger.api.cli.record_files import check_file, exit_code
from campaign_ledger.api.terminal.replay import replay_parts
from campaign_ledger.api.terminal.report import finding_lines
from campaign_ledger.domain.errors import LedgerError


def replay(
    file: Annotated[Path, typer.Argument(help="A record file; - is standard input.")],
    at: Annotated[
        int | None, typer.Option(min=0, help="Stop after this entry, and show its board.")
    ] = None,
    boards: Annotated[
        bool, typer.Option("--boards", help="Show the board after every entry.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Show each entry with its outcomes, and the board. Needs no database.

    The exit status is that of `check`.
    """
    text, report = check_file(file)
    if at is not None and at > len(report.steps) and not report.objections:
        raise LedgerError(f"{file} has {len(report.steps)} entries; give --at no more than that.")
    steps = report.steps[:at]
    if as_json:
        for step in steps:
            print_json({"line": step.line, "state": report.describe(step.table)})
    else:
        screen = console()
        for part in replay_parts(report, steps, every_board=boards):
            screen.print(part)
    for line in finding_lines(file, text, report.objections):
        Console(stderr=True).print(line, soft_wrap=True)
    raise typer.Exit(exit_code(report))


def register(app: typer.Typer) -> None:
    app.command()(replay)
