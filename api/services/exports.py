"""A group's results and records as files for other programs."""

from collections.abc import Iterator

from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.record import Record
from campaign_ledger.domain.titles import Titles
from campaign_ledger.infra.exporters.bgstats import write_bgsplay
from campaign_ledger.infra.exporters.results import Result, Sitter, play_id, write_results
from campaign_ledger.projections.statistics.history import titles_of
from campaign_ledger.projections.views.imports import record_ids


def results_csv(desk: Desk) -> bytes:
    return write_results(_results(desk))


def plays_for_bgstats(desk: Desk) -> bytes:
    return write_bgsplay(_results(desk))


def record_text(desk: Desk, record_id: str) -> bytes:
    record = desk.existing(record_id)
    if record.sealed:
        raise LedgerError("This dealt game is not over, so its draws are secret; export it later.")
    return desk.reading(record).text().encode()


def _results(desk: Desk) -> list[Result]:
    """Every finished play as ruled, the ignored ones too."""
    records = map(desk.existing, record_ids(desk.views(), desk.group))
    titles = titles_of(desk.log)
    return [result for record in records for result in _results_of(desk, record, titles)]


def _results_of(desk: Desk, record: Record, titles: Titles) -> Iterator[Result]:
    if record.latest.struck or record.table.abandoned or record.sealed:
        return
    header, reading = record.latest.header, desk.reading(record)
    people = map(reading.roster.person, record.latest.seats)
    sitters = [
        Sitter(name, person.id if person else None)
        for name, person in zip(reading.names, people, strict=True)
    ]
    # A play goes back to BG Stats under the id that it has there, so that the app knows it.
    kind, _, id = record.source.id.partition(":") if record.source else ("", "", "")
    theirs = as_id(id) if kind in ("bgstats", "export") else None
    opened = None if record.source else record.opened_at.date().isoformat()
    for number, play in enumerate(record.referee.plays(record.table)):
        game = titles.game(play.game or header.title or "Unnamed game")
        date = play.date or header.date or opened
        yield Result(theirs or play_id(record.id, number), game, date, play, sitters)
