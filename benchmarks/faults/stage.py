"""One Postgres, the servers on it, and their clients.

One server has the data folder, and so starts Postgres again when it dies. The others have only a
URL, and one of them reaches Postgres through the proxy.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.faults.clients import Crowd
from benchmarks.faults.disk import small_filesystem
from benchmarks.faults.proxy import Proxy
from benchmarks.faults.servers import Server
from campaign_ledger.infra.postgres import EmbeddedPostgres, processes

PATIENCE_SECONDS = 60


class Stuck(Exception):
    """Something that must happen by itself did not."""


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise Stuck(f"After {PATIENCE_SECONDS} seconds, still waiting for {what}.")
        time.sleep(0.01)


class Stage:
    def __init__(self, folder: Path, held: ExitStack) -> None:
        self.log = folder / "servers.log"
        self.disk = folder / "disk"
        self.disk.mkdir()
        self.disk_is_small = held.enter_context(small_filesystem(self.disk))
        self.data_dir = self.disk / "data"
        self.url = held.enter_context(EmbeddedPostgres(self.data_dir)).url
        port = urlsplit(self.url).port or 0
        self.proxy = held.enter_context(Proxy(port))
        self.proxied_url = self.url.replace(f":{port}/", f":{self.proxy.port}/")
        self.crowd = Crowd()
        self._held = held
        held.callback(self.crowd.abandoned.set)

    def start_server(self, *options: object) -> Server:
        server = Server(self.log, *options)
        self._held.callback(server.stop, kill=True)
        self.crowd.servers = [*self.crowd.servers, server]
        return server

    def wait_for_service(self) -> None:
        """Until every server has acknowledged a write that was sent after this call."""
        since = time.monotonic()
        for server in self.crowd.servers:
            wait_until(lambda: self._has_served(server, since), "a server")  # noqa: B023
            server.owes_answers = True

    def _has_served(self, server: Server, since: float) -> bool:
        if not server.is_running():
            raise Stuck("A server has exited by itself.")
        return self.crowd.last_served.get(server, 0) > since

    def postgres_processes(self) -> list[int]:
        """The postmaster of our own data folder, and then its children."""
        postmaster = int((self.data_dir / "postgres/postmaster.pid").read_text().split()[0])
        name = processes.title_of(postmaster).partition("--cluster_name=")[2].split()[0]
        return [postmaster, *processes.titled(f"postgres: {name}: ")]


def send(pids: list[int], number: int) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


@contextmanager
def staged(folder: Path) -> Iterator[Stage]:
    with ExitStack() as held:
        yield Stage(folder, held)
