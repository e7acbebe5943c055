"""A group's seasons as they stand, and what terms a season may have."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from campaign_ledger.domain import limits
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.seasons import (
    SeasonDeleted,
    SeasonRecordsChanged,
    SeasonSet,
    Terms,
)
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.titles import clean_title

DEFAULT_POINTS = (3.0, 2.0, 1.0)
MOST_POINTS = 10_000
MOST_RESULTS = 100_000
MOST_SEASONS = 500


class Season(Struct, frozen=True):
    id: str
    terms: Terms
    added: frozenset[str] = frozenset()
    removed: frozenset[str] = frozenset()
    """Records that stay out, whatever the terms say."""


class Seasons(Struct, frozen=True):
    version: int = 0
    by_id: dict[str, Season] = {}
    """The oldest first."""

    def named(self, name: str) -> Season | None:
        return next((s for s in self.by_id.values() if fold(s.terms.name) == fold(name)), None)


def fold_seasons(seasons: Seasons | None, events: Iterable[Event]) -> Seasons:
    seasons = seasons or Seasons()
    version, by_id = seasons.version, dict(seasons.by_id)
    for event in events:
        version = event.originator_version
        match event.body:
            case SeasonSet(id, terms):
                by_id[id] = replace(by_id[id], terms=terms) if id in by_id else Season(id, terms)
            case SeasonRecordsChanged(id, added, removed):
                by_id[id] = replace(
                    by_id[id],
                    added=by_id[id].added.union(added).difference(removed),
                    removed=by_id[id].removed.union(removed).difference(added),
                )
            case SeasonDeleted(id):
                del by_id[id]
    return Seasons(version, by_id)


def checked(terms: Terms, season: str, seasons: Seasons) -> Terms:
    """The terms as they are kept. Raises Refused."""
    name = clean_title(terms.name, "A season's name")
    if (namesake := seasons.named(name)) and namesake.id != season:
        raise _refused(f"There is already a season `{namesake.terms.name}`; choose another name.")
    if season not in seasons.by_id and len(seasons.by_id) >= MOST_SEASONS:
        raise _refused(f"A group may have {MOST_SEASONS} seasons at most; delete an old one.")
    if len(terms.points) > limits.PLAYERS:
        raise _refused(f"Points can be given for {limits.PLAYERS} places at most; list fewer.")
    for points in (*terms.points, terms.attendance):
        if not (abs(points) <= MOST_POINTS and round(points, 2) == points):
            raise _refused(
                f"{points} cannot be points; give a number from -{MOST_POINTS:,} to "
                f"{MOST_POINTS:,} with two decimals at most."
            )
    if terms.best is not None and not 1 <= terms.best <= MOST_RESULTS:
        raise _refused(f"`best` is from 1 to {MOST_RESULTS:,}; leave it out to count every result.")
    if terms.since and terms.until and terms.since > terms.until:
        raise _refused(f"The season would end ({terms.until}) before it begins ({terms.since}).")
    game = clean_title(terms.game, "A game's title") if terms.game else None
    return replace(terms, name=name, game=game)


def _refused(message: str) -> Refused:
    return Refused.because("SEASON", message)
