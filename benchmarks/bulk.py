"""Large installations, made quickly from real events.

A few hundred records are refereed once. Their events are then stored again and again under new
ids, salted and chained as an append would, but by COPY.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count, islice
from typing import NamedTuple
from uuid import uuid4

from msgspec.structs import replace

from benchmarks import games
from benchmarks.stage import Stage, new_desk
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.api.services.ledger import Ledger, open_ledger
from campaign_ledger.api.services.recording import draft_record, judged
from campaign_ledger.domain.events import Body, Event
from campaign_ledger.domain.events.records import Opened
from campaign_ledger.domain.proof.links import Link, next_log_hash
from campaign_ledger.domain.roster import Roster
from campaign_ledger.infra.access.groups import all_groups
from campaign_ledger.infra.database import session
from campaign_ledger.infra.proof.stored import PAGE, StoredLog
from campaign_ledger.infra.store.appending import SALT_BYTES
from campaign_ledger.infra.store.mapper import EventMapper
from campaign_ledger.projections.rebuilding import rebuild

SIZES = (1_000_000, 100_000)
GROUP_EVENTS = 2_500
_DIFFERENT_RECORDS = 450
_ONE_GAME_IN = 9
_FIRST_DAY = datetime(2020, 1, 1, tzinfo=UTC)


class Installation(NamedTuple):
    ledger: Ledger
    big: str
    """The group that holds half of all events."""
    ordinary: list[str]


@cache
def _refereed(number: int) -> tuple[tuple[str, ...], list[Body]]:
    """A record's players and its events."""
    text = games.result(number) if number % _ONE_GAME_IN else games.tigris(number).text
    draft, report = Draft("", None, Roster((), {})), judged(text)
    record = draft_record(draft, report)
    assert report.script is not None
    bodies = [event.body for event in draft.events if event.originator_id == record]
    return tuple(report.script.names), bodies


def _events(desk: Desk) -> Iterator[Event]:
    players = {person.name: person.id for person in desk.roster().current()}
    for number in count():
        names, (opened, *entries) = _refereed(number % _DIFFERENT_RECORDS)
        assert isinstance(opened, Opened)
        opened = replace(opened, seats=tuple(players[name] for name in names))
        record, at = str(uuid4()), _FIRST_DAY + timedelta(hours=number)
        for version, body in enumerate([opened, *entries], 1):
            yield Event(record, version, at, desk.caller.member, body)


def _links(events: Iterator[Event], position: int, log_hash: bytes) -> Iterator[Link]:
    encode, previous = EventMapper().to_stored_event, None
    for place, event in enumerate(events, position + 1):
        stored, salt = encode(event), secrets.token_bytes(SALT_BYTES)
        link = Link(
            *(place, event.originator_id, event.originator_version, b""),
            *(stored.topic, stored.state.decode(), salt),
            previous=previous if event.originator_version > 1 else None,
        )
        previous = link.true_hash()
        log_hash = next_log_hash(log_hash, previous)
        yield replace(link, hash=previous, log_hash=log_hash)


def fill_group(ledger: Ledger, events: int) -> None:
    """A new group with so many events. Its last record may be unfinished."""
    desk = new_desk(ledger)
    desk.write(lambda draft: [draft.occupant(name) for name in games.PLAYERS])
    with session(ledger.database.url) as connection, connection.transaction():
        log = StoredLog(connection, desk.group)
        position, log_hash = log.head(hold=True)
        links = _links(islice(_events(desk), events - position), position, log_hash)
        while page := list(islice(links, 5 * PAGE)):
            log.insert(page)
            position, log_hash = page[-1].position, page[-1].log_hash or b""
        log.extend_to(position, log_hash, log.names())


def _build(stage: Stage, name: str, events: int) -> None:
    """Under another name until it is whole."""
    stage.administer("DROP DATABASE IF EXISTS unfinished WITH (FORCE)")
    stage.administer("CREATE DATABASE unfinished")
    groups = max(2, events // 2 // GROUP_EVENTS)
    each = min(GROUP_EVENTS, stage.scaled(SIZES[1]) // 4)
    with open_ledger(stage.folder, stage.url_of("unfinished")) as ledger:
        for size in (events - groups * each, *[each] * groups):
            fill_group(ledger, size)
        with session(ledger.database.url) as connection:
            connection.execute("VACUUM ANALYZE")
    stage.administer(f"ALTER DATABASE unfinished RENAME TO {name}")


@contextmanager
def _installation(stage: Stage, events: int, views: bool) -> Iterator[Installation]:
    name = f"events_{events}"
    if not stage.administer(f"SELECT FROM pg_database WHERE datname = '{name}'"):
        _build(stage, name, events)
    with open_ledger(stage.folder, stage.url_of(name)) as ledger:
        if views:
            if len(ledger.database.run(ledger.projector.behind)) > 1:
                rebuild(ledger.database)
            # What autovacuum and the checkpointer would soon do, in the middle of a measurement.
            with session(ledger.database.url) as connection:
                connection.execute("VACUUM")
                connection.execute("CHECKPOINT")
        big, *ordinary = (group.id for group in all_groups(ledger.database))
        yield Installation(ledger, big, ordinary)


@contextmanager
def large_and_small(
    stage: Stage, views: bool = True
) -> Iterator[tuple[Installation, Installation]]:
    """Built on first use. With `views`, their projections are up to date."""
    large, small = (_installation(stage, stage.scaled(size), views) for size in SIZES)
    with large as one, small as other:
        yield one, other
