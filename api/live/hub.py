"""Waking this process's subscribers when their records move on.

Nothing is queued for a subscriber: it holds a version of its record, and asks for what follows.
So it meets no gap or repeat, and a slow one costs no memory.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from campaign_ledger.api.live.feed import Batch, Feed
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.domain.access import Caller
from campaign_ledger.domain.errors import Unauthenticated, Unavailable
from campaign_ledger.domain.record import Record
from campaign_ledger.infra.access.tokens import still_valid
from campaign_ledger.infra.store.appending import Written

POLL_SECONDS = 0.1
_RETRY_SECONDS = 0.5
ENDED = "This token was revoked, or its member has changed; connect again."

_HEADS = "SELECT group_id, position FROM heads WHERE group_id = ANY(%s::uuid[])"
_VERSIONS = (
    "SELECT followed, (SELECT max(version) FROM events WHERE group_id = %s AND stream = followed)"
    " FROM unnest(%s::uuid[]) AS followed"
)


@dataclass(eq=False)
class _Delivery:
    """The next batch of one feed from one version, and who waits for it."""

    waiting: dict[asyncio.Future[Any], Caller] = field(default_factory=dict)
    task: asyncio.Task[None] | None = None

    def pending(self) -> list[asyncio.Future[Any]]:
        return [future for future in self.waiting if not future.done()]


@dataclass(eq=False)
class _Channel:
    """A record that someone here follows."""

    version: int
    position: int | None = None
    """Of the group's log, when `version` was last looked up."""
    moved: asyncio.Event = field(default_factory=asyncio.Event)
    deliveries: dict[tuple[Feed, int], _Delivery] = field(default_factory=dict)

    def advance(self, version: int) -> None:
        if version > self.version:
            self.version = version
            self.moved.set()
            self.moved.clear()


class Hub:
    """Lives on the event loop; only `wrote` is for other threads."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._channels: dict[tuple[str, str], _Channel] = {}
        self._followers: Counter[tuple[str, str]] = Counter()
        self._poller: asyncio.Task[None] | None = None

    def wrote(self, group: str, written: Written) -> None:
        channel = self._channels.get((group, written.stream))
        if channel and self._poller:
            self._poller.get_loop().call_soon_threadsafe(channel.advance, written.version)

    async def follow(
        self,
        feed: Feed,
        record: Record | None,
        caller: Caller,
        send: Callable[[str], Awaitable[None]],
    ) -> None:
        """Send all that follows this version of the record, until cancelled or revoked."""
        key = caller.group, feed.record
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        channel = self._channels.setdefault(key, _Channel(record.version if record else 0))
        self._followers[key] += 1
        try:
            while True:
                batch, valid = await self._next(channel, feed, record, caller)
                if caller not in valid:  # Revoked, or came while the batch was being made.
                    valid = await asyncio.to_thread(still_valid, self._ledger.database, [caller])
                if caller not in valid:
                    raise Unauthenticated(ENDED)
                for message in batch.messages:
                    await send(message)
                record = batch.record
        finally:
            self._followers[key] -= 1
            if not self._followers[key]:
                del self._followers[key], self._channels[key]

    async def _next(
        self, channel: _Channel, feed: Feed, record: Record | None, caller: Caller
    ) -> tuple[Batch, set[Caller]]:
        key = feed, record.version if record else 0
        delivery = channel.deliveries.get(key)
        if delivery is None or delivery.task is None or delivery.task.done():
            channel.deliveries[key] = delivery = _Delivery()
            delivery.task = asyncio.create_task(self._deliver(channel, delivery, feed, record))
        future = asyncio.get_running_loop().create_future()
        delivery.waiting[future] = caller
        try:
            delivered: tuple[Batch, set[Caller]] = await future
            return delivered
        finally:
            del delivery.waiting[future]
            if not delivery.waiting:
                delivery.task.cancel()
                if channel.deliveries.get(key) is delivery:
                    del channel.deliveries[key]

    async def _deliver(
        self, channel: _Channel, delivery: _Delivery, feed: Feed, record: Record | None
    ) -> None:
        def work(callers: set[Caller]) -> tuple[Batch, set[Caller]]:
            # In this order, so that nothing written after a revocation reaches its token.
            return feed.after(self._ledger, record), still_valid(self._ledger.database, callers)

        while channel.version <= (record.version if record else 0):
            await channel.moved.wait()
        while True:
            try:
                delivered = await asyncio.to_thread(work, set(delivery.waiting.values()))
            except Unavailable:
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            except Exception as error:
                for future in delivery.pending():
                    future.set_exception(error)
            else:
                for future in delivery.pending():
                    future.set_result(delivered)
            return

    async def _poll(self) -> None:
        """Finds what other processes wrote. NOTIFY would make all their commits queue up."""
        while self._channels:
            with suppress(Unavailable):
                for channel, position, version in await asyncio.to_thread(
                    self._look_up, dict(self._channels)
                ):
                    channel.position = position
                    channel.advance(version)
            await asyncio.sleep(POLL_SECONDS)

    def _look_up(
        self, channels: dict[tuple[str, str], _Channel]
    ) -> list[tuple[_Channel, int, int]]:
        database = self._ledger.database
        heads = dict(database.rows(_HEADS, (list({group for group, _ in channels}),)))
        behind = defaultdict(list)
        for (group, stream), channel in channels.items():
            if channel.position != heads[group]:
                behind[group].append(stream)
        return [
            (channels[group, stream], heads[group], version)
            for group, streams in behind.items()
            for stream, version in database.rows(_VERSIONS, (group, streams))
        ]
