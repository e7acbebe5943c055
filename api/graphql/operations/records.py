"""Finding records."""

import datetime

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, field, operation
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.graphql.types.records import Record, record_of
from campaign_ledger.api.graphql.types.states import Status
from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.domain import limits
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.contract import fold, suggest
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.games import rulesets
from campaign_ledger.projections.views import records as view


@strawberry.input(description="Which records to list. All that is given must hold.")
class RecordFilter:
    ids: list[strawberry.ID] | None = about("One of these.", default=None)
    ruleset: str | None = about("The word in the `game` header.", default=None)
    status: Status | None = about("How far it has come.", default=None)
    player: strawberry.ID | None = about("This player, by id or name, has a seat.", default=None)
    since: datetime.date | None = about("On this day or later.", default=None)
    until: datetime.date | None = about("On this day or earlier.", default=None)
    text: str | None = about("Part of the title or of the game's name.", default=None)

    def for_view(self, desk: Desk) -> view.RecordFilter:
        ruleset = self.ruleset and fold(self.ruleset)
        if ruleset is not None and ruleset not in rulesets():
            raise LedgerError(f"No ruleset `{ruleset[:60]}`{suggest(ruleset[:60], rulesets())}")
        named = self.player and desk.roster().find(self.player)
        player = named.id if named else self.player
        return view.RecordFilter(
            None if self.ids is None else list(filter(None, map(as_id, self.ids))),
            ruleset,
            self.status.value if self.status else None,
            None if player is None else desk.roster().aliases(player),
            self.since,
            self.until,
            self.text,
        )


@strawberry.type(description="A record in a list, as ruled.")
class RecordSummary:
    id: strawberry.ID = about("The record's id.")
    ruleset: str = about("The word in the `game` header.")
    game: str = about("The game's name.")
    title: str | None = about("From the header.")
    date: datetime.date | None = about("From the header.")
    opened_at: datetime.datetime = about("When it was opened.")
    updated_at: datetime.datetime = about("When it last changed.")
    status: Status = about("How far it has come.")
    players: list[Player] = about("By seat.")
    winners: list[Player] = about("Empty until it is finished.")
    awaited: list[Player] = about("Whose turn it is.")
    entry_count: int = about("The number of entries.")
    revision: int = about("The latest revision.")
    struck: bool = about("Whether a ruling took it out of all statistics.")

    @field
    def record(self, info: Info) -> Record:
        """The whole record."""
        return record_of(info.context.reading(info.context.existing(self.id)))


def summary_of(desk: Desk, row: view.Summary) -> RecordSummary:
    roster = desk.roster(row.seats)
    players = [player_of(roster, occupant) for occupant in row.seats]
    return RecordSummary(
        id=strawberry.ID(row.id),
        ruleset=row.ruleset,
        game=row.game,
        title=row.title,
        date=row.day if row.dated else None,
        opened_at=row.opened_at,
        updated_at=row.updated_at,
        status=Status(row.status),
        players=players,
        winners=[players[seat] for seat in row.winners],
        awaited=[players[seat] for seat in row.awaited],
        entry_count=row.entries,
        revision=row.revision,
        struck=row.struck,
    )


@strawberry.type(description="One page of records, the latest day first.")
class RecordPage:
    wanted: strawberry.Private[view.RecordFilter]
    items: list[RecordSummary] = about("This page's records.")
    cursor: str | None = about("Pass it as `after` for the next page; null on the last.")

    @field
    def total(self, info: Info) -> int:
        """How many records match, on all pages."""
        return view.count_records(info.context.views(), info.context.group, self.wanted)


@strawberry.type
class Query:
    @operation(Role.VIEWER, shared=True)
    def record(self, info: Info, id: strawberry.ID) -> Record | None:
        """A record of your group, or null if it has none of this id."""
        record = info.context.record(id)
        return record_of(info.context.reading(record)) if record else None

    @operation(Role.VIEWER)
    def records(
        self,
        info: Info,
        filter: RecordFilter | None = None,
        first: int = 20,
        after: str | None = None,
    ) -> RecordPage:
        """Your group's records by their date, or else the day they were opened (in UTC)."""
        if not 1 <= first <= limits.PAGE:
            raise LedgerError(f"A page holds 1 to {limits.PAGE} records; change `first`.")
        desk = info.context
        wanted = (filter or RecordFilter()).for_view(desk)
        rows = view.list_records(desk.views(), desk.group, wanted, first + 1, after)
        return RecordPage(
            wanted=wanted,
            items=[summary_of(desk, row) for row in rows[:first]],
            cursor=view.cursor_of(rows[first - 1]) if len(rows) > first else None,
        )
