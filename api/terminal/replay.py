"""A record's entries and boards in the terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import RenderableType
from rich.json import JSON
from rich.padding import Padding
from rich.text import Text

from campaign_ledger.api.terminal.games import result
from campaign_ledger.api.terminal.report import standing
from campaign_ledger.domain.checking import Report, Step
from campaign_ledger.domain.discovery import modules_of
from campaign_ledger.domain.notation import Scope, print_action
from campaign_ledger.domain.referee import Table, referee_for
from campaign_ledger.domain.wording import notice, outcome_text

_INDENT = (0, 0, 0, 7)


def _board(table: Table[Any], scope: Scope) -> Iterator[RenderableType]:
    ruleset = scope.referee.ruleset
    if view := modules_of(f"{__package__}.games").get(ruleset.name):
        yield view.board(table.game, scope.names)
    else:
        yield JSON.from_data(ruleset.describe(table.game, scope.names))
    if table.sheet is not None:
        yield result.board(table.sheet, scope.names)


def replay_parts(
    report: Report, steps: Sequence[Step], *, every_board: bool
) -> Iterator[RenderableType]:
    if report.script is None or report.table is None:
        return
    header, names = report.script.header, report.script.names
    referee = referee_for(header.game)
    scope, table = Scope(header.setup, names, referee), referee.start(header.setup)
    yield Text(" · ".join(filter(None, (header.title, referee.ruleset.title, header.date))), "bold")
    for number, step in enumerate(steps, 1):
        table = step.table
        yield Text.assemble((f"{number:>4} ", "dim"), (print_action(step.action, scope), "bold"))
        for finding in step.verdict.findings:
            mark = "Waived" if finding.waived else "Broken"
            message = notice(finding, referee, names).message
            yield Padding(Text(f"{mark}: {message}", "yellow"), _INDENT, expand=False)
        for outcome in step.verdict.outcomes:
            text = Text(outcome_text(outcome, names), "cyan" if outcome.notable else "")
            yield Padding(text, _INDENT, expand=False)
        if every_board and number < len(steps):
            yield from _board(table, scope)
    yield ""
    yield from _board(table, scope)
    yield Text(standing(referee.describe(table, names)), "bold")
