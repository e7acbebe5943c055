"""Rules, house-rule options, and findings that a rule was broken."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

# In the rulebook; confirmed by an outside source; or our reading where the rulebook is silent.
Basis = Literal["given", "published", "ruling"]


@dataclass(frozen=True)
class Rule:
    id: str
    text: str
    basis: Basis = "given"
    waivable: bool = True
    checked: bool = True
    """False where only the table can know, so that the ledger neither applies nor checks it."""
    through: str | None = None
    """For a definition that is never cited itself: the rule as part of which it is applied."""


def rulebook(*rules: Rule) -> dict[str, Rule]:
    return {rule.id: rule for rule in rules}


@dataclass(frozen=True)
class Option:
    """A house rule or variant that the `options` header can switch on."""

    name: str
    rule: str
    text: str


class Finding(Struct, frozen=True, omit_defaults=True):
    """A rule that an action breaks, with the facts that break it (a sentence using `who`)."""

    rule: str
    facts: str
    waivable: bool = True
    waived: bool = False
