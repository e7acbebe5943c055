"""Choosing the server's port."""

import secrets
import socket

from campaign_ledger.domain.errors import LedgerError

HOST = "127.0.0.1"

# Below the ports that systems give to outgoing connections, one of which could otherwise take
# ours while the server is down.
_PORTS = range(20000, 32000)


def is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except (OSError, OverflowError):
        return False
    return True


def free_port() -> int:
    for _ in range(100):
        if is_free(port := secrets.choice(_PORTS)):
            return port
    raise LedgerError(f"No port on {HOST} is free for Postgres; check that loopback is up.")
