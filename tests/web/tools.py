"""Finding or installing what the page's checks need: Chromium, Node and the npm packages.

python -m tests.web.tools install | lint | format
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from campaign_ledger.infra.postgres import conda_install

ROOT = Path(__file__).parents[2]
PACKAGES = ROOT / "node_modules"
OWN_NODE = Path(sys.prefix) / "node"
OLDEST_NODE = 20
SETTING = "CAMPAIGN_LEDGER_TEST_CHROMIUM"
CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
COMMANDS = {
    "lint": (["eslint", "api/web"], ["prettier", "--check", "api/web"], ["tsc"]),
    "format": (["prettier", "--write", "--log-level", "warn", "api/web"],),
}


class Missing(Exception):
    """A tool that can be neither found nor installed."""


@contextmanager
def _alone():
    """Test workers start together, and only one may install."""
    with (Path(sys.prefix) / "web-tools.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _succeeds(*command, **options):
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=2, **options) == 0


def _output(*command):
    """What a program prints; nothing if it is missing or fails."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def _node_environment():
    major = _output("node", "--print", "parseInt(process.versions.node)")
    if shutil.which("npm") and int(major or 0) >= OLDEST_NODE:
        return dict(os.environ)
    if not (OWN_NODE / "installed").exists():
        print("Installing Node from conda-forge (once)...", file=sys.stderr)
        script, cache = conda_install.__file__, OWN_NODE.with_name("node-cache")
        if not _succeeds(
            sys.executable, "-P", script, "conda-forge", "nodejs 22.*", OWN_NODE, cache
        ):
            raise Missing(f"Node could not be installed; put Node {OLDEST_NODE} or newer on PATH.")
        (OWN_NODE / "installed").touch()
    return {**os.environ, "PATH": f"{OWN_NODE / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def npm_packages(folder=ROOT):
    """Install the locked packages if need be, and return the environment to run them in."""
    with _alone():
        environment = _node_environment()
        digest = hashlib.sha256((folder / "package-lock.json").read_bytes()).hexdigest()
        stamp = folder / PACKAGES.name / ".installed"
        if not stamp.exists() or stamp.read_text() != digest:
            quietly = "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"
            if not _succeeds("npm", "ci", "--prefix", folder, *quietly, env=environment):
                raise Missing("The npm packages could not be installed; npm's message is above.")
            stamp.write_text(digest)
        return environment


def _installed_chromium():
    # Ubuntu's `chromium-browser` may be a stub that only asks for a snap, so each is tried.
    for program in filter(None, map(shutil.which, CHROMIUMS)):
        if _output(program, "--version"):
            return program
    return None


def _from_apt():
    root = () if os.geteuid() == 0 else ("sudo", "--non-interactive")
    if not shutil.which("apt-get") or not _output(*root, "id"):
        return None
    print("Installing Chromium with apt (once)...", file=sys.stderr)
    apt = *root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"
    _succeeds(*apt, "update")
    _succeeds(*apt, "install", "--no-install-recommends", "chromium", "fonts-liberation")
    return _installed_chromium()


def chromium():
    """The browser's path, or None for Playwright's own."""
    if named := os.environ.get(SETTING):
        if not shutil.which(named):
            raise Missing(f"{SETTING} names {named}, which is not a program.")
        return shutil.which(named)
    with _alone():
        if program := _installed_chromium() or _from_apt():
            return program
        if _succeeds(sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"):
            return None
    raise Missing(f"No Chromium could be installed; put one on PATH, or name it in {SETTING}.")


def main(task):
    environment = npm_packages()
    if task == "install":
        chromium()
        return True
    done = [
        _succeeds(PACKAGES / ".bin" / name, *rest, env=environment)
        for name, *rest in COMMANDS[task]
    ]
    return all(done)


if __name__ == "__main__":
    try:
        sys.exit(not main(sys.argv[1]))
    except Missing as error:
        sys.exit(str(error))
