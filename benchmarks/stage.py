"""What the rows share: one Postgres, its databases, servers and the client."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from urllib.parse import urlsplit
from uuid import uuid4

from benchmarks.driver import Driver, open_driver
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import Ledger, open_ledger
from campaign_ledger.infra.access.groups import create_group
from campaign_ledger.infra.access.tokens import first_owner, issue_token
from campaign_ledger.infra.database import connect
from campaign_ledger.infra.postgres import EmbeddedPostgres

PROGRAM = str(Path(sys.executable).with_name("campaign-ledger"))


class Stage:
    def __init__(self, scale: float, folder: Path, url: str, held: ExitStack) -> None:
        self.scale = scale
        self.folder = folder
        self._url = url
        self._held = held

    def scaled(self, count: int, least: int = 1) -> int:
        return max(least, round(count * self.scale))

    @cached_property
    def driver(self) -> Driver:
        return self._held.enter_context(open_driver())

    def setting(self, name: str) -> str:
        with connect(self._url) as connection:
            return str(connection.execute(f"SHOW {name}").fetchall()[0][0]).split()[0]

    def administer(self, statement: str) -> int:
        """Returns the number of rows."""
        with connect(self._url) as connection:
            return connection.execute(statement).rowcount

    def url_of(self, name: str) -> str:
        return urlsplit(self._url)._replace(path=f"/{name}").geturl()

    @contextmanager
    def database(self) -> Iterator[str]:
        """The URL of an empty database."""
        name = f"passing_{uuid4().hex}"
        self.administer(f"CREATE DATABASE {name}")
        try:
            yield self.url_of(name)
        finally:
            self.administer(f"DROP DATABASE {name} WITH (FORCE)")

    @contextmanager
    def ledger(self) -> Iterator[Ledger]:
        with self.database() as url, open_ledger(self.folder, url) as ledger:
            yield ledger


@contextmanager
def open_stage(scale: float, keep: Path | None) -> Iterator[Stage]:
    with ExitStack() as held:
        folder = keep or Path(held.enter_context(TemporaryDirectory()))
        postgres = held.enter_context(EmbeddedPostgres(folder))
        yield Stage(scale, postgres.data_dir, postgres.url, held)


def environment_of(ledger: Ledger) -> dict[str, str]:
    """Points a command at the ledger, whatever the shell had set."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("CAMPAIGN_LEDGER_")}
    return inherited | {
        "CAMPAIGN_LEDGER_DATABASE_URL": ledger.database.url,
        "CAMPAIGN_LEDGER_DATA_DIR": str(ledger.data_dir),
    }


@contextmanager
def serving(ledger: Ledger, launcher: Sequence[str] = ()) -> Iterator[str]:
    """The address of a `serve` process with its default settings."""
    command, environment = [*launcher, PROGRAM, "serve", "--port", "0"], environment_of(ledger)
    with (
        TemporaryFile("w+") as log,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment
        ) as server,
    ):
        try:
            address = server.stdout and re.search(r"http://\S+", server.stdout.readline())
            assert address, "the server did not start"
            yield address[0]
        finally:
            server.terminate()
            server.wait()
            log.seek(0)
            sys.stderr.writelines(line for line in log if '"level": "info"' not in line)


def desk_of(ledger: Ledger, group: str) -> Desk:
    return Desk(ledger, first_owner(ledger.database, group))


def new_desk(ledger: Ledger) -> Desk:
    return desk_of(ledger, create_group(ledger.database, str(uuid4())).id)


def token_of(desk: Desk) -> str:
    return issue_token(desk.ledger.database, desk.caller)
