"""Opening a record and adding to it."""

from msgspec import Raw, Struct

from campaign_ledger.domain.contract import Action, Finding
from campaign_ledger.domain.events.envelope import Body
from campaign_ledger.domain.notation import Header

# Who has a seat: a player's id, or a guest's label such as `Guest 2`. Never a name.
Occupant = str


class Deal(Struct, frozen=True):
    """The service shuffled: the header's secret settings are hidden until the game ends."""

    commitment: str
    salt: str


class Source(Struct, frozen=True, omit_defaults=True):
    """Where an imported record came from, so that importing it again adds nothing.

    No part of it is made from a name, so that an erased name cannot be guessed from it.
    """

    id: str
    """`bgstats:`, `bgg:` or `export:` and the play's id; `sheet:` and the sheet's; or `record`."""
    digest: str
    """Of all that the source says about the play, less who played."""
    aliases: tuple[str, ...] = ()
    changed: str = ""
    """When the source last changed the play, in its own words."""
    people: tuple[str, ...] = ()
    """By seat, where the source gives its players random ids: a digest of the id, or nothing."""
    results: tuple[str, ...] = ()
    """By seat, where the play has no id: a digest of that seat's result."""


class Opened(Body, frozen=True):
    TOPIC = "record-opened.v1"
    header: Header
    seats: tuple[Occupant, ...]
    deal: Deal | None = None
    source: Source | None = None


class Entered(Body, frozen=True):
    TOPIC = "entry.v1"
    id: str
    """Permanent, and unique in the record: it begins with the version that first stored it."""
    action: Action
    outcomes: Raw
    """Left undecoded, because only the record's ruleset knows their types."""
    rules: int
    """The version of the ruleset that judged it."""
    findings: tuple[Finding, ...] = ()
    joined: tuple[Occupant, ...] = ()
    """Newcomers, who take the next seats."""


class Undone(Body, frozen=True):
    TOPIC = "undo.v1"
    entry: str
