"""One server for each data folder: the first command starts it, and the last one stops it."""

import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import quote

import platformdirs

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.postgres import ports
from campaign_ledger.infra.postgres.account import Account
from campaign_ledger.infra.postgres.cluster import DATABASE, FOLDER, USER, Cluster
from campaign_ledger.infra.postgres.files import read_setting, write_setting
from campaign_ledger.infra.postgres.locks import FileLock
from campaign_ledger.infra.postgres.programs import find_programs
from campaign_ledger.infra.postgres.server import PortTakenError, Server


def data_folder(given: Path | None) -> Path:
    default = platformdirs.user_data_path("campaign-ledger", appauthor=False)
    return (given or default).expanduser().absolute()


class EmbeddedPostgres:
    """Entering joins or starts the folder's server; leaving stops it unless others use it."""

    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_folder(data_dir)
        self._port_file = self.data_dir / "postgres.port"
        self._held: ExitStack | None = None
        self._threads = threading.Lock()  # A file lock does not keep our own threads apart.

    def exists(self) -> bool:
        """Whether the folder holds a database already. Entering would make one."""
        with self._plain_errors():
            return (self.data_dir / FOLDER).exists()

    def __enter__(self) -> Self:
        if sys.platform == "win32":
            raise LedgerError(
                "The embedded Postgres does not run on Windows; use WSL, or give --database-url."
            )
        with self._threads, self._plain_errors(), ExitStack() as held:
            if self._held is not None:
                raise RuntimeError("This EmbeddedPostgres is already entered; make another.")
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._cluster = Cluster(self.data_dir, Account.for_folder(self.data_dir))
            self._turn = held.enter_context(FileLock.on_file(self.data_dir / "postgres.start.lock"))
            self._users = held.enter_context(FileLock.on_file(self.data_dir / "postgres.use.lock"))
            with self._turn.alone():
                if not self._cluster.exists():
                    self.programs = find_programs(self._cluster.account, None)
                    self._cluster.create(self.programs)
                self._server = Server(self._cluster)
                try:
                    self._join()
                except BaseException:
                    self._leave()
                    raise
            self._held = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._threads, self._plain_errors():
            held, self._held = self._held, None
            if held is not None:
                with held, self._turn.alone():
                    self._leave()

    @property
    def url(self) -> str:
        """The libpq URL of the ledger's database. It holds the password: keep it out of logs."""
        login = f"{USER}:{quote(self._password, safe='')}"
        return f"postgresql://{login}@{ports.HOST}:{self._port}/{DATABASE}?sslmode=disable"

    @cached_property
    def programs(self) -> Path:
        """The folder of `postgres`, `pg_dump` and the rest, in the data's major version."""
        return find_programs(self._cluster.account, self._cluster.major())

    def revive(self) -> None:
        """Start the server again, at the same `url`, if it has died. Does nothing once left."""
        with self._threads, self._plain_errors():
            if self._held is None or self._server.is_up():
                return
            if self._turn.is_deleted():
                raise LedgerError(
                    f"The data folder {self.data_dir} was deleted while in use; "
                    "start the command again."
                )
            with self._turn.alone():
                if self._server.running_port() is None:
                    self._server.start(self.programs, self._port)

    def _join(self) -> None:
        self._port = self._server.running_port() or self._start()
        self._password = self._cluster.password()
        if not self._password:
            raise LedgerError(
                f"The file postgres.password is missing from {self.data_dir}; stop every command "
                "that uses that folder, and the next one makes a new password."
            )
        self._users.share()

    def _start(self) -> int:
        remembered = read_setting(self._port_file)
        port = int(remembered) if remembered.isdecimal() else 0
        if port and not self._users.is_free():
            self._server.start(self.programs, port)  # The others know no other port.
            return port
        attempts_left = 3  # Somebody may take a free port before Postgres does.
        while True:
            if not port or not ports.is_free(port):
                port = ports.free_port()
                write_setting(self._port_file, str(port))
            try:
                self._server.start(self.programs, port)
            except PortTakenError:
                attempts_left -= 1
                if not attempts_left:
                    raise
            else:
                return port

    def _leave(self) -> None:
        if self._users.is_free():
            self._server.stop()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (FileExistsError, NotADirectoryError) as error:
            raise LedgerError(
                f"A file is in the way of the folder {error.filename}; "
                "move it, or choose another data folder."
            ) from error
        except OSError as error:
            raise LedgerError(
                f"The data folder {self.data_dir} cannot be written ({error.strerror}); "
                "mend that, or choose another with --data-dir."
            ) from error
