"""Catching groups up in the background, so that a query seldom has to."""

import logging
import random
import threading
import time
from contextlib import suppress
from typing import Self

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.projector import Projector

PAUSE_SECONDS = 1.0
_PAUSE_PER_SEARCH = 20  # However many groups there are, looking for work stays a small load.

log = logging.getLogger(__name__)


class Follower:
    def __init__(self, projector: Projector) -> None:
        self._projector = projector
        self._pause = PAUSE_SECONDS
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._follow, name="projections", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join(timeout=5)

    def _follow(self) -> None:
        while not self._stopping.wait(self._pause):
            try:
                with suppress(LedgerError):
                    self._catch_up()
            except Exception:
                log.exception("The projections could not be followed")

    def _catch_up(self) -> None:
        projector, began = self._projector, time.monotonic()
        behind = {group for group, _, _ in projector.database.run(projector.behind)}
        self._pause = max(PAUSE_SECONDS, (time.monotonic() - began) * _PAUSE_PER_SEARCH)
        groups = list(behind.union(list(projector.failures)))
        random.shuffle(groups)  # Several servers then share the work, instead of queueing for it.
        for group in groups:
            if self._stopping.is_set():
                return
            with suppress(LedgerError):  # The projector logs it, and keeps it for `/readyz`.
                projector.catch_up(group)
