"""The Node programs in `node/`: the peer's server, and the client that times both sides."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO, Any, NamedTuple

from tests.web import tools

NODE = Path(__file__).with_name("node")


class Answer(NamedTuple):
    seconds: float
    data: Any


class Driver:
    def __init__(self, orders: IO[str], answers: IO[str]) -> None:
        self._orders, self._answers = orders, answers

    def call(self, function: str, **arguments: object) -> Any:
        """A function of `node/ours.js` or `node/theirs.js`."""
        print(json.dumps([function, arguments]), file=self._orders, flush=True)
        if not (answer := self._answers.readline()):
            raise SystemExit(f"The client failed in `{function}`; its message is above.")
        return json.loads(answer)

    def ask(self, address: str, token: str, query: str, **variables: object) -> Answer:
        request = {"query": query, "variables": variables}
        return Answer(**self.call("ask", address=address, token=token, request=request))


@cache
def _environment() -> dict[str, str]:
    """One that has Node, with the locked packages installed."""
    untyped: Any = tools
    environment: dict[str, str] = untyped.npm_packages(NODE)
    return environment


@contextmanager
def _node(script: str, **environment: str) -> Iterator[tuple[IO[str], IO[str]]]:
    with subprocess.Popen(
        ["node", NODE / script],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env={**_environment(), "NODE_ENV": "production", **environment},
    ) as process:
        assert process.stdin and process.stdout
        try:
            yield process.stdin, process.stdout
        finally:
            process.terminate()


@contextmanager
def open_driver() -> Iterator[Driver]:
    with _node("client.js") as pipes:
        yield Driver(*pipes)


@contextmanager
def serving_peer(database_url: str) -> Iterator[str]:
    """The address of a boardgame.io server."""
    with _node("peer.js", DATABASE_URL=database_url.partition("?")[0]) as (_, output):
        address = output.readline().strip()
        assert address.startswith("http"), "the peer did not start"
        yield address
