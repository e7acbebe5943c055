"""Finished plays as they leave the ledger, and their table of results."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.domain.contract import Play
from campaign_ledger.infra.exporters.csv import Cell, write_csv

_HEADER = (
    *("play id", "date", "game", "mode", "player", "team", "score", "place", "won", "started"),
    *("lowest wins", "ignored"),
)


class Sitter(NamedTuple):
    name: str
    id: str | None
    """The player's id; None for a guest."""


class Result(NamedTuple):
    id: str
    """A UUID that is the same in every export."""
    game: str
    date: str | None
    play: Play
    sitters: Sequence[Sitter]
    """By seat."""


def play_id(record: str, number: int) -> str:
    """The record's own id for its first play. A campaign's later ones count on from it."""
    return f"{record_part(record)}{(int(record[-2:], 16) + number) % 256:02x}"


def record_part(id: str) -> str:
    """What the ids of all the plays of one record have in common."""
    return id[:-2]


def write_results(results: Iterable[Result]) -> bytes:
    """A row for each player of each play, which `import` reads back."""
    return write_csv(_HEADER, (row for result in results for row in _rows(result)))


def _rows(result: Result) -> Iterator[Sequence[Cell]]:
    play = result.play
    seats: list[Sequence[Cell]] = [
        (
            *(result.sitters[placing.seat].name, placing.team, placing.score, placing.place),
            placing.won if play.decided else None,
            None if placing.order is None else placing.order == 1,
        )
        for placing in play.placings
    ]
    for seat in seats or [(None,) * 6]:
        yield result.id, result.date, result.game, play.mode, *seat, play.lowest_wins, play.ignored
