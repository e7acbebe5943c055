"""Connections to Postgres, which heal by themselves after it restarts."""

import logging
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.string import TextLoader
from psycopg_pool import ConnectionPool, PoolTimeout

from campaign_ledger.domain.errors import LedgerError, Unavailable
from campaign_ledger.infra.outages import PATIENCE_SECONDS, Lookout, Silence, WatchedConnection

T = TypeVar("T")
Connection = psycopg.Connection[tuple[Any, ...]]
Params = Sequence[Any] | Mapping[str, Any] | None

POOL_SIZE = 10
STATEMENT_SECONDS = 10
_ATTEMPTS = 3
_GLANCE_SECONDS = 0.2
_SETTINGS: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "utf8",
    "connect_timeout": PATIENCE_SECONDS,
    "fallback_application_name": "campaign-ledger",
    "keepalives_idle": 30,
    "keepalives_interval": 5,
}
_PASSING = (psycopg.OperationalError, errors.ReadOnlySqlTransaction)
_TIMED_OUT = (Silence, PoolTimeout, errors.QueryCanceled)
# psycopg calls these operational too, but the same request would only fail again.
_LASTING = (errors.ProgramLimitExceeded, errors.StatementTooComplex)
_UNAVAILABLE = "The database is unavailable; retry in a moment, with the same key if it is a write."

log = logging.getLogger(__name__)


def _configure(connection: Connection) -> None:
    connection.adapters.register_loader("uuid", TextLoader)  # Ids are strings throughout.
    connection.execute(
        # The locks of a host that has vanished are freed within a minute or two.
        "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 5;"
        # An answer promises that the write is on disk, whatever the server's default.
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )


def _configure_pooled(connection: WatchedConnection) -> None:
    """No request waits for ever, and a frozen process does not keep a group locked."""
    connection.longest_silence = STATEMENT_SECONDS + 1
    _configure(connection)
    connection.execute(
        f"SET statement_timeout = '{STATEMENT_SECONDS}s';"
        f"SET idle_in_transaction_session_timeout = '2min'"
    )


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0]


def _parts_of(url: str) -> Mapping[str, object]:
    parts = conninfo_to_dict(url)
    # Part of the password would be taken for a host, and looked up and printed as one.
    if "://" in url and any("@" in str(parts.get(name)) for name in ("host", "port", "dbname")):
        raise LedgerError(
            "The database URL cannot be read; in its password, write @ as %40 and / as %2F."
        )
    return parts


def connect(url: str) -> Connection:
    """A connection outside the pool. Each failure is one plain sentence."""
    try:
        where = _parts_of(url)
        connection = WatchedConnection.connect(url, **_SETTINGS)
    except (psycopg.ProgrammingError, UnicodeError):
        raise LedgerError(
            "The database URL cannot be read; write it like postgresql://user:password@host/name."
        ) from None
    except psycopg.OperationalError as error:
        place = f"{where.get('host', 'localhost')}:{where.get('port', 5432)}"
        cause = _cause(error).rpartition("failed: ")[2].removeprefix("FATAL:").strip()
        raise Unavailable(
            f"The database at {place} cannot be reached ({cause}); start it, or check the URL."
        ) from None
    _configure(connection)
    return connection


@contextmanager
def session(url: str) -> Iterator[Connection]:
    """A connection of its own for long work, which is not repeated if Postgres fails."""
    try:
        with connect(url) as connection:
            yield connection
    except _PASSING as error:
        raise Unavailable(
            f"The database failed ({_cause(error)}); try again once it is back."
        ) from None


class _LastFirst(deque[WatchedConnection]):
    """A pool goes round its connections, but the one last used answers sooner: its caches are warm.

    psycopg has no setting for this.
    """

    def popleft(self) -> WatchedConnection:
        return self.pop()


class Database:
    def __init__(self, url: str, revive: Callable[[], None] | None = None) -> None:
        """`revive` restarts a server of our own that has died."""
        self.url = url
        self._revive = revive
        self._lookout = Lookout(self._reconnect)
        self._pool = ConnectionPool(
            url,
            connection_class=WatchedConnection,
            kwargs=_SETTINGS,
            configure=_configure_pooled,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=PATIENCE_SECONDS,
            # Give up early and try again on demand: a long back-off would outlast the outage.
            reconnect_timeout=1,
            open=False,
        )
        self._pool._pool = _LastFirst()
        self._pool.open()

    def close(self) -> None:
        self._pool.close()

    def run(self, work: Callable[[Connection], T]) -> T:
        """Do work that is safe to repeat, on a connection in autocommit mode."""
        if self._lookout.down and not self._lookout.is_back(_GLANCE_SECONDS):
            raise Unavailable(_UNAVAILABLE)
        for _ in range(_ATTEMPTS):
            connection = None
            try:
                connection = self._pool.getconn()
                try:
                    return work(connection)
                finally:
                    self._pool.putconn(connection)
            except psycopg.Error as error:
                lost = connection is None or connection.closed
                if not lost and (isinstance(error, _LASTING) or not isinstance(error, _PASSING)):
                    raise
                log.warning("A statement failed", extra={"cause": _cause(error)})
                if not self._is_worth_repeating(error, lost):
                    break
        raise Unavailable(_UNAVAILABLE)

    def run_long(self, work: Callable[[Connection], T]) -> T:
        """Do work once, with no limit on its time, and without holding up the pool."""
        with session(self.url) as connection:
            return work(connection)

    def _is_worth_repeating(self, error: Exception, lost: bool) -> bool:
        if isinstance(error, Silence):
            self._lookout.report(error)
        timed_out = isinstance(error, _TIMED_OUT)
        # After a failover, the pool may still lead to a server that has become a replica.
        if lost or isinstance(error, errors.ReadOnlySqlTransaction):
            return self._lookout.is_back(0 if timed_out else PATIENCE_SECONDS) and not timed_out
        return not timed_out

    def _reconnect(self) -> None:
        if self._revive:
            self._revive()
        connect(self.url).close()
        if not self._pool.closed:
            self._pool.drain()  # Its other connections are likely to be dead too.

    def rows(self, query: str, params: Params = None) -> list[tuple[Any, ...]]:
        return self.run(lambda connection: connection.execute(query, params).fetchall())

    def row(self, query: str, params: Params = None) -> tuple[Any, ...] | None:
        return self.run(lambda connection: connection.execute(query, params).fetchone())

    def execute(self, query: str, params: Params = None) -> int:
        """Returns the number of rows changed."""
        return self.run(lambda connection: connection.execute(query, params).rowcount)
