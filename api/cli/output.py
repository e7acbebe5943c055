"""Printing for people and for programs."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress


def console() -> Console:
    """Users' text is never taken for markup."""
    return Console(markup=False, highlight=False, emoji=False)


def print_json(value: object) -> None:
    print(json.dumps(value))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """On a terminal's standard error. Call what it gives with the work done and the total."""
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
