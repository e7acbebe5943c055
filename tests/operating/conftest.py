import socket

import pytest


@pytest.fixture
def closed_port():
    """Ours for the length of the test, and nothing listens on it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
