"""Beginning, changing and deleting seasons."""

from collections.abc import Sequence
from uuid import uuid4

from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.domain.contract import suggest
from campaign_ledger.domain.events.seasons import (
    SEASONS,
    SeasonDeleted,
    SeasonRecordsChanged,
    SeasonSet,
    Terms,
)
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.seasons import Season, Seasons, checked, fold_seasons
from campaign_ledger.domain.titles import clean_title
from campaign_ledger.infra.store.appending import Written
from campaign_ledger.projections.views.records import RecordFilter, list_records

RECORDS_AT_ONCE = 1000


def seasons_of(desk: Desk, version: int | None = None) -> Seasons:
    return desk.log.load(SEASONS, fold_seasons, version) or Seasons()


def find(seasons: Seasons, season: str) -> Season | None:
    """By its id or its name."""
    return seasons.by_id.get(as_id(season) or "") or seasons.named(
        clean_title(season, "A season's id or name")
    )


def existing(seasons: Seasons, season: str) -> Season:
    if found := find(seasons, season):
        return found
    names = [known.terms.name for known in seasons.by_id.values()]
    message = f"There is no season `{season[:60]}`{suggest(season[:60], names)}"
    raise Refused.because("UNKNOWN", message)


def create(desk: Desk, terms: Terms, records: Sequence[str] = (), key: str | None = None) -> Season:
    def compose(draft: Draft) -> None:
        seasons, season = seasons_of(desk), str(uuid4())
        draft.add(SEASONS, seasons.version + 1, SeasonSet(season, checked(terms, season, seasons)))
        if records:
            change = SeasonRecordsChanged(season, _known(desk, records))
            draft.add(SEASONS, seasons.version + 2, change)

    return _after(desk, desk.write(compose, key, ("createSeason", terms, records)))


def change(desk: Desk, season: str, terms: Terms, key: str | None = None) -> Season:
    def compose(draft: Draft) -> None:
        seasons = seasons_of(desk)
        id = existing(seasons, season).id
        draft.add(SEASONS, seasons.version + 1, SeasonSet(id, checked(terms, id, seasons)))

    return _after(desk, desk.write(compose, key, ("changeSeason", season, terms)))


def change_records(
    desk: Desk, season: str, add: Sequence[str], remove: Sequence[str], key: str | None = None
) -> Season:
    def compose(draft: Draft) -> None:
        seasons = seasons_of(desk)
        id, added, removed = existing(seasons, season).id, _known(desk, add), _known(desk, remove)
        if not added and not removed:
            raise Refused.because("SEASON", "Name at least one record to add or to remove.")
        if both := set(added) & set(removed):
            message = f"Record `{min(both)}` is both added and removed; list it once."
            raise Refused.because("SEASON", message)
        draft.add(SEASONS, seasons.version + 1, SeasonRecordsChanged(id, added, removed))

    return _after(desk, desk.write(compose, key, ("changeSeasonRecords", season, add, remove)))


def delete(desk: Desk, season: str, key: str | None = None) -> Season:
    """Returns it as it was."""

    def compose(draft: Draft) -> None:
        seasons = seasons_of(desk)
        draft.add(SEASONS, seasons.version + 1, SeasonDeleted(existing(seasons, season).id))

    written = desk.write(compose, key, ("deleteSeason", season))
    return existing(seasons_of(desk, written.version - 1), season)


def _after(desk: Desk, written: Written) -> Season:
    [event] = desk.log.stream(SEASONS, written.version - 1, written.version)
    assert isinstance(event.body, SeasonSet | SeasonRecordsChanged)
    return seasons_of(desk, written.version).by_id[event.body.season]


def _known(desk: Desk, records: Sequence[str]) -> tuple[str, ...]:
    if len(records) > RECORDS_AT_ONCE:
        message = f"{RECORDS_AT_ONCE:,} records can be named at once; send the rest afterwards."
        raise Refused.because("LIMIT", message)
    ids = list(dict.fromkeys(filter(None, map(as_id, records))))
    found = {row.id for row in list_records(desk.views(), desk.group, RecordFilter(ids), len(ids))}
    for record in records:
        if as_id(record) not in found:
            raise Refused.because("UNKNOWN", f"There is no record `{record[:60]}`; check the id.")
    return tuple(ids)
