"""One installation, as a process holds it."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from campaign_ledger.infra.cache import Cache
from campaign_ledger.infra.database import Database, session
from campaign_ledger.infra.migrations import migrate
from campaign_ledger.infra.postgres import EmbeddedPostgres, default_data_dir
from campaign_ledger.infra.store.log import Folded, GroupLog
from campaign_ledger.projections import schema
from campaign_ledger.projections.projector import Projector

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
        self._streams: Cache[Folded] = Cache(CACHED_EVENTS)
        self._logs: Cache[GroupLog] = Cache(CACHED_GROUPS)

    def log(self, group: str) -> GroupLog:
        if (log := self._logs.get(group)) is None:
            self._logs.put(group, log := GroupLog(self.database, group, self._streams))
        return log


@contextmanager
def open_ledger(data_dir: Path | None = None, database_url: str | None = None) -> Iterator[Ledger]:
    """Reach the given database, or else the data folder's own, and bring it up to date."""
    data_dir = data_dir or default_data_dir()
    with ExitStack() as held:
        postgres = None
        if not database_url:
            postgres = held.enter_context(EmbeddedPostgres(data_dir))
            database_url = postgres.url
        with session(database_url) as connection:
            migrate(connection)
            schema.prepare(connection, schema.fingerprint())
        database = Database(database_url, postgres.revive if postgres else None)
        yield Ledger(held.enter_context(closing(database)), data_dir, postgres)
