"""The score sheet, and the outcomes that fill it in."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign_ledger.domain.contract import Outcome, everyone, who


class Row(Struct, frozen=True, omit_defaults=True):
    score: int | float | None = None
    place: int | None = None
    team: str | None = None
    won: bool = False


class Sheet(Struct, frozen=True, omit_defaults=True):
    rows: dict[int, Row]
    """By seat, in seating order."""
    name: str | None = None
    options: tuple[str, ...] = ()
    first: int | None = None
    finished: bool = False
    decided: bool = True


class Scored(Outcome, frozen=True, tag="result-scored"):
    seat: int
    score: int | float

    def sentence(self) -> str:
        return f"{who(self.seat)} scores {self.score}"


class Placed(Outcome, frozen=True, tag="result-placed"):
    seat: int
    place: int

    def sentence(self) -> str:
        return f"{who(self.seat)} takes place {self.place}"


class WinnerNamed(Outcome, frozen=True, tag="result-winner-named"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} is named as a winner"


class TeamJoined(Outcome, frozen=True, tag="result-team-joined"):
    seat: int
    team: str

    def sentence(self) -> str:
        return f"{who(self.seat)} plays in team {self.team}"


class Started(Outcome, frozen=True, tag="result-started"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} took the first turn"


class Finished(Outcome, frozen=True, tag="result-finished"):
    notable = True
    winners: tuple[int, ...]
    places: dict[int, int]
    decided: bool = True

    def sentence(self) -> str:
        if not self.decided:
            return "The game is over; who won was not written down"
        if not self.winners:
            return "The game is over, and nobody wins"
        return f"{everyone(self.winners)} {'wins' if len(self.winners) == 1 else 'win'}"


OUTCOMES = (Scored, Placed, WinnerNamed, TeamJoined, Started, Finished)


def _write(sheet: Sheet, seat: int, **cells: Any) -> Sheet:
    return replace(sheet, rows={**sheet.rows, seat: replace(sheet.rows[seat], **cells)})


def evolve(sheet: Sheet, outcome: Outcome) -> Sheet:
    match outcome:
        case Scored():
            return _write(sheet, outcome.seat, score=outcome.score)
        case Placed():
            return _write(sheet, outcome.seat, place=outcome.place)
        case WinnerNamed():
            return _write(sheet, outcome.seat, won=True)
        case TeamJoined():
            return _write(sheet, outcome.seat, team=outcome.team)
        case Started():
            return replace(sheet, first=outcome.seat)
        case Finished():
            rows = {
                seat: replace(row, won=seat in outcome.winners, place=outcome.places.get(seat))
                for seat, row in sheet.rows.items()
            }
            return replace(sheet, rows=rows, finished=True, decided=outcome.decided)
    return sheet
