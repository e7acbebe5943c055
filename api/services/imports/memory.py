"""Keeping a large import linear in time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """An import makes millions of objects that form no cycles and all live to its end. Python's
    cycle collector would walk them again and again, for a third of the time at 10,000 plays."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
