"""Outcomes and findings as sentences, with today's names."""

from collections.abc import Sequence

from msgspec import Struct

from campaign_ledger.domain.contract import Finding, Outcome, capitalised, spoken
from campaign_ledger.domain.referee import Referee

SYNTAX = "SYNTAX"


class Notice(Struct, frozen=True):
    """A finding, or any other ground for a refusal, as people read it."""

    rule: str
    message: str
    waivable: bool = False
    waived: bool = False
    line: int | None = None
    entry: int | None = None


def _sentence(text: str, names: Sequence[str]) -> str:
    # Capitalised before the names go in, so that a name keeps its own spelling.
    return spoken(capitalised(text), names)


def outcome_text(outcome: Outcome, names: Sequence[str]) -> str:
    sentence = _sentence(outcome.sentence(), names)
    return f"{sentence} ({outcome.rule})" if outcome.rule else sentence


def notice(
    finding: Finding,
    referee: Referee,
    names: Sequence[str],
    *,
    line: int | None = None,
    entry: int | None = None,
) -> Notice:
    """The facts, then the rule's id and text."""
    rule = referee.rules.get(finding.rule)
    message = f"{_sentence(finding.facts, names)}. {finding.rule}{f': {rule.text}' if rule else ''}"
    return Notice(finding.rule, message, finding.waivable, finding.waived, line, entry)
