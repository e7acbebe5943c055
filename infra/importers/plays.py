"""The neutral form of a play log, whichever program wrote it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from campaign_ledger.domain.errors import LedgerError

Format = Literal["bgstats", "bgg", "sheet"]
Winners = Literal["marked", "nobody", "unknown", "best"]
"""The seats marked `won`; a loss for all; not written down; or whoever has the best result."""


def exported_ids(uuid: str) -> tuple[str, tuple[str, ...]]:
    """The source and the aliases of a play that a ledger exported. It may have come from BG Stats,
    and then a copy at second hand must not correct the original."""
    return f"export:{uuid}", (f"bgstats:{uuid}",)


class Unreadable(LedgerError):
    """A file that cannot be imported at all."""


class Remark(NamedTuple):
    where: str
    """Such as `line 12`; empty for the file as a whole."""
    text: str

    def __str__(self) -> str:
        return f"{self.where}: {self.text}" if self.where else self.text


class Seat(Struct, frozen=True, omit_defaults=True):
    person: str | None
    """A key of `Log.people`, or None for a nameless guest."""
    score: int | float | None = None
    written: str | None = None
    """The score as it was typed, where that is a sum or no number at all."""
    place: int | None = None
    team: str | None = None
    won: bool = False
    started: bool = False


class LoggedPlay(Struct, frozen=True, omit_defaults=True):
    game: str
    date: str | None
    seats: tuple[Seat, ...]
    winners: Winners
    source: str = ""
    """What identifies the play in any file that holds it, such as `bgg:8675584`. Rows have none."""
    aliases: tuple[str, ...] = ()
    """What other programs call the same play."""
    where: str = ""
    changed: str = ""
    """When the source last changed it, as text that sorts; empty if the source does not say."""
    moment: str = ""
    """Sorts the plays of one day, where the source tells their order."""
    co_op: bool = False
    lowest_wins: bool = False
    ignored: bool = False
    abandoned: bool = False
    quantity: int = 1


class Log(Struct):
    format: Format
    description: str
    plays: list[LoggedPlay]
    people: dict[str, str]
    """Valid, distinct names by key. A key is a source's own id, or `name:` and the folded name."""
    deleted: dict[str, str]
    """When each play was deleted at the source, by its source id."""
    skipped: list[Remark]
    """Plays and rows that could not be read."""
    remarks: list[Remark]
