"""Playing records in tests. Every record played here also has the contract checked on it."""

from textwrap import dedent

import msgspec

from campaign_ledger.domain.checking import check
from campaign_ledger.domain.notation import parse_record, print_record
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.domain.wording import outcome_text

CITED = set()


class Played:
    """A refereed text: `state` is its last state as JSON, `said` its outcomes as sentences."""

    def __init__(self, text):
        self.text = text
        self.report = check(text)
        self.findings = self.report.findings
        self.broken = [finding.rule for finding in self.report.objections]
        self.state = self.report.describe()
        self.outcomes = [o for step in self.report.steps for o in step.verdict.outcomes]
        self.said = [outcome_text(o, self.report.script.names) for o in self.outcomes]
        cited = {rule for o in self.outcomes for rule in (o.rule, *o.also) if rule}
        CITED.update(cited, (finding.rule for finding in self.findings))
        if self.report.table is not None:
            self.referee = referee_for(self.report.script.header.game)
            assert cited <= set(self.referee.rules), "an outcome cites an undeclared rule"
            self._check_contract()

    def then(self, *lines):
        return attempt(self.text, *lines)

    def _check_contract(self):
        script, referee = self.report.script, self.referee
        table = referee.start(script.header.setup)
        for step in self.report.steps:
            stored = referee.decode_outcomes(msgspec.json.encode(step.verdict.outcomes))
            assert stored == step.verdict.outcomes, "outcomes must survive JSON"
            table = referee.evolve(table, stored)
            assert table == step.table, "the outcomes alone must rebuild the state"
        assert referee.decode_table(msgspec.json.encode(table)) == table, "states must survive JSON"
        actions = [line.action for line in script.lines]
        for value in (script.header, *actions):
            assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value
        again = parse_record(print_record(script.header, script.names, actions))
        assert again.header == script.header
        assert [line.action for line in again.lines] == actions, "printing must round-trip"


def attempt(*parts):
    """Referee the parts as one record, whatever comes of it."""
    return Played("\n".join(dedent(part).strip("\n") for part in parts))


def play(*parts):
    """Referee a record that must have no findings but waived ones."""
    played = attempt(*parts)
    assert not played.broken, [(f.line, f.message) for f in played.report.objections]
    return played
