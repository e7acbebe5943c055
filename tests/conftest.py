"""Real parts: one Postgres a run, a database and a server a module, and a group a test."""

import os
import threading
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from campaign_ledger.api.http.serving import address_of, listen, server_for
from campaign_ledger.api.http.site import Site
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import open_ledger
from campaign_ledger.infra.access.groups import create_group
from campaign_ledger.infra.access.tokens import first_owner, issue_token
from campaign_ledger.infra.postgres import EmbeddedPostgres
from campaign_ledger.projections.follower import Follower
from tests.client import Client
from tests.databases import empty_database

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres_url(tmp_path_factory):
    """A server on which tests may create databases."""
    if url := os.environ.get("CAMPAIGN_LEDGER_TEST_DATABASE_URL"):
        yield url
    else:
        with EmbeddedPostgres(tmp_path_factory.mktemp("postgres")) as postgres:
            yield postgres.url


@pytest.fixture
def new_database(postgres_url):
    """Call it for the URL of an empty database, to damage or to restore into."""
    with ExitStack() as made:
        yield lambda **options: made.enter_context(empty_database(postgres_url, **options))


@pytest.fixture(scope="module")
def ledger(postgres_url, tmp_path_factory):
    data_dir = tmp_path_factory.mktemp("data")
    with empty_database(postgres_url) as url, open_ledger(data_dir, url) as ledger:
        yield ledger


@pytest.fixture
def owner(ledger, request):
    """The owner of a new, empty group."""
    return first_owner(ledger.database, create_group(ledger.database, request.node.name[:50]).id)


@pytest.fixture
def desk(ledger, owner):
    return Desk(ledger, owner)


@pytest.fixture(scope="module")
def address(ledger):
    """Of a real server over the module's database."""
    with listen("127.0.0.1", 0) as listener, Follower(ledger.projector):
        server = server_for(Site(ledger))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield address_of(listener)
        server.should_exit = True
        thread.join()


@pytest.fixture
def client(address, ledger, owner):
    with Client(address, issue_token(ledger.database, owner)) as client:
        yield client
