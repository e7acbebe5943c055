"""The notepad on which a ruleset writes its decision about one action."""

from collections.abc import Callable, Mapping
from typing import Generic, NoReturn, TypeVar

from campaign_ledger.domain.contract.outcomes import Outcome
from campaign_ledger.domain.contract.rules import Finding, Rule

S = TypeVar("S")


class Halt(Exception):
    """Ends a decision that cannot go on. The finding is already noted."""


class Judge(Generic[S]):
    """Collects outcomes and findings. `state` follows each outcome as it is emitted.

    A ruleset never looks at waivers. It notes each breach and goes on to say what followed as
    played; whether that is stored or refused is decided outside.
    """

    __slots__ = ("_evolve", "_rules", "findings", "outcomes", "state")

    def __init__(
        self, state: S, evolve: Callable[[S, Outcome], S], rules: Mapping[str, Rule]
    ) -> None:
        self.state = state
        self.outcomes: list[Outcome] = []
        self.findings: list[Finding] = []
        self._evolve = evolve
        self._rules = rules

    def emit(self, outcome: Outcome) -> None:
        self.outcomes.append(outcome)
        self.state = self._evolve(self.state, outcome)

    def breach(self, rule: str, facts: str) -> None:
        """Note a broken rule. This returns only if the rule is waivable."""
        if not self._rules[rule].waivable:
            self.refuse(rule, facts)
        self.findings.append(Finding(rule, facts))

    def refuse(self, rule: str, facts: str) -> NoReturn:
        """Note a breach that leaves no meaningful state, even of a rule that is often waivable."""
        self.findings.append(Finding(self._rules[rule].id, facts, waivable=False))
        raise Halt
