"""The server of one cluster: starting it, stopping it, and clearing up after a crash.

Only `is_up` may be called without holding the data folder's start-and-stop lock.
"""

import os
import signal
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from psycopg import pq

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.postgres import ports, processes
from campaign_ledger.infra.postgres.cluster import DATABASE, USER, Cluster, complaint_in
from campaign_ledger.infra.postgres.files import open_private, read_setting
from campaign_ledger.infra.postgres.locks import FileLock

_PATIENCE_SECONDS = 120
_POLL_SECONDS = 0.004
_LOG_LIMIT_BYTES = 5_000_000


class PortTakenError(LedgerError):
    pass


class _Postmaster(NamedTuple):
    """What Postgres says of itself in postmaster.pid."""

    pid: int = 0
    port: int = 0
    status: str = ""


class Server:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._pid_file = cluster.folder / "postmaster.pid"
        self._log = cluster.data_dir / "postgres.log"
        # Shown in every process's title. A copy of the folder has another name.
        identity = cluster.folder.stat()
        self._name = f"ledger-{identity.st_dev}-{identity.st_ino}"
        self._last_seen_pid = 0

    def is_up(self) -> bool:
        return self._postmaster().status == "ready" and self._living_pid() != 0

    def running_port(self) -> int | None:
        """Wait until the server either answers, and give its port, or is wholly gone."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        with FileLock.on_folder(self._cluster.folder) as held_by_postgres:
            while not held_by_postgres.is_free():
                postmaster = self._postmaster()
                if not self._living_pid():
                    self._end_orphaned_backends()
                elif postmaster.status == "ready" and _answers(postmaster.port):
                    return postmaster.port
                if time.monotonic() > deadline:
                    raise LedgerError(
                        f"Postgres in {self._cluster.data_dir} has not answered for "
                        f"{_PATIENCE_SECONDS} seconds; see {self._log} and try again."
                    )
                time.sleep(_POLL_SECONDS)
        return None

    def start(self, programs: Path, port: int) -> None:
        """Start a server that `running_port` has found to be gone."""
        self._remove_stale_pid_file()
        if not self._cluster.password():
            self._cluster.replace_password(programs)
        if self._log.exists() and self._log.stat().st_size > _LOG_LIMIT_BYTES:
            self._log.replace(self._log.with_suffix(".log.old"))
        with os.fdopen(open_private(self._log, os.O_APPEND), "rb") as log:
            log_start = log.seek(0, os.SEEK_END)
            self._spawn(programs, port, log.fileno())
            if self.running_port() is not None:
                return
            log.seek(log_start)
            output = log.read().decode(errors="replace")
        if "could not bind" in output:
            raise PortTakenError(
                f"Another program has taken port {port} from Postgres; stop that program, or "
                f"stop every command that uses {self._cluster.data_dir} and start again."
            )
        raise LedgerError(f"Postgres would not start ({complaint_in(output)}); see {self._log}.")

    def stop(self) -> None:
        pid = self._living_pid()
        # SIGINT writes a checkpoint first; after SIGQUIT the next start replays the log.
        for request in (signal.SIGINT, signal.SIGQUIT):
            if self._is_ours(pid):
                with suppress(ProcessLookupError):
                    os.kill(pid, request)
            deadline = time.monotonic() + _PATIENCE_SECONDS / 2
            while self._is_ours(pid) and time.monotonic() < deadline:
                time.sleep(_POLL_SECONDS)
        if self._pid_file.exists():  # Only a crash leaves it behind.
            self._end_orphaned_backends()

    def _spawn(self, programs: Path, port: int, log: int) -> None:
        settings = {
            "cluster_name": self._name,
            "campaign_ledger.data_dir": self._cluster.data_dir,  # For whoever reads `ps`.
            "listen_addresses": ports.HOST,
            "port": port,
            "unix_socket_directories": "",
            "fsync": "on",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        with self._cluster.opened(self._cluster.folder) as (path, descriptor):
            process = subprocess.Popen(
                [programs / "postgres", "-D", path, *options],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[descriptor],
                **self._cluster.account.process_options(),
            )
        self._last_seen_pid = process.pid
        threading.Thread(target=process.wait, name="reap-postgres", daemon=True).start()

    def _postmaster(self) -> _Postmaster:
        lines = [*read_setting(self._pid_file).splitlines(), *[""] * 8]
        pid, port = (int(line) if line.isdecimal() else 0 for line in (lines[0], lines[3]))
        return _Postmaster(pid, port, lines[7].strip())

    def _is_ours(self, pid: int) -> bool:
        return pid > 0 and f" --cluster_name={self._name} " in processes.title_of(pid)

    def _living_pid(self) -> int:
        """The server's pid, or 0. It has no pid file at first, nor if its folder is deleted."""
        candidates = (self._last_seen_pid, self._postmaster().pid)
        self._last_seen_pid = next(filter(self._is_ours, candidates), 0)
        return self._last_seen_pid

    def _end_orphaned_backends(self) -> None:
        """A backend in a long query outlives a killed server, and would block the next one."""
        backends = processes.titled(f"postgres: {self._name}: ")
        if self._living_pid():  # Asked second, or a server just starting could lose its own.
            return
        for pid in backends:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

    def _remove_stale_pid_file(self) -> None:
        """Postgres would refuse to start if any other process now had the pid in that file."""
        pid = self._postmaster().pid
        title = processes.title_of(pid) if pid else ""
        if "postgres" in title and processes.works_in(pid, self._cluster.folder):
            raise LedgerError(
                f"Another program has started Postgres on {self._cluster.folder} (process {pid}); "
                "stop it, or give its address as --database-url."
            )
        self._pid_file.unlink(missing_ok=True)


def _answers(port: int) -> bool:
    """The pid file goes on saying "ready" while the server recovers from a backend's crash."""
    address = f"host={ports.HOST} hostaddr={ports.HOST} port={port} user={USER} dbname={DATABASE}"
    options = "sslmode=disable gssencmode=disable connect_timeout=5"
    return pq.PGconn.ping(f"{address} {options}".encode()) == pq.Ping.OK
