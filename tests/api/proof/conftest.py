from contextlib import ExitStack

import pytest

from campaign_ledger.api.services.ledger import open_ledger


@pytest.fixture
def elsewhere(new_database, tmp_path):
    """Call it for another, empty installation."""
    with ExitStack() as opened:
        yield lambda: opened.enter_context(open_ledger(tmp_path / "elsewhere", new_database()))
