"""One installation, as a process holds it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from campaign_ledger.infra.cache import Cache
from campaign_ledger.infra.database import Database, session
from campaign_ledger.infra.migrations import migrate
from campaign_ledger.infra.postgres import EmbeddedPostgres, data_folder
from campaign_ledger.infra.store.log import Folded, GroupLog
from campaign_ledger.projections import schema
from campaign_ledger.projections.projector import Projector
from campaign_ledger.projections.statistics.history import CACHED_PLAYS, History
from campaign_ledger.projections.statistics.ratings import RatingRun

CACHED_EVENTS = 40_000
CACHED_GROUPS = 1_000
CACHED_REPLAY_BYTES = 16_000_000


class Ledger:
    def __init__(
        self, database: Database, data_dir: Path, postgres: EmbeddedPostgres | None = None
    ) -> None:
        self.database = database
        self.data_dir = data_dir
        """For what is kept outside the database. With an external one, it may not exist yet."""
        self.postgres = postgres
        self.projector = Projector(database)
        self.replays: Cache[bytes] = Cache(CACHED_REPLAY_BYTES)
        self.histories: Cache[History] = Cache(CACHED_PLAYS)
        self.ratings: Cache[RatingRun] = Cache(CACHED_PLAYS)
        self._streams: Cache[Folded] = Cache(CACHED_EVENTS)
        self._logs: Cache[GroupLog] = Cache(CACHED_GROUPS)

    def log(self, group: str) -> GroupLog:
        if (log := self._logs.get(group)) is None:
            self._logs.put(group, log := GroupLog(self.database, group, self._streams))
        return log


@contextmanager
def reach_postgres(
    data_dir: Path, database_url: str | None
) -> Iterator[tuple[str, EmbeddedPostgres | None]]:
    """The URL of the given database, or else of the data folder's own, with its server."""
    if database_url:
        yield database_url, None
    else:
        with EmbeddedPostgres(data_dir) as postgres:
            yield postgres.url, postgres


@contextmanager
def open_ledger(data_dir: Path | None = None, database_url: str | None = None) -> Iterator[Ledger]:
    """Reach the database and bring it up to date."""
    data_dir = data_folder(data_dir)
    with reach_postgres(data_dir, database_url) as (url, postgres):
        with session(url) as connection:
            migrate(connection)
            schema.prepare(connection, schema.fingerprint())
        with closing(Database(url, postgres.revive if postgres else None)) as database:
            yield Ledger(database, data_dir, postgres)
