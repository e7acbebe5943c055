"""A file, read and ready to be matched against a group. No database is needed yet."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from campaign_ledger.api.services.imports.memory import collector_paused
from campaign_ledger.api.services.imports.report import Note
from campaign_ledger.api.services.recording import judged
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events.records import Source
from campaign_ledger.domain.notation import Script, decode
from campaign_ledger.domain.notation.names import is_guest
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.infra.importers import (
    Log,
    LoggedPlay,
    Options,
    is_play_log,
    read_log,
    script_of,
)
from campaign_ledger.infra.importers.words import name_key

RECORD = "record"
SHEET = "sheet:"


class Incoming(NamedTuple):
    where: str
    script: Script
    people: Sequence[str | None]
    """By seat: a key of the batch's people, or None for a guest."""
    source: Source

    @property
    def game(self) -> str:
        return self.script.header.title or self.script.header.game


@dataclass(frozen=True)
class Batch:
    name: str
    description: str
    plays: Sequence[Incoming]
    people: Mapping[str, str]
    deleted: Mapping[str, str] = field(default_factory=dict)
    unreadable: Sequence[Note] = ()
    remarks: Sequence[Note] = ()


@collector_paused()
def read_batch(name: str, data: bytes, options: Options, as_played: bool = False) -> Batch:
    """Raises LedgerError, or its subclass Ambiguous."""
    if is_play_log(data):
        return _from_log(name, read_log(data, options))
    try:
        script = judged(decode(data), as_played=as_played).script
    except Refused as refused:
        if not all(finding.waivable for finding in refused.findings):
            raise
        fix = "If it was played so, add `waive=RULE-ID` to the line, or give `--as-played`."
        raise Refused(f"{refused} {fix}", refused.findings) from None
    assert script is not None
    keys = [None if is_guest(name) else name_key(name) for name in script.names]
    source = Source(RECORD, _digest(script.header, [line.action for line in script.lines]))
    people = {key: name for key, name in zip(keys, script.names, strict=True) if key}
    return Batch(name, "a record", [Incoming("", script, keys, source)], people)


def mark_of(person: str | None) -> str:
    """What is stored of a person's key. Only BG Stats has ids that give no name away."""
    return _digest(person)[:16] if person and person.startswith("bgstats:") else ""


def _digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()[:32]


def _from_log(name: str, log: Log) -> Batch:
    plays = [
        Incoming(
            play.where,
            script_of(play, log.people),
            [seat.person for seat in play.seats],
            _source(play),
        )
        for play in _oldest_first(log.plays)
    ]
    unreadable, remarks = ([Note(*each) for each in said] for said in (log.skipped, log.remarks))
    return Batch(name, log.description, plays, log.people, log.deleted, unreadable, remarks)


def _oldest_first(plays: list[LoggedPlay]) -> list[LoggedPlay]:
    dates = [play.date for play in plays if play.date]
    is_newest_first = bool(dates) and dates[0] > dates[-1]
    return sorted(plays[::-1] if is_newest_first else plays, key=lambda play: play.moment)


def _source(play: LoggedPlay) -> Source:
    results = [_digest(s.score, s.place, fold(s.team or ""), s.won)[:8] for s in play.seats]
    seats = [
        (result, s.written or "", s.started) for result, s in zip(results, play.seats, strict=True)
    ]
    marks = tuple(mark_of(seat.person) for seat in play.seats)
    # The order of a sheet's columns or rows is not the order of the seats.
    digest = _digest(
        *(fold(play.game), play.date, seats if play.source else sorted(seats), play.winners),
        *(play.co_op, play.lowest_wins, play.ignored, play.abandoned, play.quantity),
    )
    return Source(
        play.source or SHEET,
        digest,
        play.aliases,
        play.changed,
        people=marks if any(marks) else (),
        results=() if play.source else tuple(results),
    )
