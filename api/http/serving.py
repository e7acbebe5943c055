"""Listening on a port, and running the application there."""

import errno
import socket

import uvicorn

from campaign_ledger.api.http.addresses import url_of
from campaign_ledger.api.http.app import create_app
from campaign_ledger.api.http.guards import BODY_BYTES
from campaign_ledger.api.http.site import Site
from campaign_ledger.domain.errors import LedgerError

GRACE_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    """Take the port before anything else is started. Port 0 is any free one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise LedgerError(f"Port {port} is taken; choose another with --port.") from None
        raise LedgerError(
            f"Cannot listen on {host}:{port} ({error.strerror}); check --host and --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    return url_of(*listener.getsockname()[:2])


def server_for(site: Site) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(site),
        log_config=None,
        access_log=False,
        server_header=False,
        ws_max_size=BODY_BYTES,
        ws_per_message_deflate=False,  # It would compress one message again for every socket.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    return uvicorn.Server(config)
