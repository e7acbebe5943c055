"""Noticing that Postgres has gone silent or away, and that it is back."""

import logging
import threading
from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

import psycopg
from psycopg import errors
from psycopg.abc import PQGen
from psycopg.conninfo import make_conninfo

from campaign_ledger.domain.errors import LedgerError

T = TypeVar("T")

PATIENCE_SECONDS = 3

log = logging.getLogger(__name__)


class Silence(psycopg.OperationalError):
    """The statement got no answer. It may still take effect."""


class WatchedConnection(psycopg.Connection[tuple[Any, ...]]):
    """A frozen server keeps its sockets open, so neither TCP nor its own timeouts end a wait."""

    longest_silence = float("inf")

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, exchange: PQGen[T]) -> PQGen[T]:
        try:
            wanted = next(exchange)
            heard = vouched = monotonic()
            while True:
                if ready := (yield wanted):
                    heard = vouched = monotonic()
                elif (now := monotonic()) - vouched > PATIENCE_SECONDS:
                    if now - heard > self.longest_silence or not self._server_answers():
                        self.pgconn.finish()
                        raise Silence(f"no answer for {monotonic() - heard:.0f} seconds")
                    vouched = monotonic()
                wanted = exchange.send(ready)
        except StopIteration as end:
            result: T = end.value
            return result

    def _server_answers(self) -> bool:
        """Tells slow work, which is waited for, from a server that has stopped."""
        # libpq's own ping would hold Python's global lock, and so stop every other request.
        login = make_conninfo(self.info.dsn, password=self.info.password or None)
        try:
            psycopg.connect(login, connect_timeout=PATIENCE_SECONDS).close()
        except psycopg.OperationalError as error:
            return not isinstance(error, errors.ConnectionTimeout)  # A refusal is an answer.
        return True


class Lookout:
    """One attempt to reconnect at a time, so that requests do not pile up behind an outage."""

    def __init__(self, reconnect: Callable[[], None]) -> None:
        self.down = False
        self._reconnect = reconnect
        self._lock = threading.Lock()
        self._attempt: threading.Thread | None = None

    def report(self, error: Exception) -> None:
        if not self.down:
            log.error("The database is unavailable", extra={"cause": str(error)})
        self.down = True

    def is_back(self, patience: float) -> bool:
        with self._lock:
            if self._attempt is None or not self._attempt.is_alive():
                self._attempt = threading.Thread(target=self._try, name="reconnect", daemon=True)
                self._attempt.start()
            attempt = self._attempt
        attempt.join(patience)
        return not self.down and not attempt.is_alive()

    def _try(self) -> None:
        try:
            self._reconnect()
        except (LedgerError, psycopg.OperationalError) as error:
            self.report(error)
        else:
            if self.down:
                log.info("The database is back")
            self.down = False
