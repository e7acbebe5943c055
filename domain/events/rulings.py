"""Disputes and rulings. They are events of the record that they concern.

A dispute or a ruling is known by the version of its event. `player` is the player that the acting
member was tied to. Lines and sentences hold no names, but marks that count into the event's `cast`.
"""

from typing import Literal

from msgspec import Struct

from campaign_ledger.domain.events.envelope import Body
from campaign_ledger.domain.events.records import Entered, Occupant, Source
from campaign_ledger.domain.notation import Header

EditKind = Literal["replace", "void", "void-from", "insert-after", "waive", "set-header", "strike"]
ChangeKind = Literal["header", "fact", "stands", "moment"]


class Edit(Struct, frozen=True, omit_defaults=True):
    kind: EditKind
    entry: int | None = None
    """Its number before any edit."""
    line: str | None = None
    rule: str | None = None


class Change(Struct, frozen=True, omit_defaults=True):
    """One difference between two revisions, in the players' words."""

    kind: ChangeKind
    text: str


class Disputed(Body, frozen=True):
    TOPIC = "dispute.v1"
    claim: str
    entry: str | None = None
    """The permanent id. With neither this nor `ruling`, the whole record is challenged."""
    ruling: int | None = None
    rule: str | None = None
    edits: tuple[Edit, ...] = ()
    cast: tuple[Occupant, ...] = ()
    player: str | None = None


class Commented(Body, frozen=True):
    TOPIC = "dispute-comment.v1"
    dispute: int
    text: str
    player: str | None = None


class Withdrawn(Body, frozen=True):
    TOPIC = "dispute-withdrawn.v1"
    dispute: int
    reason: str | None = None
    player: str | None = None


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
    dispute: int | None = None
    rule: str | None = None
    edits: tuple[Edit, ...] = ()
    restored: int | None = None
    """The revision that it went back to."""
    changes: tuple[Change, ...] = ()
    """Kept as the arbiter saw them: only that day's rules can tell them apart from `drift`."""
    drift: tuple[Change, ...] = ()
    """What changed only because the rules are newer than the entries."""
    cast: tuple[Occupant, ...] = ()
    player: str | None = None
    source: Source | None = None
    """Set where nobody ruled, but an import found the play changed or deleted at its source."""
