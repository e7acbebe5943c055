"""Throwaway databases, and what their views hold."""

from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

from campaign_ledger.api.services.distributing import distribute
from campaign_ledger.infra import citus
from campaign_ledger.infra.database import connect
from campaign_ledger.projections.rebuilding import rebuild_group
from campaign_ledger.projections.view import views

TEST_SHARDS = 4


def citus_workers(server_url):
    """The workers of a Citus coordinator. A single Postgres has none."""
    with connect(server_url) as connection:
        found = connection.execute("SELECT 1 FROM pg_extension WHERE extname = 'citus'").fetchone()
        return citus.workers(connection) if found else []


def on_node(url, host, port):
    login, at, _ = urlsplit(url).netloc.rpartition("@")
    return urlsplit(url)._replace(netloc=f"{login}{at}{host}:{port}").geturl()


@contextmanager
def empty_database(server_url, distributed=True):
    """On a Citus coordinator it has the same workers, and the ledger's tables spread over them."""
    name, workers = f"test_{uuid4().hex}", citus_workers(server_url)
    url = urlsplit(server_url)._replace(path=f"/{name}").geturl()
    with ExitStack() as made:
        for node in [*(on_node(server_url, *worker) for worker in workers), server_url]:
            _execute(node, f"CREATE DATABASE {name}")
            made.callback(_execute, node, f"DROP DATABASE {name} WITH (FORCE)")
        if workers:
            _join(url, workers, distributed)
        yield url


def _execute(url, statement):
    with connect(url) as connection:
        connection.execute(statement)


def _join(url, workers, distributed):
    for node in [url, *(on_node(url, *worker) for worker in workers)]:
        _execute(node, "CREATE EXTENSION citus")
    with connect(url) as connection:
        place = connection.info.host, connection.info.port
        connection.execute("SELECT citus_set_coordinator_host(%s, %s)", place)
        for worker in workers:
            connection.execute("SELECT citus_add_node(%s, %s)", worker)
        if distributed:
            distribute(connection, TEST_SHARDS)


def view_rows(desk):
    """Every row that the desk's group has in every view, once they have caught up."""
    desk.refresh()
    query = "SELECT t::text FROM views.{} t WHERE group_id = %s ORDER BY 1"
    return {
        view.name: desk.views().rows(query.format(view.name), (desk.group,)) for view in views()
    }


def assert_rebuilt_equals_live(desk):
    live = view_rows(desk)
    assert live["records"], "the group has no records to compare"
    rebuild_group(desk.ledger.database, desk.group)
    assert view_rows(desk) == live
