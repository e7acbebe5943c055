"""One revision of a record as one person may read it: with today's names, and no secrets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from campaign_ledger.domain.contract import Action, Awaited, Choice, Outcome
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.notation import Header, Scope, print_action, print_record
from campaign_ledger.domain.record import Entry, Record, Revision
from campaign_ledger.domain.referee import Referee, Table
from campaign_ledger.domain.roster import Roster
from campaign_ledger.domain.wording import Notice, notice


@dataclass(frozen=True)
class Reading:
    record: Record
    revision: Revision
    roster: Roster
    player: str | None = None
    """The player that the reader is tied to."""

    def of_revision(self, number: int | None) -> "Reading":
        revision = self.record.revision(number)
        if revision is self.revision:
            return self
        return Reading(self.record, revision, self.roster, self.player)

    @cached_property
    def referee(self) -> Referee:
        return self.revision.referee

    @cached_property
    def names(self) -> tuple[str, ...]:
        return self.roster.names(self.revision.seats)

    @cached_property
    def scope(self) -> Scope:
        """For printing any of the entries, and for reading the record's next line."""
        stopped = any(entry.action.verb == "stop" for entry in self.revision.entries)
        return Scope(self.revision.header.setup, self.names, self.referee, stopped)

    @cached_property
    def seat(self) -> int | None:
        """The reader's own. Merges do not count: one would open another's hand."""
        seats = self.revision.seats
        return seats.index(self.player) if self.player in seats else None

    @cached_property
    def sealed(self) -> bool:
        return self.record.sealed

    @property
    def header(self) -> Header:
        header = self.revision.header
        if not self.sealed:
            return header
        secret = {setting.name for setting in self.referee.ruleset.settings if setting.secret}
        shown = {name: value for name, value in header.setup.settings.items() if name not in secret}
        return replace(header, setup=replace(header.setup, settings=shown))

    def position(self, at: int | None) -> int:
        """Check a number of entries played. None is all of them."""
        last = len(self.revision.entries)
        if at is not None and not 0 <= at <= last:
            raise LedgerError(
                f"Revision {self.revision.number} has no position {at}; ask for 0 to {last}."
            )
        return last if at is None else at

    def entry_id(self, entry: Entry) -> str:
        """Unique among all records, so that a client may cache by it."""
        return f"{self.record.id}/{entry.id}"

    def action(self, entry: Entry) -> Action:
        if not self.sealed or entry.action.stopped:
            return entry.action
        return self.referee.ruleset.view_action(entry.action, self.seat)

    def line(self, entry: Entry) -> str:
        return print_action(self.action(entry), self.scope)

    def outcomes(self, entry: Entry) -> Sequence[Outcome]:
        if not self.sealed:
            return entry.outcomes
        return [self.referee.ruleset.view_outcome(each, self.seat) for each in entry.outcomes]

    def findings(self, entry: Entry, number: int) -> list[Notice]:
        return [notice(each, self.referee, self.names, entry=number) for each in entry.findings]

    def text(self) -> str:
        return print_record(self.header, self.names, map(self.action, self.revision.entries))

    def visible(self, table: Table[Any]) -> Table[Any]:
        if not self.sealed:
            return table
        return replace(table, game=self.referee.ruleset.view(table.game, self.seat))

    def choices(self, table: Table[Any], step: Awaited) -> Sequence[Choice]:
        """Values as they are typed in a line, from a state that is already `visible`."""
        verb = self.referee.verbs(table.sheet is not None)[step.verb]
        kinds = {param.name: param.kind for param in verb.params}
        return [
            {
                name: [kinds[name].write(value, self.scope) for value in values]
                for name, values in choice.items()
            }
            for choice in self.referee.choices(table, step)
        ]
