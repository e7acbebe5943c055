"""A record's disputes and rulings, each with all that has happened to it since."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.rulings import (
    Change,
    Commented,
    Disputed,
    Edit,
    Ruled,
    Withdrawn,
)
from campaign_ledger.domain.record import Entry, Record, Revision
from campaign_ledger.domain.roster import Roster
from campaign_ledger.domain.rulings.cast import named

DisputeStatus = Literal["open", "withdrawn", "ruled"]
Decision = Literal["stands", "corrected", "struck", "restored"]


def number_of(entry_id: str | None, revision: Revision) -> int | None:
    return next((n for n, entry in enumerate(revision.entries, 1) if entry.id == entry_id), None)


def rules_applied(entry: Entry, *, further: bool = True) -> list[str]:
    """The rules that it broke, those that gave its outcomes, and those that these name."""
    rules = [finding.rule for finding in entry.findings]
    rules += [outcome.rule for outcome in entry.outcomes if outcome.rule]
    rules += [rule for outcome in entry.outcomes for rule in outcome.also if further]
    return list(dict.fromkeys(rules))


@dataclass(eq=False)
class Dispute:
    event: Event
    body: Disputed
    revision: Revision
    """The record as it stood when the dispute was raised."""
    against: "Ruling | None" = None
    comments: list[tuple[Event, Commented]] = field(default_factory=list)
    withdrawal: tuple[Event, Withdrawn] | None = None
    ruling: "Ruling | None" = None

    @property
    def status(self) -> DisputeStatus:
        return "ruled" if self.ruling else "withdrawn" if self.withdrawal else "open"

    @property
    def number(self) -> int | None:
        """The entry's, when the dispute was raised."""
        return number_of(self.body.entry, self.revision)

    @property
    def entry(self) -> Entry | None:
        return self.revision.entries[number - 1] if (number := self.number) else None

    @property
    def subject(self) -> list[str]:
        """The rules in dispute: the one cited, or else those behind what is challenged."""
        if cited := self.body.rule or (self.ruling and self.ruling.body.rule):
            return [cited]
        if self.against:
            return self.against.subject
        return rules_applied(entry, further=False) if (entry := self.entry) else []

    def renumbered(self, edits: list[Edit], latest: Revision) -> list[Edit]:
        """Its edits as they apply now. One whose entry is gone is left with no number."""
        numbers = {entry.id: n for n, entry in enumerate(latest.entries, 1)}
        now = [numbers.get(entry.id) for entry in self.revision.entries]

        def number(edit: Edit) -> int | None:
            if edit.kind == "insert-after":
                return next(filter(None, reversed(now[: edit.entry])), 0)
            return now[edit.entry - 1] if edit.entry else None

        return [Edit(edit.kind, number(edit), edit.line, edit.rule) for edit in edits]


@dataclass(eq=False)
class Ruling:
    event: Event
    body: Ruled
    before: Revision
    after: Revision
    """The record as the ruling left it."""
    dispute: Dispute | None = None
    overturned_by: "Ruling | None" = None

    @property
    def decision(self) -> Decision:
        if self.body.revised is None:
            return "stands"
        if self.after.struck and not self.before.struck:
            return "struck"
        return "corrected" if self.body.restored is None else "restored"

    @property
    def subject(self) -> list[str]:
        if self.body.rule:
            return [self.body.rule]
        return self.dispute.subject if self.dispute else []

    @property
    def edited(self) -> list[Entry]:
        """The entries that it replaced, waived, voided or inserted."""
        numbers = (e.entry for e in self.body.edits if e.entry and e.kind != "insert-after")
        version = self.event.originator_version
        inserted = (e for e in self.after.entries if e.inserted and e.first_version == version)
        return [*(self.before.entries[number - 1] for number in numbers), *inserted]

    @property
    def concerns(self) -> list[Entry]:
        disputed = self.dispute.entry if self.dispute else None
        return [disputed, *self.edited] if disputed else self.edited

    def by_own_player(self, roster: Roster) -> bool:
        """Whether the arbiter had a seat in the game, before or after."""
        arbiter = roster.person(self.body.player or "")
        seats = (*self.before.seats, *self.after.seats)
        return arbiter is not None and any(roster.person(seat) is arbiter for seat in seats)

    def said(self, changes: Sequence[Change], roster: Roster) -> list[Change]:
        """Its stored changes, with today's names."""
        return named(changes, self.body.cast, roster)

    @property
    def rules(self) -> list[str]:
        """Every rule for which it may serve as a precedent."""
        rules = [*self.subject, *(self.dispute.subject if self.dispute else ())]
        rules += [edit.rule for edit in self.body.edits if edit.rule]
        rules += [rule for entry in self.concerns for rule in rules_applied(entry)]
        return list(dict.fromkeys(rules))


class Docket:
    """Both are kept by the version of their event, in order."""

    def __init__(self, record: Record) -> None:
        self.disputes: dict[int, Dispute] = {}
        self.rulings: dict[int, Ruling] = {}
        for event in record.trail:
            version, body = event.originator_version, event.body
            if isinstance(body, Disputed):
                against = self.rulings.get(body.ruling or 0)
                self.disputes[version] = Dispute(event, body, record.stood[version], against)
            elif isinstance(body, Commented):
                self.disputes[body.dispute].comments.append((event, body))
            elif isinstance(body, Withdrawn):
                self.disputes[body.dispute].withdrawal = event, body
            elif isinstance(body, Ruled):
                after = record.stood[version]
                before = record.revision(after.number - 1) if body.revised else after
                self._add(Ruling(event, body, before, after, self.disputes.get(body.dispute or 0)))

    def _add(self, ruling: Ruling) -> None:
        if (restored := ruling.body.restored) is not None:
            self._go_back(restored, ruling)
        if dispute := ruling.dispute:
            dispute.ruling = ruling
            if dispute.against and ruling.body.revised:
                dispute.against.overturned_by = ruling
        self.rulings[ruling.event.originator_version] = ruling

    def _go_back(self, revision: int, ruling: Ruling) -> None:
        """Later corrections are overturned, and those that they had overturned hold again."""
        for earlier in self.rulings.values():
            by = earlier.overturned_by
            if earlier.body.revised and earlier.after.number > revision:
                earlier.overturned_by = by or ruling
            elif by and by.after.number > revision:
                earlier.overturned_by = None
            if earlier.decision == "struck" and not ruling.after.struck:
                earlier.overturned_by = earlier.overturned_by or ruling


def public_id(record: Record, event: Event) -> str:
    """Of a dispute or a ruling. It is unique among all records."""
    return f"{record.id}/{event.originator_version}"


def version_in(record: Record, public: str) -> int:
    """The event that such an id names, or 0 if it is none of this record's."""
    stream, _, version = public.strip().lower().partition("/")
    valid = stream == record.id and version.isascii() and version.isdigit() and len(version) < 10
    return int(version) if valid else 0
