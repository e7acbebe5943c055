"""The database's files in the data folder: making them, and opening them for Postgres."""

import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.postgres.account import Account, is_root
from campaign_ledger.infra.postgres.files import read_setting, rename_durably, write_setting
from campaign_ledger.infra.postgres.locks import FileLock

USER = "ledger"
DATABASE = "ledger"
FOLDER = "postgres"

_DRAFT_PREFIX = "postgres.unfinished-"
_OPEN_DESCRIPTORS = Path("/proc/self/fd")
# Text sorts by code point, which no system update can change under an index. Letter case follows
# the first of these locales that the machine has.
_LETTER_CASE_LOCALES = ("C.UTF-8", "en_US.UTF-8", "C")
_SETTINGS = """
max_connections = 200
log_checkpoints = off
log_min_error_statement = panic  # Statements hold people's records.
"""


class Cluster:
    def __init__(self, data_dir: Path, account: Account) -> None:
        self.data_dir = data_dir
        self.folder = data_dir / FOLDER
        self.account = account
        self._password_file = data_dir / "postgres.password"

    def exists(self) -> bool:
        return self.folder.exists() and any(self.folder.iterdir())

    def major(self) -> int:
        version = read_setting(self.folder / "PG_VERSION")
        if not version.isdecimal():
            raise LedgerError(
                f"{self.folder} is not a whole Postgres database (it has no valid PG_VERSION); "
                "restore it from a copy, or choose another data folder."
            )
        return int(version)

    def password(self) -> str:
        return read_setting(self._password_file)

    def create(self, programs: Path) -> None:
        """Build the cluster aside and rename it, so that it is either whole or absent."""
        for abandoned in self.data_dir.glob(f"{_DRAFT_PREFIX}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        draft = Path(tempfile.mkdtemp(prefix=_DRAFT_PREFIX, dir=self.data_dir))
        try:
            self._initdb(programs, draft)
            (draft / "pg_hba.conf").write_text(
                "host all,replication all 127.0.0.1/32 scram-sha-256\n"
            )
            with (draft / "postgresql.conf").open("a") as settings:
                settings.write(_SETTINGS)
            self._set_password(programs, draft, first=f"CREATE DATABASE {DATABASE}\n")
            self._run(draft, programs / "initdb", "--sync-only")
            rename_durably(draft, self.folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def replace_password(self, programs: Path) -> None:
        self._set_password(programs, self.folder)

    @contextmanager
    def opened(self, folder: Path) -> Iterator[tuple[str, int]]:
        """A path by which Postgres reaches `folder`, and the descriptor that it must inherit.

        The descriptor holds a lock on the folder for as long as any process of Postgres lives.
        On Linux it is the path too: that way leads past parents that are closed to Postgres's
        account (root's home, `mktemp -d`), needs no privilege, and is short and plain.
        """
        self.account.take_over(folder)
        with FileLock.on_folder(folder) as lock:
            lock.share()
            if _OPEN_DESCRIPTORS.is_dir():
                yield str(_OPEN_DESCRIPTORS / str(lock.descriptor)), lock.descriptor
                return
            if is_root() and self.account.run("test", "-w", folder).returncode != 0:
                raise LedgerError(
                    f"Postgres cannot run as root, and no other user can reach {self.data_dir}; "
                    "run the command as an ordinary user, or make a data folder of mode 711 "
                    "under /var/lib."
                )
            yield str(folder), lock.descriptor

    def _initdb(self, programs: Path, folder: Path) -> None:
        options = [f"--username={USER}", "--auth=reject", "--encoding=UTF8", "--locale=C"]
        options += ["--data-checksums", "--no-sync"]
        for locale in _LETTER_CASE_LOCALES:
            try:
                self._run(folder, programs / "initdb", *options, f"--lc-ctype={locale}")
            except LedgerError as error:
                if locale == "C" or "invalid locale" not in str(error):
                    raise
            else:
                return

    def _set_password(self, programs: Path, folder: Path, first: str = "") -> None:
        """Single-user mode opens no port, and keeps the password off every command line."""
        password = secrets.token_hex(24)
        self._run(
            folder,
            programs / "postgres",
            "--single",
            "--exit_on_error=on",
            f"--fsync={'on' if folder == self.folder else 'off'}",  # A draft is synced whole.
            last="postgres",
            stdin=f"{first}ALTER ROLE {USER} PASSWORD '{password}'\n",
        )
        write_setting(self._password_file, password)

    def _run(self, folder: Path, *command: str | Path, last: str = "", stdin: str = "") -> None:
        with self.opened(folder) as (path, descriptor):
            arguments = [*command, "-D", path, *([last] if last else [])]
            result = self.account.run(*arguments, stdin=stdin, descriptors=(descriptor,))
        if result.returncode != 0:
            raise LedgerError(
                f"Postgres could not set up its database in {self.data_dir} "
                f"({complaint_in(result.stderr)}); mend that, or choose another data folder."
            )


def complaint_in(output: str) -> str:
    """The line of Postgres's output that best says why it gave up."""
    lines = [line for line in output.splitlines() if line.strip()]
    for line in lines:
        for severity in ("PANIC:", "FATAL:", "error:"):
            if severity in line and "the database system is" not in line:
                return line.partition(severity)[2].strip()
    return lines[-1].strip() if lines else "it gave no reason"
