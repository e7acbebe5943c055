"""Running the installed `campaign-ledger` command."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.client import Client

PROGRAM = Path(sys.executable).with_name("campaign-ledger")
OWNER_TOKEN = "a-token-for-tests-only"


def _environment(**more):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("CAMPAIGN_LEDGER_")}
    return {**inherited, "COLUMNS": "120", **more}


def run(*arguments, stdin=None, **environment):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, text=True, env=_environment(**environment)
    )


def run_json(*arguments):
    """What a command that must succeed prints with --json."""
    done = run(*arguments, "--json")
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def at(desk):
    """The options that point a command at a desk's group."""
    where = "--database-url", desk.ledger.database.url, "--data-dir", desk.ledger.data_dir
    return (*where, "--group", desk.group)


@contextmanager
def serving(*arguments, **environment):
    """A `serve` process on a free port. Gives the first owner's client, which has `.process`."""
    command = [PROGRAM, "serve", "--port", "0", *map(str, arguments)]
    environment = _environment(CAMPAIGN_LEDGER_OWNER_TOKEN=OWNER_TOKEN, **environment)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, "the server did not start"
            with Client(address[0], OWNER_TOKEN) as client:
                client.process = process
                yield client
        finally:
            process.terminate()
