"""Limits on how often something may be done, counted by each process."""

import threading
import time
from collections.abc import Hashable

from campaign_ledger.domain.errors import Throttled
from campaign_ledger.infra.cache import Cache

_REMEMBERED = 20_000


class Throttle:
    """A token bucket for each key."""

    def __init__(self, rate: float, burst: float, what: str) -> None:
        self._rate, self._burst = rate, burst
        self._message = f"Too many {what}: the limit is {rate:,g} a second. Wait, then try again."
        self._buckets: Cache[tuple[float, float]] = Cache(_REMEMBERED)
        self._lock = threading.Lock()

    def take(self, key: Hashable, amount: int = 1) -> None:
        """Raises Throttled if the key has nothing left. An amount of 0 only checks."""
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.get(key) or (self._burst, now)
            left = min(self._burst, left + (now - then) * self._rate)
            if left < 1:
                raise Throttled(self._message)
            self._buckets.put(key, (left - amount, now))
