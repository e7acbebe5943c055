"""These need CAMPAIGN_LEDGER_TEST_DATABASE_URL to name a Citus coordinator with two workers."""

from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from campaign_ledger.api.services import recording
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.distributing import distribute
from campaign_ledger.api.services.ledger import open_ledger
from campaign_ledger.api.services.proof import verify_groups
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra import migrations
from campaign_ledger.infra.access.groups import create_group
from campaign_ledger.infra.access.tokens import first_owner
from campaign_ledger.infra.database import connect
from campaign_ledger.infra.proof.stored import StoredLog, snapshot
from campaign_ledger.projections.rebuilding import rebuild
from tests.commands import run_json
from tests.databases import citus_workers, on_node, view_rows

CAMPAIGN = (Path(__file__).parents[2] / "examples/moonsaga.record").read_text()
READING = """query($id: ID!) {
    me { group { name } } members { name } players { name } tokens { id } seasons { id }
    record(id: $id) { text } campaign(id: $id) { id } records { total items { id } }
    disputes { total } statistics { plays } checkpoint { hash } verification { ok } }"""


@pytest.fixture
def workers(postgres_url):
    if len(found := citus_workers(postgres_url)) < 2:
        pytest.skip("needs a Citus coordinator with two workers")
    return found


def colocations(url):
    """Of each of our tables; None for one that the coordinator keeps."""
    query = """SELECT schemaname || '.' || tablename, colocationid FROM pg_tables
        LEFT JOIN pg_dist_partition ON logicalrelid = to_regclass(schemaname || '.' || tablename)
        WHERE schemaname IN ('public', 'views') AND tablename <> 'migrations'"""
    with connect(url) as connection:
        return dict(connection.execute(query).fetchall())


def assert_all_together(url):
    found = colocations(url)
    assert {"public.events", "views.tracking", "views.records"} <= found.keys()
    assert set(found.values()) == {found["public.groups"] or "some colocation"}


def test_a_single_postgres_is_told_what_it_lacks(postgres_url, new_database):
    if citus_workers(postgres_url):
        pytest.skip("needs a Postgres without Citus")
    with connect(new_database()) as connection, pytest.raises(LedgerError, match="has no Citus"):
        distribute(connection, 4)


def test_one_command_distributes_a_ledger_and_all_that_comes_later(
    workers, new_database, tmp_path, monkeypatch
):
    url = new_database(distributed=False)
    with open_ledger(tmp_path, url) as ledger:
        database = ledger.database
        desks = [Desk(ledger, first_owner(database, create_group(database, n).id)) for n in "abc"]
        for desk in desks:
            recording.open_record(desk, CAMPAIGN)
        before = [view_rows(desk) for desk in desks]
        for _ in range(2):
            done = run_json("distribute", "--database-url", url, "--shards", 4)
            assert len(done["workers"]) == len(workers)
        assert_all_together(url)
        assert [view_rows(desk) for desk in desks] == before
        assert database.row("SELECT pg_relation_size('events')") == (0,)
        with pytest.raises(psycopg.errors.RaiseException, match="immutable"):
            database.execute("DELETE FROM events")

        rebuild(database)
        assert_all_together(url)
        assert [view_rows(desk) for desk in desks] == before

        later = "CREATE TABLE later (group_id uuid PRIMARY KEY); ALTER TABLE events ADD extra int;"
        monkeypatch.setitem(migrations.scripts(), "900_later.sql", later)
        with connect(url) as connection:
            migrations.migrate(connection)
        assert "public.later" in colocations(url)
        assert_all_together(url)
        recording.open_record(desks[0], CAMPAIGN)
        assert verify_groups(database, [desk.group for desk in desks]).ok


def test_an_append_runs_whole_on_a_worker(workers, desk, monkeypatch):
    notices = []
    with connect(desk.ledger.database.url) as connection:
        record = recording.open_record(desk, "game: result\nplayers: Ann").stream
        connection.execute("SET client_min_messages = debug1")
        connection.add_notice_handler(lambda notice: notices.append(notice.message_primary))
        monkeypatch.setattr(desk.ledger.database, "run", lambda work: work(connection))
        for _ in range(15):  # Enough for the statement to be prepared, and its plan kept.
            recording.act(desk, record, "table note hello")
    assert notices.count("pushing down the function call") == 15


def test_a_snapshot_holds_still_on_a_worker(workers, desk):
    with snapshot(desk.ledger.database) as connection:
        log = StoredLog(connection, desk.group)
        assert list(log.links()) == []
        recording.open_record(desk, CAMPAIGN)
        assert (log.head()[0], log.names(), list(log.links())) == (0, [], [])


@contextmanager
def locked_whole(url):
    """Whoever touches any shard on this worker waits."""
    with connect(url) as connection, connection.transaction():
        connection.execute("SET LOCAL citus.override_table_visibility = off")
        connection.execute("SET LOCAL citus.enable_manual_changes_to_shards = on")
        query = (
            r"SELECT oid::regclass::text FROM pg_class WHERE relkind = 'r' AND relname ~ '_\d+$'"
        )
        connection.execute("SET LOCAL citus.show_shards_for_app_name_prefixes = '*'")
        connection.execute("LOCK " + ", ".join(name for (name,) in connection.execute(query)))
        yield


def test_the_requests_of_a_group_touch_one_worker(workers, desk, client):
    database = desk.ledger.database
    home = database.row(
        "SELECT nodename, nodeport FROM pg_dist_shard_placement"
        " WHERE shardid = get_shard_id_for_distribution_column('events', %s::uuid)",
        (desk.group,),
    )
    other = next(worker for worker in workers if worker != home)
    with locked_whole(on_node(database.url, *other)):
        record = client.play(CAMPAIGN)
        assert client.query(READING, id=record)["verification"]["ok"]
        assert client.get("/export/bundle").status_code == 200
        with connect(database.url) as connection, pytest.raises(psycopg.errors.QueryCanceled):
            connection.execute("SET statement_timeout = 500")
            connection.execute("SELECT count(*) FROM events")  # This does need every worker.
