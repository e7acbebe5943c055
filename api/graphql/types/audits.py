"""A record's revisions, the comparison of any two, and its audit."""

from datetime import datetime
from enum import Enum

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, field
from campaign_ledger.api.graphql.operations.rulesets import Option
from campaign_ledger.api.graphql.types.disputes import (
    Dispute,
    Ruling,
    disputes_of,
    ruling_of,
    rulings_of,
)
from campaign_ledger.api.graphql.types.edits import Change, changes_of
from campaign_ledger.api.graphql.types.entries import Entry, Finding, Outcome, entry_at, findings_of
from campaign_ledger.api.graphql.types.members import Member, member_of
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.rulings import audit
from campaign_ledger.domain.rulings.cast import Cast, named
from campaign_ledger.domain.rulings.changes import changes, differences, side_of
from campaign_ledger.domain.rulings.docket import Docket
from campaign_ledger.domain.wording import notice


@strawberry.type(description="The record between two rulings that edited it.")
class Revision:
    number: int = about("From 1.")
    entry_count: int = about("The number of its entries.")
    struck: bool = about("Whether it is out of all statistics.")
    ruling: Ruling | None = about("The ruling that made it; null for the first.")


def revisions_of(reading: Reading) -> list[Revision]:
    rulings = Docket(reading.record).rulings
    return [
        Revision(
            number=revision.number,
            entry_count=len(revision.entries),
            struck=revision.struck,
            ruling=ruling_of(reading, rulings[revision.since]) if revision.number > 1 else None,
        )
        for revision in reading.record.revisions
    ]


@strawberry.enum(description="How an entry differs between two revisions.")
class DifferenceKind(Enum):
    ADDED = "added"
    REMOVED = "removed"
    REPLACED = strawberry.enum_value("replaced", description="It has another line.")
    REJUDGED = strawberry.enum_value("rejudged", description="The same line has other outcomes.")


@strawberry.type(description="An entry that is not the same in two revisions.")
class Difference:
    kind: DifferenceKind = about("How it differs.")
    before: Entry | None = about("Null if it was added.")
    after: Entry | None = about("Null if it was removed.")


@strawberry.type(description="How one revision differs from another.")
class Comparison:
    entries: list[Difference] = about("In the record's order.")
    changes: list[Change] = about("In the players' words.")


def comparison_of(before: Reading, after: Reading) -> Comparison:
    record, cast = before.record, Cast(before.roster)
    found = changes(record, side_of(record, before.revision), side_of(record, after.revision), cast)
    return Comparison(
        entries=[
            Difference(
                kind=DifferenceKind(kind),
                before=entry_at(before, old) if old else None,
                after=entry_at(after, new) if new else None,
            )
            for kind, old, new in differences(before.revision, after.revision, cast)
        ],
        changes=changes_of(named(found, cast.occupants, before.roster)),
    )


@strawberry.type(description="The trace of an entry that was taken back.")
class Undo:
    entry: Entry = about("As it was.")
    revision: int = about("The revision that it was in.")
    version: int = about("The record's version just after the undo.")
    at: datetime = about("When it was taken back, by the server's clock.")
    by: Member | None = about("Who took it back; null for the host, at the command line.")


@strawberry.type(description="An entry that today's rules would judge differently.")
class Drift:
    entry: Entry = about("As it is stored, and as it counts.")
    judged_by: int = about("The version of the ruleset that judged it.")
    outcomes: list[Outcome] = about("What would follow today.")
    findings: list[Finding] = about("What it would break today.")


@strawberry.type(description="Where a record departs from the rules, or from its first writing.")
class Audit:
    reading: strawberry.Private[Reading]

    @field
    def waived(self) -> list[Finding]:
        """The rules that were broken, and the steps that were skipped."""
        return findings_of(audit.waived(self.reading))

    @field
    def house_rules(self) -> list[Option]:
        """The options in force."""
        return [
            Option(name=o.name, rule=o.rule, text=o.text) for o in audit.house_rules(self.reading)
        ]

    @field
    def undos(self, info: Info) -> list[Undo]:
        """The oldest first."""
        return [
            Undo(
                entry=Entry(
                    reading=audit.before_undo(self.reading, undo),
                    entry=undo.entry,
                    number=undo.number,
                ),
                revision=undo.revision,
                version=undo.event.originator_version,
                at=undo.event.at,
                by=member_of(info.context, undo.event.by),
            )
            for undo in self.reading.record.undos
        ]

    @field
    def disputes(self) -> list[Dispute]:
        """The oldest first."""
        return disputes_of(self.reading)

    @field
    def rulings(self) -> list[Ruling]:
        """The oldest first. `ownGame` marks an arbiter who had a seat."""
        return rulings_of(self.reading)

    @field
    def drift(self) -> list[Drift]:
        """The entries that today's rules would judge differently. None in a sealed game."""
        reading, names = self.reading, self.reading.names
        return [
            Drift(
                entry=entry_at(reading, number),
                judged_by=entry.rules,
                outcomes=[Outcome(outcome=o, names=names, entry=number) for o in today.outcomes],
                findings=findings_of(
                    notice(found, reading.referee, names, entry=number) for found in today.findings
                ),
            )
            for number, entry, today in audit.drift(reading)
        ]

    @field
    def deal_holds(self) -> bool | None:
        """Whether a dealt game's secrets match its commitment. Null until they are out."""
        return audit.deal_holds(self.reading.record)
