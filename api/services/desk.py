"""One caller's access to one group, for the length of a request or a command."""

from collections.abc import Callable, Sequence
from uuid import UUID

import msgspec
from eventsourcing.persistence import IntegrityError

from campaign_ledger.api.services.draft import Draft
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.domain import limits
from campaign_ledger.domain.access import Caller, Member
from campaign_ledger.domain.errors import Forbidden, Unavailable
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.record import Record, fold_record
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.roster import Roster
from campaign_ledger.infra.access.members import members_of
from campaign_ledger.infra.database import Database
from campaign_ledger.infra.store.appending import RequestKey, Written

_ATTEMPTS = 50
ONE_RECORD = "A share link opens one record and nothing else; ask for an invitation to the group."


def as_id(text: str) -> str | None:
    """An id in its stored spelling, or None if it cannot be one."""
    try:
        return str(UUID(text.strip()))
    except ValueError:
        return None


class Desk:
    def __init__(
        self,
        ledger: Ledger,
        caller: Caller,
        address: Callable[[], str] = str,
        wrote: Callable[[str, Written], None] | None = None,
        head: int | None = None,
    ) -> None:
        """A server gives its `address` for links, and is told by `wrote` of each write.

        `head` is where the log ended when the request began. What is cached up to there is taken
        without asking the database, so a move costs two round trips: the token and the append.
        """
        self.address = address
        self._wrote = wrote
        self.ledger = ledger
        self.caller = caller
        self.group = caller.group
        self.log = ledger.log(caller.group)
        self.refresh(head)

    def refresh(self, head: int | None = None) -> None:
        """Forget what was read. The next read sees all up to `head`, or all that is committed."""
        self._head = head
        self._roster: Roster | None = None
        self._members: dict[str, Member] | None = None
        self._caught_up = False

    def roster(self, knowing: Sequence[str] = ()) -> Roster:
        """`knowing` are occupants just read elsewhere, who may be newer than our copy."""
        self._roster = roster = self._roster or self.log.roster(self._head)
        if any(seat not in roster.people and as_id(seat) for seat in knowing):
            self._roster = roster = self.log.roster()
        return roster

    def members(self) -> dict[str, Member]:
        if self._members is None:
            self._members = self.ledger.database.run(lambda held: members_of(held, self.group))
        return self._members

    def views(self, record: str | None = None) -> Database:
        """The database, once the group's views hold every write acknowledged so far.

        Name the `record` if the query reads no other: a share link is refused otherwise.
        """
        if self.caller.record not in (None, record):
            raise Forbidden(ONE_RECORD)
        if not self._caught_up:
            self.ledger.projector.catch_up(self.group)
            self._caught_up = True
            self._head = None  # The views may be further on, and records must not lag behind them.
        return self.ledger.database

    def record(self, record_id: str, version: int | None = None) -> Record | None:
        stream = as_id(record_id)
        if stream is None or self.caller.record not in (None, stream):
            return None
        return self.log.load(stream, fold_record, version, self._head)

    def existing(self, record_id: str, expect: int | None = None) -> Record:
        """The record that a write is about. Refused if it is unknown or has moved on."""
        record = self.record(record_id)
        if record is None:
            raise Refused.because(
                "UNKNOWN", f"There is no record `{record_id[:60]}`; check the id."
            )
        if expect is not None and expect != record.version:
            raise Refused.because(
                "STALE",
                f"The record is at version {record.version}, not {expect}: it has changed since "
                "you read it. Look at it again before you repeat this.",
            )
        return record

    def reading(self, record: Record) -> Reading:
        seats = [seat for revision in record.revisions for seat in revision.seats]
        return Reading(record, record.latest, self.roster(seats), self.caller.player)

    def draft(self, key: RequestKey | None = None) -> Draft:
        return Draft(self.group, self.caller.member, self.roster(), key)

    def write(
        self, compose: Callable[[Draft], object], key: str | None = None, request: object = None
    ) -> Written:
        """Store what `compose` drafts. It is called again if another writer got in first.

        It must draft at least one event, or raise. `request` is what the caller asked for, as
        plain data: a repeated key gives the first answer for the same request, and refuses another.
        """
        request_key = self._request_key(key, request)
        for _ in range(_ATTEMPTS):
            draft, head = self.draft(request_key), None
            try:
                compose(draft)
                written = self.log.commit(draft.events, draft.extras)
                head = written.position
                if self._wrote:
                    self._wrote(self.group, written)
                return written
            except (Refused, IntegrityError) as error:
                if request_key and (earlier := self.log.receipt(request_key)):
                    return earlier
                if isinstance(error, Refused):
                    raise
            finally:
                self.refresh(head)
        raise Unavailable("Too many are writing to this record at once; retry in a moment.")

    def _request_key(self, key: str | None, request: object) -> RequestKey | None:
        if key is None:
            return None
        if not (0 < len(key) <= limits.KEY_CHARACTERS and key.isprintable()):
            raise Refused.because(
                "KEY", f"A key is 1 to {limits.KEY_CHARACTERS} printable characters; use a UUID."
            )
        return RequestKey(self.caller.member or "", key, msgspec.json.encode(request))
