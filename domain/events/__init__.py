"""Everything that is ever stored. A module in this folder declares its events by subclassing."""

from functools import cache

from campaign_ledger.domain.discovery import modules_of
from campaign_ledger.domain.events.envelope import Body, Event

__all__ = ["Body", "Event", "bodies"]


@cache
def bodies() -> dict[str, type[Body]]:
    """The kinds of event that this release knows, by topic."""
    modules_of(__name__)
    return {body.TOPIC: body for body in Body.__subclasses__()}
