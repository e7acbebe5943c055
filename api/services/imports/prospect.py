"""The group as an import will leave it, while its draft is put together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.api.services.imports.batches import Batch
from campaign_ledger.api.services.imports.casting import Company, read_overrides
from campaign_ledger.api.services.imports.doubles import Doubles, Seen
from campaign_ledger.api.services.imports.matching import Known
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.record import Record, fold_record
from campaign_ledger.infra.store.importing import kept_names
from campaign_ledger.projections.statistics.history import history_of
from campaign_ledger.projections.views.imports import imported, read_imported, record_ids

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Choices:
    dry_run: bool = False
    players: Sequence[str] = ()
    """Each as `NAME IN FILE=NAME HERE`."""
    skip_unreadable: bool = False
    skip_doubles: bool = False


class Prospect:
    def __init__(
        self, desk: Desk, draft: Draft, batches: Sequence[Batch], choices: Choices, told: Progress
    ) -> None:
        self.desk, self.draft, self.choices = desk, draft, choices
        self.overrides = read_overrides(choices.players, batches)
        self._told, self._done = told, 0
        self._total = sum(len(batch.plays) for batch in batches)
        database, group = desk.views(), desk.group
        self.company = Company(draft, kept_names(database, group))
        self.known = Known(
            self.company, read_imported(database, group), record_ids(database, group)
        )
        history = history_of(desk.log, desk.ledger.histories)
        self.titles = history.titles
        self.doubles = Doubles(
            Seen(
                play.record,
                play.day.isoformat(),
                play.game,
                frozenset(fold(draft.roster.name(s.player)) for s in play.seats if s.player),
                frozenset(fold(draft.roster.name(s.player or "")) for s in play.seats if s.won),
            )
            for play in history.plays
            if play.day
        )
        self._drafted: dict[str, Record] = {}

    def record(self, record: str) -> Record:
        return self._drafted.get(record) or self.desk.existing(record)

    def advance(self) -> None:
        self._done += 1
        self._told(self._done, self._total)

    def take_in(self, first: int) -> None:
        """Let later files see what the draft's events from this index on have brought."""
        for stream, group in groupby(self.draft.events[first:], lambda event: event.originator_id):
            before = self.record(stream) if stream in self.known.records else None
            if (record := fold_record(before, group)) and (found := imported(record)):
                self._drafted[stream] = record
                self.known.put(found)
