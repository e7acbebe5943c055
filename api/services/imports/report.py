"""What an import did, or would do."""

from typing import Literal, NamedTuple

from msgspec import Struct

Match = Literal["same", "linked", "former", "chosen", "new"]


class Note(Struct, frozen=True):
    where: str
    text: str
    record: str | None = None

    def __str__(self) -> str:
        return f"{self.where}: {self.text}" if self.where else self.text


class NameMatch(Struct):
    name: str
    """As the file has it."""
    becomes: str
    match: Match
    plays: int = 0
    similar: str | None = None
    """For a new player, an existing one with nearly the same name."""


class FileReport(Struct):
    name: str
    description: str
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    players: list[NameMatch] = []
    doubles: list[Note] = []
    corrections: list[Note] = []
    kept: list[Note] = []
    """Changed at the source, but left as they are because someone here has touched them."""
    unreadable: list[Note] = []
    remarks: list[Note] = []


class ImportReport(NamedTuple):
    files: list[FileReport]

    @property
    def totals(self) -> dict[str, int]:
        counts = ("added", "updated", "unchanged")
        return {name: sum(getattr(file, name) for file in self.files) for name in counts}
