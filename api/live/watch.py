"""One round a second over all open sockets, so that none needs a timer or a query of its own."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from campaign_ledger.domain.access import Caller
from campaign_ledger.domain.errors import Unavailable
from campaign_ledger.infra.access.tokens import still_valid
from campaign_ledger.infra.database import Database

ROUND_SECONDS = 1.0


class Watched(Protocol):
    caller: Caller | None

    def check_patience(self) -> None: ...

    def revoked(self) -> None: ...


class Watch:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sockets: set[Watched] = set()
        self._rounds: asyncio.Task[None] | None = None

    @contextmanager
    def over(self, socket: Watched) -> Iterator[None]:
        self._sockets.add(socket)
        if self._rounds is None or self._rounds.done():
            self._rounds = asyncio.create_task(self._go_round())
        try:
            yield
        finally:
            self._sockets.remove(socket)

    async def _go_round(self) -> None:
        while self._sockets:
            await asyncio.sleep(ROUND_SECONDS)
            for socket in self._sockets:
                socket.check_patience()
            callers = {socket: socket.caller for socket in self._sockets if socket.caller}
            with suppress(Unavailable):
                valid = await asyncio.to_thread(still_valid, self._database, callers.values())
                for socket, caller in callers.items():
                    if caller not in valid:
                        socket.revoked()
