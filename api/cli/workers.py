"""Several server processes on one port. Any may die: it is replaced, and the others go on."""

import gc
import logging
import multiprocessing
import os
import shutil
import signal
import socket
import tempfile
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from multiprocessing.process import BaseProcess
from pathlib import Path

from campaign_ledger.api.cli.signals import exit_on_signals
from campaign_ledger.api.http.addresses import Addresses
from campaign_ledger.api.http.serving import GRACE_SECONDS, server_for
from campaign_ledger.api.http.site import Site
from campaign_ledger.api.monitoring.logs import start_logging
from campaign_ledger.api.monitoring.metrics import SHARED_FOLDER_VARIABLE
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.domain.errors import Unavailable
from campaign_ledger.infra.database import Database
from campaign_ledger.projections.follower import Follower

_ROUND_SECONDS = 0.5
_MEMORY = Path("/dev/shm")  # Counts are mapped files, and on a full disk writing one is fatal.

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Service:
    """What each process needs in order to serve."""

    listener: socket.socket
    addresses: Addresses
    rate_limit: int
    log_requests: bool
    owner_token: str | None = field(repr=False)

    def site(self, ledger: Ledger) -> Site:
        return Site(ledger, self.owner_token, self.addresses, self.rate_limit)

    def run(self, ledger: Ledger) -> None:
        server = server_for(self.site(ledger))
        gc.freeze()  # Or every full collection would walk the schema, while requests wait.
        gc.set_threshold(10_000)  # The default has it look at each request's objects as it runs.
        with Follower(ledger.projector):
            server.run([self.listener])


def supervise(service: Service, ledger: Ledger, count: int) -> None:
    """Keep `count` workers running until this process is told to stop."""

    def start() -> BaseProcess:
        arguments = service, ledger.database.url, ledger.data_dir
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=arguments)
        worker.start()
        log.info("A worker has started", extra={"worker": worker.pid})
        return worker

    workers: list[BaseProcess] = []
    memory = _MEMORY if os.access(_MEMORY, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="campaign-ledger-metrics-", dir=memory) as folder:
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        try:
            while True:
                for dead in [worker for worker in workers if not worker.is_alive()]:
                    log.error("A worker died", extra={"worker": dead.pid, "exit": dead.exitcode})
                    workers.remove(dead)
                while len(workers) < count:
                    workers.append(start())
                if ledger.postgres:
                    with suppress(Unavailable):  # Finding it dead starts it again.
                        ledger.database.execute("SELECT 1")
                time.sleep(_ROUND_SECONDS)
        finally:
            service.listener.close()
            _stop(workers)


def _stop(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    deadline = time.monotonic() + 2 * GRACE_SECONDS
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()


def _work(service: Service, database_url: str, data_dir: Path) -> None:
    """It needs no database to start, so one that starts during an outage can say so."""
    exit_on_signals(0)
    start_logging(service.log_requests)
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    try:
        with suppress(KeyboardInterrupt), closing(Database(database_url)) as database:
            service.run(Ledger(database, data_dir))
    finally:
        if (supervisor := multiprocessing.parent_process()) and not supervisor.is_alive():
            shutil.rmtree(os.environ[SHARED_FOLDER_VARIABLE], ignore_errors=True)


def _stop_with_supervisor() -> None:
    """An orphan would keep the port from the next server."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
