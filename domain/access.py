"""Who is asking, and what each role may do."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum

from campaign_ledger.domain.roster import Roster

FOUNDER = 1


class Role(IntEnum):
    """Each role may do all that the ones before it may."""

    VIEWER = 1
    PLAYER = 2
    ARBITER = 3
    OWNER = 4

    @property
    def word(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Caller:
    group: str
    role: Role
    member: str | None = None
    """None for the host, at the command line, and for a share link."""
    player: str | None = None
    record: str | None = None
    """The one record that a share link opens."""
    token: str | None = None
    """The id of the stored token that the caller showed."""
    head: int | None = field(default=None, compare=False)
    """Where the group's log ended when that token was looked up."""


@dataclass(frozen=True)
class Member:
    id: str
    number: int
    role: Role
    player: str | None
    joined_at: datetime
    removed: bool

    def name(self, roster: Roster) -> str:
        if self.player and (person := roster.person(self.player)):
            return person.name
        return "Owner" if self.number == FOUNDER else f"Member {self.number}"
