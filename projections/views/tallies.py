"""What each record adds to its game's own figures."""

from collections import defaultdict
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from campaign_ledger.infra.database import Database
from campaign_ledger.projections.statistics.measures import games
from campaign_ledger.projections.view import Change, Row, View, encoded
from campaign_ledger.projections.views.plays import counted_plays


class Stored(Struct, array_like=True, gc=False):
    """A `Tally` with occupants for seats."""

    play: int
    occupant: str | None
    other: str | None
    labels: tuple[str, ...]
    amount: int
    of: int
    expected: float | None


def _rows(change: Change) -> Iterator[Row]:
    record = change.record
    game = games().get(record.latest.header.game)
    if game is None or not (plays := counted_plays(record)):
        return
    occupant = dict(enumerate(record.latest.seats)).get
    by_measure = defaultdict(list)
    for tally in game.tally(record):
        if tally.play < len(plays):
            who = occupant(tally.seat), occupant(tally.other)
            sums = tally.amount, tally.of, tally.expected
            stored = Stored(tally.play % len(plays), *who, tally.labels, *sums)
            by_measure[tally.measure.key].append(stored)
    for key, tallies in by_measure.items():
        yield key, encoded(tallies)


VIEWS = [View("tallies", {"measure": "text", "tallies": "text NOT NULL"}, _rows, key="measure")]

_decode = msgspec.json.Decoder(list[Stored]).decode


def read_tallies(
    database: Database, group: str, measure: str, records: list[str]
) -> Iterator[tuple[str, list[Stored]]]:
    """In the order of the records."""
    rows = database.rows(
        "SELECT record_id, tallies FROM views.tallies"
        " WHERE group_id = %s AND record_id = ANY(%s::uuid[]) AND measure = %s",
        (group, records, measure),
    )
    found = {row[0]: row[1] for row in rows}
    return ((record, _decode(found[record])) for record in records if record in found)
