"""Refereeing a whole text, with no database."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from campaign_ledger.domain.contract import Action, SetupRefused
from campaign_ledger.domain.notation import NotationError, Script, parse_record
from campaign_ledger.domain.referee import Referee, Table, Verdict, referee_for
from campaign_ledger.domain.wording import SYNTAX, Notice, notice


class Step(NamedTuple):
    line: int
    action: Action
    verdict: Verdict
    table: Table[Any]
    """The state after the action."""


@dataclass
class Report:
    """What came of a text. Play goes on past a waivable breach, and stops at any other."""

    script: Script | None = None
    """None if even the header is unreadable."""
    table: Table[Any] | None = None
    """The last state that was reached; None if the header is refused."""
    steps: list[Step] = field(default_factory=list)
    findings: list[Notice] = field(default_factory=list)

    @property
    def objections(self) -> list[Notice]:
        return [finding for finding in self.findings if not finding.waived]

    @property
    def readable(self) -> bool:
        return all(finding.rule != SYNTAX for finding in self.findings)

    def describe(self, table: Table[Any] | None = None) -> dict[str, Any] | None:
        """A state as JSON: the last one, unless another is given."""
        table = table or self.table
        if self.script is None or table is None:
            return None
        return referee_for(self.script.header.game).describe(table, self.script.names)


def syntax_notice(error: NotationError) -> Notice:
    return Notice(SYNTAX, error.cause, line=error.line)


def check(text: str) -> Report:
    try:
        return check_script(parse_record(text))
    except NotationError as error:
        return Report(findings=[syntax_notice(error)])


def check_script(script: Script) -> Report:
    report, referee = Report(script), referee_for(script.header.game)
    try:
        referee.ruleset.check_setup(script.header.setup)
    except SetupRefused as refused:
        line = script.header_lines.get(refused.header, 1)
        report.findings.append(notice(refused.finding, referee, script.names, line=line))
    else:
        _play(report, script, referee)
    if script.error:
        report.findings.append(syntax_notice(script.error))
    return report


def _play(report: Report, script: Script, referee: Referee) -> None:
    report.table = table = referee.start(script.header.setup)
    for entry, (line, action) in enumerate(script.lines, 1):
        verdict = referee.decide(table, action)
        report.findings += [
            notice(finding, referee, script.names, line=line, entry=entry)
            for finding in verdict.findings
        ]
        if verdict.table is None:
            return
        report.table = table = verdict.table
        report.steps.append(Step(line, action, verdict, table))
