"""Clients that play campaigns, keep their receipts, and repeat a write until it is answered."""

import json
import random
import threading
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from importlib import resources
from typing import Any, NamedTuple
from uuid import uuid4

from benchmarks.faults.servers import Server
from campaign_ledger.domain.notation.characters import clean_lines
from campaign_ledger.domain.notation.header import HEADER_LINE

HANG_SECONDS = 20

_CAMPAIGN = (resources.files("campaign_ledger.examples") / "moonsaga.record").read_text("utf-8")
_LINES = [line for _, line in clean_lines(_CAMPAIGN)]
_HEADER = [line for line in _LINES if HEADER_LINE.fullmatch(line)]
_ANSWER = "{ ... on Receipt { record { id } version hash } ... on Refusal { message } }"
_OPEN = (
    f"mutation($text: String!, $key: String) {{ it: openRecord(text: $text, key: $key) {_ANSWER} }}"
)
_ACT = f"""mutation($record: ID!, $line: String!, $key: String) {{
    it: act(record: $record, line: $line, key: $key) {_ANSWER} }}"""
_LIST = "{ it: records(first: 1) { total } }"


class Receipt(NamedTuple):
    record: str
    version: int
    hash: str


@dataclass
class Tally:
    """What the clients saw during one fault."""

    answers: Counter[str] = field(default_factory=Counter)
    slowest: float = 0
    recovery: float = 0


class Crowd:
    """The clients of one run."""

    def __init__(self) -> None:
        self.servers: Sequence[Server] = ()
        self.tally = Tally()
        self.receipts: list[Receipt] = []
        self.wrong: list[str] = []
        """Whatever was neither a right answer nor "unavailable, retry"."""
        self.last_served: dict[Server, float] = {}
        """When the newest write that a server acknowledged was sent."""
        self.finishing = threading.Event()
        self.abandoned = threading.Event()
        self._threads: list[threading.Thread] = []
        self._lock = threading.Lock()

    def add(self, token: str) -> None:
        client = _Client(self, token, random.Random(len(self._threads)))
        self._threads.append(threading.Thread(target=client.play, daemon=True))
        self._threads[-1].start()

    def finish(self) -> None:
        """Each client still sees its last write through, so that none is left in doubt."""
        self.finishing.set()
        deadline = time.monotonic() + 2 * HANG_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
        if any(thread.is_alive() for thread in self._threads):
            self.wrong.append("A client never got its last answer.")

    def count(self, answer: str, seconds: float = 0) -> None:
        with self._lock:
            self.tally.answers[answer] += 1
            self.tally.slowest = max(self.tally.slowest, seconds)


class _Stop(Exception):
    pass


class _Client:
    def __init__(self, crowd: Crowd, token: str, chance: random.Random) -> None:
        self._crowd, self._chance = crowd, chance
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._connections: dict[tuple[Server, int], HTTPConnection] = {}

    def play(self) -> None:
        try:
            opened = 0
            while True:
                record = self._write(_OPEN, text="\n".join(_HEADER))
                opened += 1
                if self._ask(_LIST)[0]["total"] < opened:
                    self._crowd.wrong.append("A list lacked a record that was acknowledged.")
                for line in _LINES[len(_HEADER) :]:
                    self._write(_ACT, record=record, line=line)
        except _Stop:
            pass
        except Exception as error:
            self._crowd.wrong.append(f"A client failed: {error!r}")
        finally:
            for connection in self._connections.values():
                connection.close()

    def _write(self, query: str, **variables: str) -> str:
        if self._crowd.finishing.is_set():
            raise _Stop
        answer, server, sent = self._ask(query, **variables, key=str(uuid4()))
        if "message" in answer:
            raise ValueError(f"a legal line was refused: {answer['message']}")
        receipt = Receipt(answer["record"]["id"], answer["version"], answer["hash"])
        self._crowd.receipts.append(receipt)
        self._crowd.last_served[server] = sent
        self._crowd.count("acknowledged")
        return receipt.record

    def _ask(self, query: str, **variables: str) -> tuple[dict[str, Any], Server, float]:
        """Any server will do for each attempt, as behind a load balancer."""
        body = json.dumps({"query": query, "variables": variables}).encode()
        while not self._crowd.abandoned.is_set():
            server, sent = self._chance.choice(self._crowd.servers), time.monotonic()
            if (answer := self._attempt(server, body)) is not None:
                return answer, server, sent
            time.sleep(0.1)
        raise _Stop

    def _attempt(self, server: Server, body: bytes) -> dict[str, Any] | None:
        crowd, life, owed, began = self._crowd, server.life, server.owes_answers, time.monotonic()
        fresh = HTTPConnection("127.0.0.1", server.port, timeout=HANG_SECONDS)
        connection = self._connections.setdefault((server, life), fresh)
        try:
            connection.request("POST", "/graphql", body, self._headers)
            answer = json.loads(connection.getresponse().read())
        except (OSError, HTTPException) as error:
            connection.close()
            if owed and server.life == life:
                crowd.wrong.append(f"A running server gave no answer: {error!r}")
            crowd.count("no server")
            return None
        seconds = time.monotonic() - began if owed else 0
        if "errors" not in answer:
            crowd.count("answered", seconds)
            return dict(answer["data"]["it"])
        if all(e.get("extensions", {}).get("code") == "UNAVAILABLE" for e in answer["errors"]):
            crowd.count("unavailable", seconds)
        else:
            crowd.wrong.append(f"A server answered {answer['errors']}")
        return None
