"""Throwaway databases, and what their views hold."""

from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

from campaign_ledger.infra.database import connect
from campaign_ledger.projections.rebuilding import rebuild_group
from campaign_ledger.projections.view import views


@contextmanager
def empty_database(server_url):
    name = f"test_{uuid4().hex}"
    with connect(server_url) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        with connect(server_url) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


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
