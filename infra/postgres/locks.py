"""Sharing by file lock. The kernel drops a dead process's locks, so none is ever stale."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from campaign_ledger.infra.postgres.files import open_private

if sys.platform != "win32":
    import fcntl


class FileLock:
    def __init__(self, descriptor: int) -> None:
        # Kept clear of 0 to 2, which are replaced in a child that is handed the descriptor.
        self.descriptor = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, 3)
        os.close(descriptor)

    @classmethod
    def on_file(cls, path: Path) -> "FileLock":
        return cls(open_private(path))

    @classmethod
    def on_folder(cls, path: Path) -> "FileLock":
        return cls(os.open(path, os.O_RDONLY | os.O_DIRECTORY))

    def __enter__(self) -> "FileLock":
        return self

    def __exit__(self, *_: object) -> None:
        """Close our descriptor. A child that was handed it keeps the lock."""
        os.close(self.descriptor)

    def is_deleted(self) -> bool:
        return os.fstat(self.descriptor).st_nlink == 0

    def share(self) -> None:
        fcntl.flock(self.descriptor, fcntl.LOCK_SH)

    def is_free(self) -> bool:
        """Whether nobody else holds the lock. Asking gives up our own share of it."""
        try:
            fcntl.flock(self.descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        finally:
            fcntl.flock(self.descriptor, fcntl.LOCK_UN)
        return True

    @contextmanager
    def alone(self) -> Iterator[None]:
        fcntl.flock(self.descriptor, fcntl.LOCK_EX)
        try:
            yield
        finally:
            fcntl.flock(self.descriptor, fcntl.LOCK_UN)
