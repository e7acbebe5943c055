"""A group's seasons: named sets of records, each with a points scheme."""

from datetime import date

from msgspec import Struct

from campaign_ledger.domain.events.envelope import Body

# The same in every group, like the roster's.
SEASONS = "00000000-0000-0000-0000-000000000072"


class Terms(Struct, frozen=True, omit_defaults=True):
    name: str
    points: tuple[float, ...]
    """For first place, second and so on."""
    attendance: float = 0
    best: int | None = None
    """Only so many of a player's results count."""
    since: date | None = None
    until: date | None = None
    game: str | None = None
    """With the dates: which plays belong to the season without being added."""


class SeasonSet(Body, frozen=True):
    """Begins a season, or replaces its terms."""

    TOPIC = "season-set.v1"
    season: str
    terms: Terms


class SeasonRecordsChanged(Body, frozen=True):
    TOPIC = "season-records-changed.v1"
    season: str
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


class SeasonDeleted(Body, frozen=True):
    TOPIC = "season-deleted.v1"
    season: str
