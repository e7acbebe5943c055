"""Who is asking, and what each role may do."""

from dataclasses import dataclass
from enum import IntEnum


class Role(IntEnum):
    """Each role may do all that the ones before it may."""

    VIEWER = 1
    PLAYER = 2
    ARBITER = 3
    OWNER = 4


@dataclass(frozen=True)
class Caller:
    group: str
    role: Role
    member: str | None = None
    """None for the host, at the command line."""
    player: str | None = None
