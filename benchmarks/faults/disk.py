"""A small filesystem of our own, so that filling it harms nothing else."""

import errno
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SIZE = "600m"


@contextmanager
def small_filesystem(folder: Path) -> Iterator[bool]:
    """Mount a tmpfs on the folder. Gives False where that is not allowed: it takes root."""
    command = ["mount", "-t", "tmpfs", "-o", f"size={SIZE},mode=700", "tmpfs", str(folder)]
    tried = subprocess.run(command, capture_output=True) if shutil.which("mount") else None
    mounted = tried is not None and tried.returncode == 0
    try:
        yield mounted
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(mount: Path) -> Iterator[None]:
    if not mount.is_mount():
        raise ValueError(f"{mount} is not a filesystem of its own.")
    ballast = mount / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(1 << 20))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
        yield
    finally:
        ballast.unlink(missing_ok=True)
