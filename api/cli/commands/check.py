"""`check`: referee record files, with no database."""

from pathlib import Path
from typing import Annotated

import typer

from campaign_ledger.api.cli.options import AsJson
from campaign_ledger.api.cli.output import console, print_json
from campaign_ledger.api.cli.record_files import check_file, exit_code
from campaign_ledger.api.terminal.report import finding_lines, summary_line


def check(
    files: Annotated[list[Path], typer.Argument(help="Record files; - is standard input.")],
    as_json: AsJson = False,
) -> None:
    """Referee records and list every rule that they break. Needs no database.

    Exit status: 0 if all findings are waived, 1 if a rule is broken, 2 if a file is unreadable.
    """
    worst = 0
    for path in files:
        text, report = check_file(path)
        worst = max(worst, exit_code(report))
        if as_json:
            findings = [
                {"line": f.line, "rule": f.rule, "message": f.message, "waived": f.waived}
                for f in report.findings
            ]
            ok, state = not report.objections, report.describe()
            print_json({"file": str(path), "ok": ok, "findings": findings, "state": state})
        else:
            for line in (*finding_lines(path, text, report.findings), summary_line(path, report)):
                console().print(line, soft_wrap=True)
    raise typer.Exit(worst)


def register(app: typer.Typer) -> None:
    app.command()(check)
