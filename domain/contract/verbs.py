"""Verbs, the actions made of them, and the steps that a game is waiting for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import Struct

from campaign_ledger.domain.contract.kinds import Kind

Actor = Literal["player", "table", "anyone"]


@dataclass(frozen=True)
class Param:
    name: str
    kind: Kind
    help: str
    keyed: bool = False
    """Written as `name=value`, in any order, after the positional arguments."""
    optional: bool = False
    many: bool = False
    """A list: the remaining positional arguments, or for a key, values separated by commas."""


@dataclass(frozen=True)
class Verb:
    name: str
    help: str
    params: tuple[Param, ...] = ()
    actor: Actor = "player"
    example: str = ""
    """A whole line, with Ann, Ben and Cy as the players."""
    other_keys: Param | None = None
    """Collects every undeclared `key=value` into one dictionary, as for score lines."""

    @property
    def usage(self) -> str:
        words = ["table" if self.actor == "table" else "PLAYER", self.name]
        for param in self.params:
            word = f"{param.name}=…" if param.keyed else param.name.upper() + "…" * param.many
            words.append(f"[{word}]" if param.optional else word)
        return " ".join(words + ["[KEY=…]"] * bool(self.other_keys))


class Action(Struct, frozen=True, omit_defaults=True):
    """One line of the notation. The actor is a seat, or None for the table."""

    actor: int | None
    verb: str
    args: dict[str, Any] = {}
    """By parameter name. An optional argument that was left out is absent."""
    waive: tuple[str, ...] = ()
    note: str | None = None
    stopped: bool = False
    """Typed after `table stop`, so that the verb is one of the `result` ruleset."""


class Awaited(Struct, frozen=True):
    """A step that someone may take now."""

    actor: int | None
    verb: str
    side: bool = False
    """On offer, but it does not move the game on (`offer`, `effect`)."""
    assume: Action | None = None
    """The neutral way to take this step (`pass`, `commit 0`, `skip`), if there is one.

    When a correction leaves the step out, the preview reports one missing line, assumes this
    action, and goes on checking.
    """


# The values allowed together, by parameter name: any combination of them is legal. A parameter
# that is not named is free.
Choice = Mapping[str, Sequence[Any]]
