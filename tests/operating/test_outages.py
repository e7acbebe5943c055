"""What the fault test leaves out: slow work, locks that are never freed, and lasting errors."""

from contextlib import closing

import psycopg
import pytest

from campaign_ledger.api.services import recording
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.domain.errors import Unavailable
from campaign_ledger.infra import database, outages
from campaign_ledger.infra.database import Database, connect, session
from campaign_ledger.projections import schema
from campaign_ledger.projections.rebuilding import rebuild


def test_slow_work_on_a_living_server_is_waited_for(ledger, monkeypatch):
    monkeypatch.setattr(outages, "PATIENCE_SECONDS", 0)
    with session(ledger.database.url) as connection:
        assert connection.execute("SELECT 1 FROM pg_sleep(0.3)").fetchall() == [(1,)]


def test_a_request_gives_up_on_a_lock_that_is_not_freed(ledger, monkeypatch):
    monkeypatch.setattr(database, "STATEMENT_SECONDS", 0.2)
    with connect(ledger.database.url) as holder, closing(Database(ledger.database.url)) as pool:
        holder.execute("SELECT pg_advisory_lock(1)")
        with pytest.raises(Unavailable, match="retry"):
            pool.execute("SELECT pg_advisory_lock(1)")


def test_a_large_append_is_not_held_to_that_limit(desk, monkeypatch):
    monkeypatch.setattr(database, "STATEMENT_SECONDS", 0.5)
    report = recording.judged("game: result\n" + "table note hello\n" * 1500)

    def compose(draft):
        recording.draft_record(draft, report)
        draft.extras.also.append(lambda connection: connection.execute("SELECT pg_sleep(0.6)"))

    with closing(Database(desk.ledger.database.url)) as pool:
        assert Desk(Ledger(pool, desk.ledger.data_dir), desk.caller).write(compose).version == 1501


def test_what_would_only_fail_again_is_not_called_unavailable(ledger):
    with pytest.raises(psycopg.errors.ProgramLimitExceeded):
        ledger.database.execute("SELECT repeat('ab', 2000000000)")


def test_a_failed_rebuild_gives_its_room_back(desk):
    recording.open_record(desk, "game: result")

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        rebuild(desk.ledger.database, interrupt)
    assert desk.ledger.database.run(lambda c: schema.fingerprint_of(c, schema.NEXT)) is None
