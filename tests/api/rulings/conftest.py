from contextlib import ExitStack

import pytest

from campaign_ledger.api.services.players import find_or_add_player
from campaign_ledger.domain.access import Caller, Role
from campaign_ledger.infra.access.members import insert_member
from campaign_ledger.infra.access.tokens import issue_token
from tests.api.rulings.asking import MISADDED
from tests.client import Client


@pytest.fixture
def member(address, desk):
    """Call it for the client of a new member, who is tied to the player of that name."""
    database = desk.ledger.database

    def join(name, role=Role.PLAYER):
        desk.refresh()
        player = find_or_add_player(desk, name)
        id = database.run(lambda connection: insert_member(connection, desk.group, role, player))
        token = issue_token(database, Caller(desk.group, role, id, player))
        return clients.enter_context(Client(address, token))

    with ExitStack() as clients:
        yield join


@pytest.fixture
def campaign(client):
    """The campaign with the misadded score."""
    return client.store(MISADDED)
