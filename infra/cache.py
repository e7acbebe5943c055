"""A cache whose bound is the total size of what it holds."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

V = TypeVar("V")


class Cache(Generic[V]):
    """Drops the least recently used. eventsourcing's own counts items, and records vary widely."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._items: OrderedDict[Hashable, tuple[V, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            if key not in self._items:
                return None
            self._items.move_to_end(key)
            return self._items[key][0]

    def put(self, key: Hashable, value: V, size: int = 1) -> None:
        with self._lock:
            if key in self._items:
                self._room += self._items.pop(key)[1]
            self._items[key] = value, size
            self._room -= size
            while self._room < 0:
                self._room += self._items.popitem(last=False)[1][1]
