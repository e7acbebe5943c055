"""A group's log as an eventsourcing Application: loading streams and saving events."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from eventsourcing.application import AggregateNotFoundError, Application
from eventsourcing.utils import Environment, EnvType

from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.players import ROSTER
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.roster import Roster
from campaign_ledger.infra.cache import Cache
from campaign_ledger.infra.database import Database
from campaign_ledger.infra.store.appending import Append, RequestKey, Written
from campaign_ledger.infra.store.mapper import EventMapper
from campaign_ledger.infra.store.recorder import GroupRecorder


class Versioned(Protocol):
    @property
    def version(self) -> int: ...


A = TypeVar("A", bound=Versioned)
Fold = Callable[[A | None, Iterable[Event]], A | None]


class Folded(NamedTuple):
    aggregate: Any
    fold: Any
    position: int
    """It holds all of its stream's events up to this position of the log."""


def _reaches(position: int, head: int | None) -> bool:
    return head is not None and position >= head


class GroupLog(Application[str]):
    """A cached aggregate is a prefix of an immutable stream, so it is behind at worst."""

    def __init__(self, database: Database, group: str, cache: Cache[Folded]) -> None:
        self.database = database
        self.group = group
        self._cache = cache
        self._roster = Roster((), {}), 0  # With a position, as in `Folded`.
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        return Environment(name, {})  # The library's settings must not leak in from the shell.

    def construct_mapper(self) -> EventMapper:
        return EventMapper()

    def construct_recorder(self) -> GroupRecorder:
        return GroupRecorder(self.database, self.group)

    def stream(self, stream: str, gt: int | None = None, lte: int | None = None) -> list[Event]:
        events: Iterable[Any] = self.events.get(stream, gt=gt, lte=lte)
        return list(events)

    def load(
        self, stream: str, fold: Fold[A], version: int | None = None, head: int | None = None
    ) -> A | None:
        """The stream as it is now, or as it was at a version.

        A `head` is a position that the log has reached, and that is recent enough for the caller.
        """
        cached = self._cache.get((self.group, stream))
        known: A | None = cached.aggregate if cached and cached.fold is fold else None
        if cached and known is not None:
            if version == known.version or (version is None and _reaches(cached.position, head)):
                return known
            if version is None:
                events = self.stream(stream, gt=known.version)
                now = fold(known, events) if events else known
                return self._keep(stream, now, fold, head or cached.position)
        try:
            untyped: Any = fold
            loaded: Any = self.repository.get(stream, version=version, projector_func=untyped)
        except AggregateNotFoundError:
            return None
        found: A = loaded
        position = head if head and version is None else 0
        return found if known else self._keep(stream, found, fold, position)

    def _keep(self, stream: str, aggregate: A | None, fold: Fold[A], position: int) -> A | None:
        if aggregate is not None:
            folded = Folded(aggregate, fold, position)
            self._cache.put((self.group, stream), folded, aggregate.version)
        return aggregate

    def commit(self, events: Sequence[Event], extras: Append) -> Written:
        """Save all the events or none. Raises eventsourcing's IntegrityError on a conflict."""
        self.save(*events, extras=extras)
        assert extras.written is not None
        head, streams = extras.written.position, defaultdict(list)
        for event in events:
            streams[event.originator_id].append(event)
        for stream, new in streams.items():
            cached = self._cache.get((self.group, stream))
            if cached and cached.aggregate.version + 1 == new[0].originator_version:
                self._keep(stream, cached.fold(cached.aggregate, new), cached.fold, head)
        roster, position = self._roster
        if ROSTER not in streams and position == head - len(events):
            self._roster = roster, head
        return extras.written

    def receipt(self, key: RequestKey) -> Written | None:
        """What this request wrote before, if anything."""
        row = self.database.row(
            "SELECT r.salt, fingerprint, stream, version, position, hash, log_hash"
            " FROM receipts r JOIN events USING (group_id, position)"
            " WHERE group_id = %s AND member = %s AND key = %s",
            (self.group, key.member, key.key),
        )
        if row and key.fingerprint(row[0]) != row[1]:
            raise Refused.because(
                "KEY", f"The key `{key.key}` was already used for another request; use a new key."
            )
        return Written(*row[2:]) if row else None

    def roster(self, head: int | None = None) -> Roster:
        """`head` is as for `load`."""
        roster, position = self._roster
        if _reaches(position, head):
            return roster
        if self.recorder.select_events(ROSTER, gt=roster.version, limit=1):
            events = self.stream(ROSTER)
            query = "SELECT version, name FROM names WHERE group_id = %s"
            names = {row[0]: row[1] for row in self.database.rows(query, (self.group,))}
            roster = Roster(events, names)
        self._roster = roster, head or position
        return roster
