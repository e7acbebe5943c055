"""Entries, their outcomes, and findings."""

from collections.abc import Iterable, Sequence
from datetime import datetime

import msgspec
import strawberry
from strawberry.scalars import JSON

from campaign_ledger.api.graphql.declare import Info, about, field
from campaign_ledger.api.graphql.types.members import Member, member_of
from campaign_ledger.api.graphql.types.players import Player, player_at
from campaign_ledger.domain import contract, record
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.wording import Notice, outcome_text


@strawberry.type(description="A rule that an action breaks, or another ground for a refusal.")
class Finding:
    entry: int | None = about("The entry's number, or the number it would have had.")
    line: int | None = about("The line of the text that was sent.")
    rule: str = about("A rule's id, or a ground such as `SYNTAX`, `STALE` or `KEY`.")
    message: str = about("The facts, then the rule's id and text.")
    waived: bool = about("Whether the action stands as played.")
    waivable: bool = about("Whether adding `waive=` with this rule would let it stand.")


def findings_of(notices: Iterable[Notice]) -> list[Finding]:
    return [Finding(**msgspec.structs.asdict(notice)) for notice in notices]


@strawberry.type(description="A fact that followed from an action.")
class Outcome:
    outcome: strawberry.Private[contract.Outcome]
    names: strawberry.Private[Sequence[str]]
    entry: int = about("The number of the entry that it followed from.")

    @field
    def kind(self) -> str:
        """A stable name for this kind of fact, within its ruleset."""
        return self.outcome.kind

    @field
    def rule(self) -> str | None:
        """The id of the rule that caused it."""
        return self.outcome.rule

    @field
    def text(self) -> str:
        """What happened and why, with today's names."""
        return outcome_text(self.outcome, self.names)

    @field
    def notable(self) -> bool:
        """Whether it is a key moment of the game."""
        return self.outcome.notable

    @field
    def data(self) -> JSON:
        """The fact as it is stored. Players are seats, counted from 0."""
        return JSON(msgspec.to_builtins(self.outcome))


@strawberry.type(description="An action with its outcomes.")
class Entry:
    reading: strawberry.Private[Reading]
    entry: strawberry.Private[record.Entry]
    number: int = about("Its place in this revision, from 1.")

    @field
    def id(self) -> strawberry.ID:
        """Permanent, even when a ruling renumbers the record."""
        return strawberry.ID(self.reading.entry_id(self.entry))

    @field
    def line(self) -> str:
        """The action in the notation, with today's names."""
        return self.reading.line(self.entry)

    @field
    def actor(self) -> Player | None:
        """Who did it; null for the table."""
        seat = self.entry.action.actor
        return None if seat is None else player_at(self.reading, seat)

    @field
    def outcomes(self) -> list[Outcome]:
        """What followed, as it was judged when stored."""
        return [
            Outcome(outcome=outcome, names=self.reading.names, entry=self.number)
            for outcome in self.reading.outcomes(self.entry)
        ]

    @field
    def findings(self) -> list[Finding]:
        """The rules that it breaks, and that were waived."""
        return findings_of(self.reading.findings(self.entry, self.number))

    @field
    def entered_at(self) -> datetime:
        """When it was entered, by the server's clock."""
        return self.entry.at

    @field
    def entered_by(self, info: Info) -> Member | None:
        """The member who entered it; null for the host, at the command line."""
        return member_of(info.context, self.entry.by)


def entry_at(reading: Reading, number: int) -> Entry:
    return Entry(reading=reading, entry=reading.revision.entries[number - 1], number=number)
