#!/usr/bin/env python3
"""Set up a private environment in `.venv`, then run the ledger or its checks.

python3 run.py serve        any `campaign-ledger` command, with its arguments
python3 run.py test         the tests; further arguments go to pytest
python3 run.py lint         ruff, mypy and import-linter; ESLint, Prettier and tsc for the page
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / "bin"
WEB_TOOLS = ["python", "-m", "tests.web.tools"]
LINTERS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy"],
    ["lint-imports"],
    [*WEB_TOOLS, "lint"],
)


def install(lock: str) -> None:
    """Install the pinned packages and the project, unless they are already in place."""
    wanted = b"".join((ROOT / name).read_bytes() for name in (lock, "pyproject.toml"))
    digest = hashlib.sha256(wanted + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"{lock}.installed"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing the packages of {lock} into .venv (once)...", file=sys.stderr)
    if not (PROGRAMS / "pip").exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=True)
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    for arguments in (["-r", lock], ["--no-deps", "-e", "."]):
        if subprocess.call(pip + arguments, cwd=ROOT, stdout=sys.stderr):
            sys.exit("The packages could not be installed; pip's message is above.")
    stamp.write_text(digest)


def call(program: str, *arguments: str) -> int:
    return subprocess.call([PROGRAMS / program, *arguments], cwd=ROOT)


def become(program: str, arguments: list[str]) -> None:
    os.execv(PROGRAMS / program, [str(PROGRAMS / program), *arguments])


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets
        sys.exit("campaign-ledger needs Python 3.11 or newer.")
    command = arguments[0] if arguments else "--help"
    install("requirements-dev.lock" if command in ("test", "lint") else "requirements.lock")
    if command == "test":
        # Ahead of pytest, whose time limit a download could pass. If it fails, the page's tests do.
        if len(arguments) == 1:
            call(*WEB_TOOLS, "install")
        os.chdir(ROOT)
        become(
            "pytest", arguments[1:] or ["-n", "auto", "--maxprocesses", "4", "--dist", "loadfile"]
        )
    elif command == "lint":
        codes = [call(*linter) for linter in LINTERS]
        sys.exit(any(codes))
    else:
        become("campaign-ledger", arguments or [command])


if __name__ == "__main__":
    main(sys.argv[1:])
