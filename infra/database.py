"""Connections to Postgres, which heal by themselves after it restarts."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict
from psycopg.types.string import TextLoader
from psycopg_pool import ConnectionPool, PoolTimeout

from campaign_ledger.domain.errors import LedgerError, Unavailable

T = TypeVar("T")
Connection = psycopg.Connection[tuple[Any, ...]]
Params = Sequence[Any] | Mapping[str, Any] | None

POOL_SIZE = 10
PATIENCE_SECONDS = 3
_ATTEMPTS = 3
_SETTINGS: dict[str, Any] = {
    "autocommit": True,
    "client_encoding": "utf8",
    "connect_timeout": PATIENCE_SECONDS,
    "fallback_application_name": "campaign-ledger",
}
_UNAVAILABLE = "The database is unavailable; retry in a moment, with the same key if it is a write."

log = logging.getLogger(__name__)


def _configure(connection: Connection) -> None:
    connection.adapters.register_loader("uuid", TextLoader)  # Ids are strings throughout.
    # An answer promises that the write is on disk, whatever the server's default.
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )


def connect(url: str) -> Connection:
    """A connection outside the pool. Each failure is one plain sentence."""
    try:
        where = conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        raise LedgerError(
            "The database URL cannot be read; write it like postgresql://user:password@host/name."
        ) from None
    try:
        connection = psycopg.connect(url, **_SETTINGS)
    except psycopg.OperationalError as error:
        place = f"{where.get('host', 'localhost')}:{where.get('port', 5432)}"
        cause = str(error).splitlines()[0].rpartition("failed: ")[2].removeprefix("FATAL:").strip()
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
    except psycopg.OperationalError as error:
        cause = str(error).partition("\n")[0]
        raise Unavailable(f"The database failed ({cause}); try again once it is back.") from None


class Database:
    def __init__(self, url: str, revive: Callable[[], None] | None = None) -> None:
        """`revive` restarts a server of our own that has died."""
        self.url = url
        self._revive = revive
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            url,
            kwargs=_SETTINGS,
            configure=_configure,
            min_size=1,
            max_size=POOL_SIZE,
            timeout=PATIENCE_SECONDS,
            # Give up early and try again on demand: a long back-off would outlast the outage.
            reconnect_timeout=1,
            open=True,
        )

    def close(self) -> None:
        self._pool.close()

    def run(self, work: Callable[[Connection], T]) -> T:
        """Do work that is safe to repeat, on a connection in autocommit mode."""
        for _ in range(_ATTEMPTS):
            try:
                connection = self._pool.getconn()
                try:
                    return work(connection)
                finally:
                    self._pool.putconn(connection)
            except (psycopg.OperationalError, errors.ReadOnlySqlTransaction) as error:
                log.warning("Postgres failed: %s", str(error).partition("\n")[0])
                if self._revive:
                    self._revive()
                if isinstance(error, PoolTimeout):
                    break
                self._pool.check()
        raise Unavailable(_UNAVAILABLE)

    def rows(self, query: str, params: Params = None) -> list[tuple[Any, ...]]:
        return self.run(lambda connection: connection.execute(query, params).fetchall())

    def row(self, query: str, params: Params = None) -> tuple[Any, ...] | None:
        return self.run(lambda connection: connection.execute(query, params).fetchone())

    def execute(self, query: str, params: Params = None) -> int:
        """Returns the number of rows changed."""
        return self.run(lambda connection: connection.execute(query, params).rowcount)
