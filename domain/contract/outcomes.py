"""The facts that follow from an action."""

from typing import ClassVar

from msgspec import Struct


class Outcome(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind"):
    """Stored for ever as JSON, so a subclass's tag and fields never change their meaning.

    A subclass is declared as `class CardClaimed(Outcome, frozen=True, tag="card-claimed")`. It
    holds seats, never names, and all that its sentence and `evolve` need.
    """

    rule: str | None = None
    also: tuple[str, ...] = ()
    """Further rules that were applied, for a dispute's evidence."""

    notable: ClassVar[bool] = False
    """A key moment: replays jump to it, and a correction that alters it says so."""
    reveals: ClassVar[bool] = False
    """It showed someone a secret (a draw), so a dealt game cannot take it back."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def sentence(self) -> str:
        """What happened and why, using `who`, with no full stop and no rule id."""
        raise NotImplementedError
