"""Finding the Postgres programs: the folder that the user names, the system's, or a download."""

import os
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.postgres.account import Account
from campaign_ledger.infra.postgres.download import downloaded_programs

PROGRAMS_VARIABLE = "CAMPAIGN_LEDGER_POSTGRES_BIN"
OLDEST_MAJOR = 14
DOWNLOADED_MAJOR = 18

_USUAL_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/libexec/postgresql*",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


def find_programs(account: Account, major: int | None) -> Path:
    """A folder of programs for data of version `major`, or for new data if that is None."""
    choice = os.environ.get(PROGRAMS_VARIABLE, "").strip()
    if choice and choice != "download":
        return _named_programs(Path(choice).expanduser().absolute(), account, major)
    if not choice:
        for folder in _system_folders(account):
            if _suits(_major_of(folder, account), major):
                return folder
    folder = downloaded_programs(major or DOWNLOADED_MAJOR)
    if _major_of(folder, account) is None:
        raise LedgerError(
            f"The Postgres downloaded to {folder.parent} cannot be run by user {account.uid}; "
            "check that the user can reach that folder, or delete it to download it again."
        )
    return folder


def _named_programs(folder: Path, account: Account, major: int | None) -> Path:
    found = _major_of(folder, account)
    if found is None:
        raise LedgerError(
            f"{PROGRAMS_VARIABLE} names {folder}, which has no `initdb` and `postgres` that "
            f"user {account.uid} can run; name a Postgres `bin` folder, or `download`."
        )
    if not _suits(found, major):
        needed = major or f"{OLDEST_MAJOR} or newer"
        raise LedgerError(
            f"{PROGRAMS_VARIABLE} names Postgres {found}, but this data folder needs Postgres "
            f"{needed}; name that version's `bin` folder, or `download`."
        )
    return folder


def _suits(found: int | None, major: int | None) -> bool:
    return found is not None and (found == major if major else found >= OLDEST_MAJOR)


def _system_folders(account: Account) -> Iterator[Path]:
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    for pattern in _USUAL_PLACES:
        yield from sorted(Path("/").glob(pattern), reverse=True)
    if pg_config := shutil.which("pg_config"):
        try:
            yield Path(account.run(pg_config, "--bindir").stdout.strip())
        except OSError:
            return


def _major_of(folder: Path, account: Account) -> int | None:
    """The version in a folder, if it holds a whole server that the account can run."""
    if not os.access(folder / "initdb", os.X_OK):
        return None
    try:
        answer = account.run(folder / "postgres", "--version").stdout
    except OSError:
        return None
    version = re.search(r"\(PostgreSQL\) (\d+)", answer)
    return int(version[1]) if version else None
