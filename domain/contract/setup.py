"""What the header tells a ruleset."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from campaign_ledger.domain.contract.rules import Finding


class Setup(Struct, frozen=True, omit_defaults=True):
    """The part of the header that the rules depend on. It holds no name, title or date."""

    seats: int
    options: tuple[str, ...] = ()
    settings: dict[str, Any] = {}
    """The ruleset's own headers, as plain JSON. One that was left out is absent."""


@dataclass(frozen=True)
class Setting:
    """A header of one ruleset, such as `board`."""

    name: str
    help: str
    read: Callable[[str], Any]
    """From the text after the colon to plain JSON (lists, not tuples). Raises BadValue."""
    write: Callable[[Any], str] = str
    example: str = ""
    choices: tuple[str, ...] = ()
    required: bool = False
    secret: bool = False
    """Left out of a dealt game's text until the game ends."""


@dataclass(frozen=True)
class Cast:
    """What an argument may refer to: the set-up, and the names of the seats."""

    setup: Setup
    names: tuple[str, ...]


class SetupRefused(Exception):
    """A well-formed header that breaks a rule. It cannot be waived."""

    def __init__(self, header: str, rule: str, facts: str) -> None:
        super().__init__(facts)
        self.header = header
        self.finding = Finding(rule, facts, waivable=False)
