"""The account that Postgres runs as: our own, except that it is never root."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from campaign_ledger.domain.errors import LedgerError

# PG* variables are meant for the user's other databases, so only these are handed on.
_INHERITED_VARIABLES = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


@dataclass(frozen=True)
class Account:
    uid: int
    gid: int

    @classmethod
    def for_folder(cls, data_dir: Path) -> "Account":
        """Root picks the folder's owner, so that `sudo` locks nobody out, or else `nobody`."""
        if not is_root():
            return cls(os.geteuid(), os.getegid())
        import pwd  # Absent on Windows, where the package must still import.

        owner = data_dir.stat().st_uid
        try:
            entry = pwd.getpwuid(owner or pwd.getpwnam("nobody").pw_uid)
        except KeyError:
            try:
                entry = pwd.getpwnam("nobody")
            except KeyError:
                raise LedgerError(
                    "Postgres cannot run as root and this machine has no user `nobody`; "
                    "run the command as an ordinary user."
                ) from None
        return cls(entry.pw_uid, entry.pw_gid)

    def process_options(self) -> dict[str, Any]:
        """Arguments for `subprocess` that cut a program off from our terminal and our powers."""
        inherited = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
        options: dict[str, Any] = {
            "cwd": "/",
            "env": {**inherited, "LC_ALL": "C", "TZ": "UTC"},
            "start_new_session": True,
        }
        if is_root():
            options |= {"user": self.uid, "group": self.gid, "extra_groups": []}
        return options

    def run(
        self, *command: str | Path, stdin: str = "", descriptors: tuple[int, ...] = ()
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            input=stdin,
            capture_output=True,
            text=True,
            errors="replace",
            pass_fds=descriptors,
            **self.process_options(),
        )

    def take_over(self, folder: Path) -> None:
        """Give a cluster the owner and mode that Postgres insists on, which a copy loses."""
        if is_root() and folder.stat().st_uid != self.uid:
            # The folder itself goes last, so that an interrupted pass is repeated.
            for _, folders, files, parent in os.fwalk(folder.resolve()):
                for name in folders + files:
                    os.chown(name, self.uid, self.gid, dir_fd=parent, follow_symlinks=False)
            os.chown(folder, self.uid, self.gid)
        folder.chmod(0o700)
