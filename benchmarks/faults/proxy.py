"""A loopback proxy in front of Postgres that can cut a connection in the middle of a commit."""

import select
import socket
import threading
from collections import deque
from contextlib import suppress
from enum import Enum, auto
from typing import Self

HOST = "127.0.0.1"
# Only an append sends an event's topic to Postgres. The projections commit by name.
_COMMITS = (b"entry.v1", b"record-opened.v1", b"COMMIT")


class Cut(Enum):
    IN_THE_REQUEST = auto()
    AFTER_THE_REQUEST = auto()
    BEFORE_THE_ANSWER = auto()
    """Postgres has committed, and the server never hears of it."""


class Proxy:
    def __init__(self, target_port: int) -> None:
        self.cuts: deque[Cut] = deque()
        """Each is made at the next commit."""
        self._target = HOST, target_port
        self._listener = socket.create_server((HOST, 0))
        self.port: int = self._listener.getsockname()[1]

    def __enter__(self) -> Self:
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._listener, suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._relay, args=(client,), daemon=True).start()

    def _relay(self, client: socket.socket) -> None:
        with client, suppress(OSError), socket.create_connection(self._target) as postgres:
            for end in (client, postgres):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                for source in select.select([client, postgres], [], [])[0]:
                    if not (data := source.recv(1 << 16)):
                        return
                    if source is client and (cut := self._cut_for(data)):
                        postgres.sendall(
                            data[: len(data) // 2] if cut is Cut.IN_THE_REQUEST else data
                        )
                        if cut is Cut.BEFORE_THE_ANSWER:
                            postgres.recv(1)
                        return
                    (postgres if source is client else client).sendall(data)

    def _cut_for(self, data: bytes) -> Cut | None:
        if self.cuts and any(mark in data for mark in _COMMITS):
            with suppress(IndexError):
                return self.cuts.popleft()
        return None
