"""A record and its revisions."""

import datetime
from functools import cache
from typing import Annotated, ClassVar

import msgspec
import strawberry
from strawberry.scalars import JSON

from campaign_ledger.api.graphql.declare import Info, about, field
from campaign_ledger.api.graphql.types.audits import (
    Audit,
    Comparison,
    Revision,
    comparison_of,
    revisions_of,
)
from campaign_ledger.api.graphql.types.deals import Deal, deal_of
from campaign_ledger.api.graphql.types.disputes import Dispute, Ruling, disputes_of, rulings_of
from campaign_ledger.api.graphql.types.edits import Edit, plain_edits
from campaign_ledger.api.graphql.types.entries import Entry, Finding, entry_at, findings_of
from campaign_ledger.api.graphql.types.players import Player, player_at
from campaign_ledger.api.graphql.types.previews import Preview, preview_of
from campaign_ledger.api.graphql.types.states import State, Status, state_of
from campaign_ledger.api.services import replays
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.rulings.audit import waived
from campaign_ledger.domain.rulings.undoing import may_undo


@strawberry.type(description="An entry and the state after it.")
class Frame:
    entry: Entry = about("The entry.")
    state: State = about("The state after it.")


@strawberry.interface(description="One game or campaign, from set-up to winner.")
class Record:
    """A subclass that names a `RULESET` serves that ruleset's records in place of `Game`."""

    RULESET: ClassVar[str | None] = None
    reading: strawberry.Private[Reading]

    @field
    def id(self) -> strawberry.ID:
        """Permanent."""
        return strawberry.ID(self.reading.record.id)

    @field
    def version(self) -> int:
        """The number of the record's events. A mutation's `expect` names it."""
        return self.reading.record.version

    @field
    def revision(self) -> int:
        """The latest revision: 1 until a ruling edits the record."""
        return self.reading.revision.number

    @field
    def ruleset(self) -> str:
        """The word in the `game` header."""
        return self.reading.revision.header.game

    @field
    def title(self) -> str | None:
        """From the header."""
        return self.reading.revision.header.title

    @field
    def date(self) -> datetime.date | None:
        """From the header: the day as the table saw it."""
        day = self.reading.revision.header.date
        return datetime.date.fromisoformat(day) if day else None

    @field
    def options(self) -> list[str]:
        """The house rules and variants in force."""
        return list(self.reading.revision.header.setup.options)

    @field
    def players(self, revision: int | None = None) -> list[Player]:
        """By seat: the header's players, then any who joined later."""
        reading = self.reading.of_revision(revision)
        return [player_at(reading, seat) for seat in range(len(reading.names))]

    @field
    def status(self) -> Status:
        """How far it has come, as ruled."""
        return Status(self.reading.record.status)

    @field
    def opened_at(self) -> datetime.datetime:
        """When it was opened, by the server's clock."""
        return self.reading.record.opened_at

    @field
    def text(self, revision: int | None = None) -> str:
        """The record in the notation, with today's names."""
        return self.reading.of_revision(revision).text()

    @field
    def entries(self, revision: int | None = None, last: int | None = None) -> list[Entry]:
        """The entries, in order; with `last`, only so many from the end."""
        reading = self.reading.of_revision(revision)
        end = len(reading.revision.entries)
        skipped = 0 if last is None else max(0, end - last)
        return [entry_at(reading, n) for n in range(skipped + 1, end + 1)]

    @field
    def state(self, info: Info, at: int | None = None, revision: int | None = None) -> State:
        """The state after entry `at`: 0 is the start, and the default is the end."""
        reading = self.reading.of_revision(revision)
        return state_of(reading, replays.table_at(info.context, reading, at))

    @field
    def replay(
        self,
        info: Info,
        from_: Annotated[int | None, strawberry.argument(name="from")] = None,
        to: int | None = None,
        revision: int | None = None,
    ) -> list[Frame]:
        """A frame for each entry that there is from `from` to `to`, both included."""
        reading = self.reading.of_revision(revision)
        first = max(1, from_ or 1)
        last = len(reading.revision.entries) if to is None else max(0, to)
        return [
            Frame(entry=entry_at(reading, number), state=state_of(reading, table))
            for number, table in enumerate(
                replays.tables(info.context, reading, first, last), first
            )
        ]

    @field
    def compact_replay(self, info: Info, revision: int | None = None) -> JSON:
        """The whole replay as one list, many times faster than `replay`. Item 0 is the start, and
        item n follows entry n. Each has `scores` by seat, and as `state` the top-level keys of
        `State.json` that changed. An entry's item adds `id`, `line`, `outcomes` (each with `text`,
        `notable` and `data`) and any `findings`.
        """
        reading = self.reading.of_revision(revision)
        return JSON(msgspec.Raw(replays.compact_replay(info.context, reading)))

    @field
    def findings(self, revision: int | None = None) -> list[Finding]:
        """The rules that were broken and waived."""
        return findings_of(waived(self.reading.of_revision(revision)))

    @field
    def struck(self) -> bool:
        """Whether a ruling took it out of all statistics."""
        return self.reading.revision.struck

    @field
    def deal(self) -> Deal | None:
        """Null unless the service dealt the game."""
        return deal_of(self.reading)

    @field
    def undoable(self, info: Info) -> bool:
        """Whether `undo` would let you take the last entry back."""
        return may_undo(self.reading, info.context.caller)

    @field
    def disputes(self) -> list[Dispute]:
        """Open and closed, the oldest first."""
        return disputes_of(self.reading)

    @field
    def rulings(self) -> list[Ruling]:
        """The oldest first."""
        return rulings_of(self.reading)

    @field
    def what_if(self, edits: list[Edit], restore: int | None = None) -> Preview:
        """What `rule` would do with these arguments. Nothing is stored."""
        return preview_of(self.reading, plain_edits(edits), restore)

    @field
    def revisions(self) -> list[Revision]:
        """From the first to the latest."""
        return revisions_of(self.reading)

    @field
    def compare(self, before: int, after: int | None = None) -> Comparison:
        """Two revisions, each at its end. `after` defaults to the latest."""
        return comparison_of(self.reading.of_revision(before), self.reading.of_revision(after))

    @field
    def audit(self) -> Audit:
        """All in which it departs from the rules, or from what was first written."""
        return Audit(reading=self.reading)


@strawberry.type(description="A record of one sitting.")
class Game(Record):
    pass


@cache
def _typed_records() -> dict[str | None, type[Record]]:
    return {record.RULESET: record for record in Record.__subclasses__()}


def record_of(reading: Reading) -> Record:
    return _typed_records().get(reading.revision.header.game, Game)(reading=reading)
