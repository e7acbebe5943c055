"""Following a record. `api/live` runs the field once for each event, with a `Cursor` as root."""

from dataclasses import dataclass
from datetime import datetime
from typing import cast

import strawberry

from campaign_ledger.api.graphql.declare import Info, field, operation
from campaign_ledger.api.graphql.types.disputes import Dispute, Ruling, dispute_at, ruling_at
from campaign_ledger.api.graphql.types.entries import Entry, entry_at
from campaign_ledger.api.graphql.types.members import Member, member_of
from campaign_ledger.api.graphql.types.records import Record, record_of
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain import record as domain
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.records import Entered
from campaign_ledger.domain.events.rulings import Commented, Disputed, Ruled, Withdrawn
from campaign_ledger.domain.reading import Reading


@dataclass
class Cursor:
    """A record as one of its events left it. An empty cursor asks where a subscription starts."""

    record: domain.Record | None = None
    event: Event | None = None
    following: domain.Record | None = None

    def start(self, desk: Desk, record_id: str, after: int | None) -> None:
        latest = desk.existing(record_id)
        if after is not None and not 0 <= after <= latest.version:
            raise LedgerError(
                f"The record is at version {latest.version}; give `after` from 0 to that."
            )
        if after != 0:
            self.record = latest if after is None else desk.record(latest.id, after)
        self.following = latest


@strawberry.type(description="One event of a record.")
class RecordEvent:
    reading: strawberry.Private[Reading]
    event: strawberry.Private[Event]

    @field
    def version(self) -> int:
        """The record's version after it. To resume, pass the last one that you got as `after`."""
        return self.event.originator_version

    @field
    def kind(self) -> str:
        """`record-opened`, `entry`, `undo`, `dispute`, `dispute-comment`, `dispute-withdrawn` or
        `ruling`. Later releases may add more.
        """
        return self.event.body.TOPIC.rpartition(".")[0]

    @field
    def entered_at(self) -> datetime:
        """When it was entered, by the server's clock."""
        return self.event.at

    @field
    def entered_by(self, info: Info) -> Member | None:
        """Who entered it; null for the host, at the command line."""
        return member_of(info.context, self.event.by)

    @field
    def entry(self) -> Entry | None:
        """The entry that it added."""
        if not isinstance(self.event.body, Entered):
            return None
        return entry_at(self.reading, len(self.reading.revision.entries))

    @field
    def dispute(self) -> Dispute | None:
        """The dispute that it raised, added to or answered."""
        body = self.event.body
        raised = self.event.originator_version if isinstance(body, Disputed) else None
        if isinstance(body, Commented | Withdrawn | Ruled):
            raised = body.dispute
        return dispute_at(self.reading, raised) if raised else None

    @field
    def ruling(self) -> Ruling | None:
        """The ruling that it made."""
        if not isinstance(self.event.body, Ruled):
            return None
        return ruling_at(self.reading, self.event.originator_version)

    @field
    def record(self) -> Record:
        """The record as this event left it."""
        return record_of(self.reading)


@strawberry.type
class Subscription:
    @operation(Role.VIEWER, shared=True)
    def record_events(
        self, info: Info, record: strawberry.ID, after: int | None = None
    ) -> RecordEvent:
        """Every event of a record after the version `after`, in order and once each. Without
        `after`, those from now on.
        """
        cursor = cast(Cursor, self)
        if cursor.record is None or cursor.event is None:
            cursor.start(info.context, record, after)
            raise LedgerError("Nothing has happened yet.")  # Ends the first run; nobody reads it.
        return RecordEvent(reading=info.context.reading(cursor.record), event=cursor.event)
