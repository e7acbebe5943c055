"""A season's league table."""

from collections.abc import Iterable
from typing import NamedTuple

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events.seasons import Terms
from campaign_ledger.domain.roster import Roster
from campaign_ledger.projections.statistics.players import Career, place_of
from campaign_ledger.projections.statistics.rates import Seated, is_contest
from campaign_ledger.projections.views.plays import Sitting


class Result(NamedTuple):
    play: Sitting
    place: int | None
    points: float
    counted: bool


class Line(NamedTuple):
    rank: int
    career: Career
    points: float
    results: list[Result]

    @property
    def firsts(self) -> int:
        return sum(result.place == 1 for result in self.results)


def _result(terms: Terms, seated: Seated) -> Result:
    play, seat = seated
    place = place_of(seat) if is_contest(play) else None
    earned = terms.points[place - 1] if place and place <= len(terms.points) else 0
    return Result(play, place, round(earned + terms.attendance, 2), True)


def _line(terms: Terms, career: Career) -> Line:
    results = [_result(terms, seated) for seated in career.seated()]
    if terms.best is not None:
        for index in sorted(range(len(results)), key=lambda i: -results[i].points)[terms.best :]:
            results[index] = results[index]._replace(counted=False)
    return Line(0, career, round(sum(r.points for r in results if r.counted), 2), results)


def _merit(line: Line) -> tuple[float, int]:
    return -line.points, -line.firsts


def league(terms: Terms, careers: Iterable[Career], roster: Roster) -> list[Line]:
    lines = sorted(
        (_line(terms, career) for career in careers),
        key=lambda line: (_merit(line), fold(roster.name(line.career.player))),
    )
    ranks: dict[tuple[float, int], int] = {}
    return [
        line._replace(rank=ranks.setdefault(_merit(line), row)) for row, line in enumerate(lines, 1)
    ]
