"""A record, folded from its events. Stored outcomes are applied; no rule is consulted."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import reduce
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign_ledger.domain.contract import Action, Finding, Outcome
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.records import Deal, Entered, Occupant, Opened, Source, Undone
from campaign_ledger.domain.events.rulings import Disputed, Revised, Ruled
from campaign_ledger.domain.notation import Header
from campaign_ledger.domain.referee import Referee, Status, Table, referee_for


class Entry(Struct, frozen=True):
    id: str
    action: Action
    outcomes: tuple[Outcome, ...]
    findings: tuple[Finding, ...]
    rules: int
    joined: tuple[Occupant, ...]
    at: datetime
    by: str | None
    origin: tuple[int, int]
    """The version of the event that holds these outcomes, and their step within it.

    It names one position for ever, whatever is later undone or ruled.
    """

    @property
    def first_version(self) -> int:
        """Of the event that first stored it."""
        return int(self.id.partition(".")[0])

    @property
    def inserted(self) -> bool:
        """Whether a ruling put it in."""
        return "." in self.id


class Revision(Struct, frozen=True):
    number: int
    header: Header
    seats: tuple[Occupant, ...]
    """The header's players, then any newcomers."""
    entries: tuple[Entry, ...]
    since: int = 1
    """The version of the event that made it."""
    struck: bool = False

    @property
    def referee(self) -> Referee:
        return referee_for(self.header.game)

    def table_after(self, count: int) -> Table[Any]:
        return _table_after(self.header, self.entries[:count])


class Undo(Struct, frozen=True):
    event: Event
    entry: Entry
    number: int
    revision: int
    seats: tuple[Occupant, ...]
    """As they were before the entry was taken back."""


class Record(Struct, frozen=True):
    id: str
    version: int
    revisions: tuple[Revision, ...]
    table: Table[Any]
    """The state now, secrets included. People see it only through a `Reading`."""
    opened_at: datetime
    opened_by: str | None
    updated_at: datetime
    deal: Deal | None = None
    source: Source | None = None
    undos: tuple[Undo, ...] = ()
    trail: tuple[Event, ...] = ()
    """Disputes, rulings and whatever else is not an entry, in order."""
    stood: Mapping[int, Revision] = {}
    """The latest revision as it stood just after each dispute and ruling, by their versions."""

    @property
    def latest(self) -> Revision:
        return self.revisions[-1]

    @property
    def referee(self) -> Referee:
        return self.latest.referee

    @property
    def status(self) -> Status:
        return self.referee.status(self.table)

    @property
    def sealed(self) -> bool:
        """A dealt game that is not over: its secrets are shown to nobody."""
        return self.deal is not None and self.status == "playing"

    @property
    def changed_locally(self) -> bool:
        """Whether anyone has ruled on it, or entered or undone a line, since it was opened."""
        rulings = (event.body for event in self.trail if isinstance(event.body, Ruled))
        return (
            bool(self.undos)
            or any(ruling.source is None for ruling in rulings)
            or any(e.at != self.opened_at and not e.inserted for e in self.latest.entries)
        )

    def revision(self, number: int | None) -> Revision:
        if number is None:
            return self.latest
        if not 1 <= number <= len(self.revisions):
            raise LedgerError(
                f"This record has no revision {number}; ask for 1 to {len(self.revisions)}."
            )
        return self.revisions[number - 1]


Watcher = Callable[[Entry, Table[Any]], None]


def fold_record(
    record: Record | None, events: Iterable[Event], watcher: Watcher | None = None
) -> Record | None:
    """The record after the events. None if the stream is empty, or is not a record's.

    The watcher is told of each new entry with the state after it.
    """
    fold = None
    for event in events:
        if record is None:
            if not isinstance(event.body, Opened):
                return None
            record = _open(event, event.body)
        else:
            fold = fold or _Fold(record, watcher)
            fold.apply(event)
    return fold.result() if fold else record


def _open(event: Event, opened: Opened) -> Record:
    first = Revision(1, opened.header, opened.seats, ())
    return Record(
        event.originator_id,
        event.originator_version,
        (first,),
        first.table_after(0),
        opened_at=event.at,
        opened_by=event.by,
        updated_at=event.at,
        deal=opened.deal,
        source=opened.source,
    )


def _table_after(header: Header, entries: Iterable[Entry]) -> Table[Any]:
    referee = referee_for(header.game)
    outcomes = (entry.outcomes for entry in entries)
    return reduce(referee.evolve, outcomes, referee.start(header.setup))


class _Fold:
    """Works on lists, so that a long record is folded in linear time."""

    def __init__(self, record: Record, watcher: Watcher | None) -> None:
        self.record = record
        self.watcher = watcher
        self.referee = record.referee
        *self.superseded, self.revision = record.revisions
        self.entries = list(self.revision.entries)
        self.seats = self.revision.seats
        self.undos, self.trail = list(record.undos), list(record.trail)
        self.stood, self.source = record.stood, record.source
        self.known_table: Table[Any] | None = record.table

    def apply(self, event: Event) -> None:
        self.last, body = event, event.body
        if isinstance(body, Entered):
            self._enter(body, event.at, event.by, (event.originator_version, 0))
        elif isinstance(body, Undone):
            number = len(self.entries)
            entry = self.entries.pop()
            self.undos.append(Undo(event, entry, number, self.revision.number, self.seats))
            self.seats = self.seats[: len(self.seats) - len(entry.joined)]
            self.known_table = None
        else:
            self.trail.append(event)
            if isinstance(body, Ruled) and body.revised is not None:
                self._revise(event, body.revised)
                self.source = body.source or self.source
            if isinstance(body, Disputed | Ruled):
                self.stood = {**self.stood, event.originator_version: self._current()}

    def result(self) -> Record:
        return replace(
            self.record,
            version=self.last.originator_version,
            revisions=(*self.superseded, self._current()),
            table=self._table(),
            updated_at=self.last.at,
            undos=tuple(self.undos),
            trail=tuple(self.trail),
            stood=self.stood,
            source=self.source,
        )

    def _current(self) -> Revision:
        return replace(self.revision, seats=self.seats, entries=tuple(self.entries))

    def _table(self) -> Table[Any]:
        return self.known_table or _table_after(self.revision.header, self.entries)

    def _enter(self, new: Entered, at: datetime, by: str | None, origin: tuple[int, int]) -> None:
        outcomes = self.referee.decode_outcomes(new.outcomes)
        entry = Entry(
            new.id, new.action, outcomes, new.findings, new.rules, new.joined, at, by, origin
        )
        self.known_table = self.referee.evolve(self._table(), outcomes)
        self.entries.append(entry)
        self.seats += new.joined
        if self.watcher:
            self.watcher(entry, self.known_table)

    def _revise(self, event: Event, revised: Revised) -> None:
        version = event.originator_version
        self.superseded.append(self._current())
        self.revision = Revision(
            self.revision.number + 1, revised.header, (), (), version, revised.struck
        )
        self.referee = self.revision.referee
        earlier = {entry.id: entry for past in self.superseded for entry in past.entries}
        del self.entries[revised.keep :]
        self.seats = (*revised.seats, *(seat for entry in self.entries for seat in entry.joined))
        self.known_table = None
        for step, entered in enumerate(revised.tail):
            author = earlier.get(entered.id, event)
            self._enter(entered, author.at, author.by, (version, step))
