"""Installing conda-forge's Postgres, once for each user and major version."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.postgres.account import is_root
from campaign_ledger.infra.postgres.files import write_setting
from campaign_ledger.infra.postgres.locks import FileLock

DOWNLOADS_VARIABLE = "CAMPAIGN_LEDGER_DOWNLOADS"
CHANNEL_VARIABLE = "CAMPAIGN_LEDGER_CONDA_CHANNEL"


def downloaded_programs(major: int) -> Path:
    prefix = _downloads_folder() / f"postgres-{major}"
    # Packages have their own path written into them, so they cannot be installed elsewhere and
    # renamed. An installation counts only once this file is there.
    finished = prefix / "finished"
    try:
        if not finished.exists():
            _make_reachable_folder(prefix.parent)
            with FileLock.on_file(prefix.with_suffix(".lock")) as lock, lock.alone():
                if not finished.exists():
                    _install(major, prefix, lock)
                    write_setting(finished, str(major))
    except OSError as error:
        raise LedgerError(
            f"Postgres cannot be installed in {prefix.parent} ({error.strerror}); "
            f"set {DOWNLOADS_VARIABLE} to a folder that can be written."
        ) from error
    return prefix / "bin"


def _downloads_folder() -> Path:
    if chosen := os.environ.get(DOWNLOADS_VARIABLE):
        return Path(chosen).expanduser().absolute()
    if is_root():  # The account that runs Postgres cannot see into root's home.
        return Path("/var/cache/campaign-ledger")
    return platformdirs.user_cache_path("campaign-ledger")


def _make_reachable_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_reachable_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        if is_root():
            folder.chmod(0o755)  # Whatever root's umask is.


def _install(major: int, prefix: Path, lock: FileLock) -> None:
    channel = os.environ.get(CHANNEL_VARIABLE) or "conda-forge"
    print(f"Downloading Postgres {major} to {prefix} (needed only once)...", file=sys.stderr)
    shutil.rmtree(prefix, ignore_errors=True)
    _make_reachable_folder(prefix)
    # A process of its own keeps the installer's event loop, memory and umask out of ours. It is
    # handed the lock, so that nobody installs over it if we are killed first.
    script = Path(__file__).with_name("conda_install.py")
    with tempfile.TemporaryDirectory(dir=prefix, ignore_cleanup_errors=True) as cache:
        installer = subprocess.run(
            [sys.executable, "-P", script, channel, f"postgresql={major}", prefix, cache],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            errors="replace",
            pass_fds=[lock.descriptor],
            umask=0o022,
        )
    if installer.returncode != 0:
        shutil.rmtree(prefix, ignore_errors=True)
        cause = " ".join(installer.stdout.split())[:300] or "the installer was stopped"
        raise LedgerError(
            f"Postgres {major} could not be downloaded ({cause}); check the network and try "
            f"again, install Postgres {major} yourself, or give --database-url."
        )
