"""Disputes and rulings."""

from dataclasses import replace
from datetime import datetime
from enum import Enum
from typing import TYPE_CHECKING, Annotated

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, field
from campaign_ledger.api.graphql.operations.rulesets import Rule, rule_of
from campaign_ledger.api.graphql.types.edits import Change, EditValue, changes_of, edit_values
from campaign_ledger.api.graphql.types.entries import Entry, entry_at
from campaign_ledger.api.graphql.types.members import Member, member_of
from campaign_ledger.api.graphql.types.previews import Preview, preview_of
from campaign_ledger.api.graphql.types.states import State, state_of
from campaign_ledger.api.services import replays
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.rulings import docket
from campaign_ledger.domain.rulings.cast import unmarked

if TYPE_CHECKING:
    from campaign_ledger.api.graphql.types.records import Record

_RECORDS = strawberry.lazy("campaign_ledger.api.graphql.types.records")


@strawberry.enum(description="How far a dispute has come.")
class DisputeStatus(Enum):
    OPEN = "open"
    WITHDRAWN = "withdrawn"
    RULED = "ruled"


@strawberry.enum(description="How a ruling went.")
class Decision(Enum):
    STANDS = strawberry.enum_value("stands", description="The record stands as it is.")
    CORRECTED = strawberry.enum_value("corrected", description="It was edited.")
    STRUCK = strawberry.enum_value("struck", description="It was taken out of statistics.")
    RESTORED = strawberry.enum_value("restored", description="It went back to a revision.")


@strawberry.type(description="Something said in a dispute.")
class Remark:
    event: strawberry.Private[Event]
    text: str | None = about("Null for a withdrawal that gave no reason.")

    @field
    def at(self) -> datetime:
        """When, by the server's clock."""
        return self.event.at

    @field
    def by(self, info: Info) -> Member | None:
        """Null for the host, at the command line."""
        return member_of(info.context, self.event.by)


def _rules(reading: Reading, ids: list[str]) -> list[Rule]:
    known = reading.referee.rules
    return [rule_of(known[rule]) for rule in ids if rule in known]


@strawberry.type(description="A disputed entry as it stood when the dispute was raised.")
class Evidence:
    reading: strawberry.Private[Reading]
    entry: Entry = about("With its number, line, outcomes and findings of that time.")
    revision: int = about("The revision of that time.")

    @field
    def before(self, info: Info) -> State:
        """The state before the entry."""
        at = self.entry.number - 1
        return state_of(self.reading, replays.table_at(info.context, self.reading, at))

    @field
    def after(self, info: Info) -> State:
        """The state after it."""
        at = self.entry.number
        return state_of(self.reading, replays.table_at(info.context, self.reading, at))

    @field
    def rules(self) -> list[Rule]:
        """The rules that were applied to it."""
        return _rules(self.reading, docket.rules_applied(self.entry.entry))


@strawberry.type
class _Step:
    """What a dispute and a ruling have in common."""

    reading: strawberry.Private[Reading]
    event: strawberry.Private[Event]

    @field
    def id(self) -> strawberry.ID:
        """Permanent."""
        return strawberry.ID(docket.public_id(self.reading.record, self.event))

    @field
    def record(self) -> Annotated["Record", _RECORDS]:
        """The record as it is now."""
        from campaign_ledger.api.graphql.types.records import record_of

        return record_of(self.reading)

    @field
    def at(self) -> datetime:
        """When, by the server's clock."""
        return self.event.at

    @field
    def by(self, info: Info) -> Member | None:
        """Null for the host, at the command line."""
        return member_of(info.context, self.event.by)

    @field
    def version(self) -> int:
        """The record's version just after it."""
        return self.event.originator_version


@strawberry.type(description="A challenge to an entry, to a ruling, or to a whole record.")
class Dispute(_Step):
    dispute: strawberry.Private[docket.Dispute]

    @field
    def claim(self) -> str:
        """What is said to be wrong."""
        return self.dispute.body.claim

    @field
    def status(self) -> DisputeStatus:
        """It ends withdrawn or ruled."""
        return DisputeStatus(self.dispute.status)

    @field
    def entry(self) -> Entry | None:
        """The disputed entry in the latest revision. Null if there is none, or it is gone."""
        number = docket.number_of(self.dispute.body.entry, self.reading.revision)
        return entry_at(self.reading, number) if number else None

    @field
    def evidence(self) -> Evidence | None:
        """Null unless an entry is disputed."""
        then, number = replace(self.reading, revision=self.dispute.revision), self.dispute.number
        if number is None:
            return None
        return Evidence(reading=then, entry=entry_at(then, number), revision=then.revision.number)

    @field
    def against(self) -> "Ruling | None":
        """The ruling that is disputed."""
        return ruling_of(self.reading, self.dispute.against) if self.dispute.against else None

    @field
    def rule(self) -> Rule | None:
        """The rule that the claim cites."""
        return next(iter(_rules(self.reading, [self.dispute.body.rule or ""])), None)

    @field
    def edits(self) -> list[EditValue]:
        """The proposed edits, numbered for the latest revision while the dispute is open. One
        whose entry is gone has no number.
        """
        return edit_values(self._edits())

    @field
    def preview(self) -> Preview | None:
        """What the proposed edits would do now. Null if there are none, or it is closed."""
        pending = self.dispute.body.edits and self.dispute.status == "open"
        return preview_of(self.reading, self._edits()) if pending else None

    @field
    def comments(self) -> list[Remark]:
        """The oldest first."""
        return [Remark(event=event, text=body.text) for event, body in self.dispute.comments]

    @field
    def withdrawal(self) -> Remark | None:
        """Null unless it was withdrawn."""
        withdrawal = self.dispute.withdrawal
        return Remark(event=withdrawal[0], text=withdrawal[1].reason) if withdrawal else None

    @field
    def ruling(self) -> "Ruling | None":
        """Its answer."""
        return ruling_of(self.reading, self.dispute.ruling) if self.dispute.ruling else None

    def _edits(self) -> list[Edit]:
        dispute = self.dispute
        edits = unmarked(dispute.body.edits, dispute.body.cast, self.reading.roster)
        return (
            dispute.renumbered(edits, self.reading.revision) if dispute.status == "open" else edits
        )


@strawberry.type(description="An arbiter's decision on a record.")
class Ruling(_Step):
    ruling: strawberry.Private[docket.Ruling]

    @field
    def reason(self) -> str:
        """The arbiter's words."""
        return self.ruling.body.reason

    @field
    def decision(self) -> Decision:
        """How it went."""
        return Decision(self.ruling.decision)

    @field
    def revision(self) -> int:
        """The revision that it made, or else the one that it let stand."""
        return self.ruling.after.number

    @field
    def restored(self) -> int | None:
        """The revision that it went back to."""
        return self.ruling.body.restored

    @field
    def edits(self) -> list[EditValue]:
        """Numbered as the record was before it."""
        body = self.ruling.body
        return edit_values(unmarked(body.edits, body.cast, self.reading.roster))

    @field
    def changes(self) -> list[Change]:
        """What it changed, as its preview showed."""
        return changes_of(self.ruling.said(self.ruling.body.changes, self.reading.roster))

    @field
    def drift(self) -> list[Change]:
        """What changed with it only because the rules were newer than the entries."""
        return changes_of(self.ruling.said(self.ruling.body.drift, self.reading.roster))

    @field
    def rules(self) -> list[Rule]:
        """The rule that it or its dispute cites, then those of the entries that it concerns."""
        return _rules(self.reading, self.ruling.rules)

    @field
    def dispute(self) -> Dispute | None:
        """The dispute that it answers."""
        return dispute_of(self.reading, self.ruling.dispute) if self.ruling.dispute else None

    @field
    def overturned_by(self) -> "Ruling | None":
        """A later ruling that upheld a dispute against it, or went back to before it."""
        later = self.ruling.overturned_by
        return ruling_of(self.reading, later) if later else None

    @field
    def own_game(self) -> bool:
        """Whether the arbiter had a seat in this game."""
        return self.ruling.by_own_player(self.reading.roster)

    @field
    def from_source(self) -> bool:
        """Whether it was made by an import, which found the play changed at its source."""
        return self.ruling.body.source is not None


def dispute_of(reading: Reading, dispute: docket.Dispute) -> Dispute:
    return Dispute(reading=reading, event=dispute.event, dispute=dispute)


def ruling_of(reading: Reading, ruling: docket.Ruling) -> Ruling:
    return Ruling(reading=reading, event=ruling.event, ruling=ruling)


def disputes_of(reading: Reading) -> list[Dispute]:
    return [dispute_of(reading, each) for each in docket.Docket(reading.record).disputes.values()]


def rulings_of(reading: Reading) -> list[Ruling]:
    return [ruling_of(reading, each) for each in docket.Docket(reading.record).rulings.values()]


def dispute_at(reading: Reading, version: int) -> Dispute:
    """The dispute that the event of this version raised."""
    return dispute_of(reading, docket.Docket(reading.record).disputes[version])


def ruling_at(reading: Reading, version: int) -> Ruling:
    return ruling_of(reading, docket.Docket(reading.record).rulings[version])
