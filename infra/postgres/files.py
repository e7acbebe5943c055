"""The small private files beside the cluster: locks, the log, the password and the port."""

import os
from pathlib import Path

from campaign_ledger.infra.postgres.account import is_root


def open_private(path: Path, flags: int = 0) -> int:
    """Open or make a file that only its folder's owner can read, even when root makes it."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW | flags, 0o600)
    give_to_owner_of(path.parent, descriptor)
    return descriptor


def give_to_owner_of(folder: Path, descriptor: int) -> None:
    """A file that `sudo` makes must not lock the folder's owner out."""
    if is_root() and (status := folder.stat()).st_uid != 0:
        os.fchown(descriptor, status.st_uid, status.st_gid)


def read_setting(path: Path) -> str:
    """The file's one value, or nothing if there is no such file."""
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except FileNotFoundError:
        return ""


def write_setting(path: Path, value: str) -> None:
    draft = path.with_name(f"{path.name}.new")
    with os.fdopen(open_private(draft, os.O_TRUNC), "w", encoding="utf-8") as file:
        file.write(f"{value}\n")
        file.flush()
        os.fsync(file.fileno())
    rename_durably(draft, path)


def rename_durably(source: Path, target: Path) -> None:
    source.replace(target)
    folder = os.open(target.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
