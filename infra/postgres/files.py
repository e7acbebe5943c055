"""The small private files beside the cluster: locks, the log, the password and the port."""

import os
from pathlib import Path

from campaign_ledger.infra.postgres.account import is_root


def open_private(path: Path, flags: int = 0) -> int:
    """Open or make a file that only its folder's owner can read, even when root makes it."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW | flags, 0o600)
    if is_root() and (folder := path.parent.stat()).st_uid != 0:
        os.fchown(descriptor, folder.st_uid, folder.st_gid)
    return descriptor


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
