import pytest

from tests.api.access.people import Club


@pytest.fixture
def club(address, ledger):
    with Club(address, ledger) as club:
        yield club
