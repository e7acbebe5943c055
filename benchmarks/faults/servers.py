"""`serve` processes that can be killed, and started again at the same address."""

import os
import secrets
import subprocess
import sys
from pathlib import Path

from campaign_ledger.infra.postgres import ports

OWNER_TOKEN = secrets.token_urlsafe()
_PROGRAM = Path(sys.executable).with_name("campaign-ledger")


def command(*arguments: object, log: Path) -> "subprocess.Popen[bytes]":
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("CAMPAIGN_LEDGER_")}
    with log.open("ab") as errors:
        return subprocess.Popen(
            [_PROGRAM, *map(str, arguments)],
            env={**inherited, "CAMPAIGN_LEDGER_OWNER_TOKEN": OWNER_TOKEN},
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )


class Server:
    def __init__(self, log: Path, *options: object) -> None:
        self.port = ports.free_port()
        self.owes_answers = False
        """From its first answer until we stop it, it must answer every request."""
        self.life = 0
        self._log, self._options = log, options
        self.start()

    def start(self) -> None:
        self._process = command("serve", "--port", self.port, *self._options, log=self._log)

    def is_running(self) -> bool:
        return self._process.poll() is None

    def stop(self, *, kill: bool = False) -> int:
        self.life += 1
        self.owes_answers = False
        self._process.kill() if kill else self._process.terminate()
        try:
            return self._process.wait(30)
        finally:
            self._process.kill()
