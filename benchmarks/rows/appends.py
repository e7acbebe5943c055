"""Appends a second by eight processes in eight groups, against eventsourcing's own recorder."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from multiprocessing.synchronize import Barrier
from time import monotonic
from urllib.parse import unquote, urlsplit
from uuid import uuid4

from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore

from benchmarks.games import tigris
from benchmarks.ratios import Ratio, in_turns
from benchmarks.stage import Stage, new_desk
from campaign_ledger.api.services.recording import open_record
from campaign_ledger.infra.database import Database
from campaign_ledger.infra.store.appending import Append, RequestKey
from campaign_ledger.infra.store.recorder import GroupRecorder

WRITERS = 8
_barrier: Barrier


@contextmanager
def _stock(url: str) -> Iterator[PostgresApplicationRecorder]:
    at = urlsplit(url)
    login = at.username or "", unquote(at.password or "")
    datastore = PostgresDatastore(at.path[1:], at.hostname or "", at.port or 0, *login, pool_size=1)
    with closing(datastore):
        yield PostgresApplicationRecorder(datastore, events_table_name="stock_events")


def _join(barrier: Barrier) -> None:
    global _barrier
    _barrier = barrier


def _write(
    insert: Callable[[list[StoredEvent]], object], samples: Sequence[StoredEvent], count: int
) -> tuple[float, float]:
    """One event a transaction. The first is off the clock, which starts when all are connected."""
    stream, began = uuid4(), 0.0
    for version in range(1, count + 2):
        sample = samples[version % len(samples)]
        insert([StoredEvent(stream, version, sample.topic, sample.state)])
        if version == 1:
            _barrier.wait(timeout=120)
            began = monotonic()
    return began, monotonic()


def _ours(url: str, samples: Sequence[StoredEvent], count: int, group: str) -> tuple[float, float]:
    """Hash chains and an idempotency key included."""
    with closing(Database(url)) as database:
        recorder = GroupRecorder(database, group)

        def insert(events: list[StoredEvent]) -> None:
            key = RequestKey("", str(uuid4()), events[0].state)
            recorder.insert_events(events, extras=Append(key))

        return _write(insert, samples, count)


def _theirs(url: str, samples: Sequence[StoredEvent], count: int, _: str) -> tuple[float, float]:
    with _stock(url) as recorder:
        return _write(recorder.insert_events, samples, count)


def run(stage: Stage) -> Iterator[Ratio]:
    count, context = stage.scaled(600), multiprocessing.get_context("spawn")
    with (
        stage.ledger() as ledger,
        ProcessPoolExecutor(WRITERS, context, _join, (context.Barrier(WRITERS),)) as writers,
    ):
        url, desks = ledger.database.url, [new_desk(ledger) for _ in range(WRITERS)]
        samples = desks[0].log.recorder.select_events(open_record(desks[0], tigris(0).text).stream)
        with _stock(url) as recorder:
            recorder.create_table()

        def rate(write: Callable[..., tuple[float, float]]) -> float:
            groups = [desk.group for desk in desks]
            spans = list(writers.map(partial(write, url, samples, count), groups))
            return WRITERS * count / (max(end for _, end in spans) - min(spans)[0])

        pairs = in_turns(stage.scaled(5), partial(rate, _ours), partial(rate, _theirs))
        yield Ratio("one event a transaction", pairs, "/s", at_least=2)
