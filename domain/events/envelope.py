"""What every event has."""

from datetime import datetime
from typing import ClassVar

from msgspec import Struct


class Body(Struct, frozen=True, omit_defaults=True):
    """What happened. Its JSON is kept for ever: a change of meaning needs a new topic."""

    TOPIC: ClassVar[str]


class Event(Struct, frozen=True):
    originator_id: str
    """The stream: a record, or the group's roster."""
    originator_version: int
    """Counts the stream's events from 1."""
    at: datetime
    by: str | None
    """The member who entered it; None for the host, at the command line."""
    body: Body
