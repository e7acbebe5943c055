import pytest

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.infra.access.groups import create_group
from campaign_ledger.infra.access.tokens import first_owner, issue_token
from tests.api.statistics.history import enter
from tests.client import Client


@pytest.fixture(scope="module")
def club(address, ledger):
    """A client of a group that holds the small history, for tests that only read.

    It has `.ids`, of the records, and `.desk`.
    """
    owner = first_owner(ledger.database, create_group(ledger.database, "The club").id)
    with Client(address, issue_token(ledger.database, owner)) as client:
        client.ids, client.desk = enter(client), Desk(ledger, owner)
        yield client
