"""Disputes and rulings. They are events of the record that they concern."""

from msgspec import Struct

from campaign_ledger.domain.events.envelope import Body
from campaign_ledger.domain.events.records import Entered, Occupant
from campaign_ledger.domain.notation import Header


class Revised(Struct, frozen=True, omit_defaults=True):
    """A new revision: the first `keep` entries of the last one, then `tail`."""

    header: Header
    seats: tuple[Occupant, ...]
    keep: int
    tail: tuple[Entered, ...] = ()
    struck: bool = False


class Ruled(Body, frozen=True):
    TOPIC = "ruling.v1"
    reason: str
    revised: Revised | None = None
    """None where the record stands as it is."""
