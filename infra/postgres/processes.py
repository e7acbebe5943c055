"""Telling one cluster's processes from all others by their titles. A pid alone may be reused."""

import subprocess
from pathlib import Path

_PROC = Path("/proc")


def title_of(pid: int) -> str:
    """A process's command line; empty once it has died, even if nobody has reaped it."""
    if not (_PROC / "self").exists():
        return _ps("-o", "command=", "-p", str(pid))
    try:
        title = (_PROC / str(pid) / "cmdline").read_bytes()
    except OSError:
        return ""
    return title.replace(b"\0", b" ").decode(errors="replace")


def titled(beginning: str) -> list[int]:
    if (_PROC / "self").exists():
        pids = [entry.name for entry in _PROC.iterdir() if entry.name.isdecimal()]
    else:
        pids = _ps("-A", "-o", "pid=").split()
    return [pid for pid in map(int, pids) if title_of(pid).startswith(beginning)]


def works_in(pid: int, folder: Path) -> bool:
    try:
        return (_PROC / str(pid) / "cwd").samefile(folder)
    except OSError:
        return False


def _ps(*options: str) -> str:
    command = ["ps", "-ww", *options]
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
