import csv
import io
from uuid import uuid4

import pytest
from msgspec.structs import replace

from campaign_ledger.domain.checking import check
from campaign_ledger.domain.notation.names import is_guest
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.infra.exporters.bgstats import write_bgsplay
from campaign_ledger.infra.exporters.csv import write_csv
from campaign_ledger.infra.exporters.results import Result, Sitter, write_results
from tests.infra.importers.reading import read, reports

RECORDS = [
    'name: Azul\ndate: 2025-12-31\nplayers: "=1+1", Zoë, Guest, Guest 2\nZoë start\n'
    '"=1+1" score -3\nZoë score 7.5\nGuest score 7.5\nGuest 2 score 0',
    "name: Azul\ndate: 2026-01-01\nplayers: Ann, Zoë\noptions: lowest-wins, ignored\n"
    "Ann score 1\nZoë score 2",
    "name: @Home\nplayers: Ann, Zoë\noptions: co-op",
    "name: @Home\nplayers: Ann, Zoë\nAnn win",
    "name: Bridge\nplayers: Ann, Ben, Zoë\nAnn team 1\nBen team 2\nZoë team 1\nAnn win",
    "name: Go\nplayers: Ann, Ben",
    "name: Go",
]
IDS = {name: str(uuid4()) for name in ("=1+1", "Zoë", "Ann", "Ben")}


def result_of(report):
    (play,) = referee_for("result").plays(report.table)
    sitters = [Sitter(name, None if is_guest(name) else IDS[name]) for name in report.script.names]
    return Result(str(uuid4()), play.game, report.script.header.date, play, sitters)


@pytest.mark.parametrize("write", [write_bgsplay, write_results])
def test_what_is_written_reads_back_as_the_same_plays(write):
    results = [result_of(check(f"game: result\n{text}\ntable finish")) for text in RECORDS]
    again = [result_of(report) for report in reports(read(write(results)))]
    assert [result[1:] for result in again] == [result[1:] for result in results]


def test_a_team_named_in_words_becomes_a_number_for_bg_stats():
    result = result_of(check(f"game: result\n{RECORDS[4]}\ntable finish"))
    placings = tuple(replace(p, team=f"Side {p.team}") for p in result.play.placings)
    log = read(write_bgsplay([result._replace(play=replace(result.play, placings=placings))]))
    assert [seat.team for seat in log.plays[0].seats] == ["1", "2", "1"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t1", "\r1", "\uff1d1"])
def test_text_that_a_spreadsheet_would_run_stays_text(text):
    lines = io.StringIO(write_csv([text], [[text]]).decode("utf-8-sig"), newline="")
    assert list(csv.reader(lines)) == [[f"'{text}"], [f"'{text}"]]


def test_numbers_stay_numbers_and_no_separator_can_split_a_name():
    written = write_csv(["a", "b", "c"], [[-3, 1.5, None], ["x;=1", 'Zoë "Z"', True]])
    assert written == '\ufeffa,b,c\r\n-3,1.5,\r\n"x;=1","Zoë ""Z""","yes"\r\n'.encode()
