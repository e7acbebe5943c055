"""Every play that statistics count, with its seats."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime

import msgspec
from msgspec import Struct

from campaign_ledger.domain.contract import Mode, Play, fold
from campaign_ledger.domain.record import Record
from campaign_ledger.infra.database import Database
from campaign_ledger.projections.view import Change, Row, View, encoded


class Seat(Struct, array_like=True, gc=False):
    player: str | None
    """Stored as the occupant. Read into a `History`, it is today's player, or None for a guest."""
    won: bool
    place: int | None = None
    score: int | float | None = None
    team: str | None = None
    order: int | None = None


class Sitting(Struct, array_like=True, gc=False):
    """One counted play. The fields up to `number` give the order of play."""

    day: date | None
    opened_at: datetime
    record: str
    number: int
    """Its place among the record's plays, from 0."""
    ruleset: str
    game: str
    """Stored as written. Read into a `History`, it is the game's one name today."""
    mode: Mode
    decided: bool
    lowest_wins: bool
    seats: tuple[Seat, ...]
    chance: float | None = None
    """The share of the seats that won, in a contest: players against players, outcome known."""
    campaign: tuple[Seat, ...] = ()
    """On the last play of a finished campaign: who took part in it, and who won it."""


def counted_plays(record: Record) -> Sequence[Play]:
    if record.latest.struck or record.table.abandoned or record.sealed:
        return ()
    return [play for play in record.referee.plays(record.table) if not play.ignored]


def _day(record: Record, play: Play) -> date | None:
    if written := play.date or record.latest.header.date:
        return date.fromisoformat(written)
    # The day of an import says nothing about when a game was played.
    return None if record.source else record.opened_at.astimezone(UTC).date()


def _chance(play: Play) -> float | None:
    if play.decided and play.mode in ("competitive", "team") and len(play.placings) > 1:
        return sum(placing.won for placing in play.placings) / len(play.placings)
    return None


def _campaign(record: Record) -> tuple[Seat, ...]:
    ruleset, table = record.referee.ruleset, record.table
    if not ruleset.is_campaign or record.status != "finished":
        return ()
    if table.sheet is not None and not table.sheet.decided:
        return ()
    winners = record.referee.winners(table)
    seats = ruleset.seated(table.game) or range(table.seats)
    return tuple(Seat(record.latest.seats[seat], seat in winners) for seat in seats)


def _rows(change: Change) -> Iterator[Row]:
    record = change.record
    header, occupants = record.latest.header, record.latest.seats
    plays = counted_plays(record)
    for number, play in enumerate(plays):
        seats = (
            Seat(occupants[p.seat], p.won, p.place, p.score, p.team and fold(p.team), p.order)
            for p in play.placings
        )
        sitting = Sitting(
            _day(record, play),
            record.opened_at,
            record.id,
            number,
            header.game,
            play.game or header.title or "Unnamed game",
            play.mode,
            play.decided,
            play.lowest_wins,
            tuple(seats),
            _chance(play),
            _campaign(record) if number == len(plays) - 1 else (),
        )
        yield number, encoded(sitting)


VIEWS = [
    View("plays", {"number": "integer", "play": "text NOT NULL"}, _rows, key="number", version=2)
]

_decode = msgspec.json.Decoder(Sitting).decode


def read_plays(database: Database, group: str, records: list[str] | None = None) -> list[Sitting]:
    """Those of some records or of all, as stored and in no order."""
    query = "SELECT play FROM views.plays WHERE group_id = %s"
    if records is None:
        rows = database.rows(query, (group,))
    else:
        rows = database.rows(query + " AND record_id = ANY(%s::uuid[])", (group, records))
    return [_decode(play) for (play,) in rows]
