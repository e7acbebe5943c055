"""Requests with 1,000,000 events, against 100,000. The asking group is ten times as large too."""

from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.bulk import Installation, large_and_small
from benchmarks.games import tigris
from benchmarks.ratios import Ratio, in_turns
from benchmarks.rows.replay import REPLAY
from benchmarks.stage import Stage, desk_of, serving, token_of
from campaign_ledger.projections.views.records import RecordFilter, list_records

_ITEMS = """cursor items { id ruleset game title date status revision struck
    players { name } winners { name } awaited { id name } }"""


class _Side:
    """Each method makes requests, and yields their times."""

    def __init__(self, stage: Stage, place: Installation, address: str, games: int) -> None:
        self._driver, self._address = stage.driver, address
        self._desk = desk_of(place.ledger, place.big)
        self._ask = partial(stage.driver.ask, address, token_of(self._desk))
        wanted = RecordFilter(ruleset="tigris", status="finished")
        found = list_records(self._desk.views(), place.big, wanted, 1_000_000)
        # The oldest, which are the same games on both sides.
        self._games = [row.id for row in found[::-1][:games]]

    def replays(self, warm: bool = False) -> Iterator[float]:
        for record in self._games:
            if warm:
                self._ask(REPLAY, id=record)
            yield self._ask(REPLAY, id=record).seconds

    def pages(self, more: str = "") -> Iterator[float]:
        while True:
            yield self._ask(f"{{ records {{ {more} {_ITEMS} }} }}").seconds

    def moves(self) -> Iterator[float]:
        while True:
            game = tigris(0).opened(self._desk)
            for index, line in enumerate(game.pop("lines")):
                yield self._driver.call(
                    "act", address=self._address, line=line, index=index, **game
                )


def run(stage: Stage) -> Iterator[Ratio]:
    games, rounds = stage.scaled(100), stage.scaled(400)
    measures: list[tuple[str, Callable[[_Side], Iterator[float]], int]] = [
        ("replay, cold", _Side.replays, games),
        ("replay, warm", partial(_Side.replays, warm=True), games),
        ("first page of records", _Side.pages, rounds),
        ("the same with their total", partial(_Side.pages, more="total"), rounds),
        ("act", _Side.moves, rounds),
    ]
    with (
        large_and_small(stage) as (large, small),
        serving(large.ledger) as one,
        serving(small.ledger) as other,
    ):
        sides = _Side(stage, large, one, games + 1), _Side(stage, small, other, games + 1)
        for label, requests, count in measures:
            pairs = in_turns(count, *(requests(side).__next__ for side in sides))
            yield Ratio(label, pairs, "ms", at_most=1.3)
