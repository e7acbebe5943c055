"""Catching groups up in the background, so that a query seldom has to."""

import threading
from contextlib import suppress
from typing import Self

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.projector import Projector

PAUSE_SECONDS = 1.0


class Follower:
    def __init__(self, projector: Projector) -> None:
        self._projector = projector
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._follow, name="projections", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join(timeout=5)

    def _follow(self) -> None:
        # The projector logs its failures and keeps them for `/readyz`.
        projector = self._projector
        while not self._stopping.wait(PAUSE_SECONDS):
            groups = list(projector.failures)
            with suppress(LedgerError):
                groups += [group for group, _, _ in projector.database.run(projector.behind)]
            for group in dict.fromkeys(groups):
                with suppress(LedgerError):
                    projector.catch_up(group)
