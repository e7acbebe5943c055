"""A leaderboard with win rates and ratings over 10,000 plays."""

from collections.abc import Iterator
from functools import partial
from statistics import median
from time import perf_counter

from benchmarks.ratios import Ratio, in_turns
from benchmarks.rows.imports import backup
from benchmarks.stage import Stage, new_desk
from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.imports import Choices, import_batches, read_batch
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.api.services.recording import open_record
from campaign_ledger.infra.importers import Options

QUERY = "{ statistics { plays players { wins winRate { value } rating { value } } } }"
NEW_PLAY = """game: result
name: Game 1
date: 9000-01-01
players: Player 1, Player 2
Player 1 win
table finish"""


def _leaderboard(desk: Desk, plays: int) -> float:
    desk.views()
    start = perf_counter()
    answer = schema().execute_sync(QUERY, context_value=desk)
    seconds = perf_counter() - start
    assert answer.data and answer.data["statistics"]["plays"] == plays, answer.errors
    return seconds


def _measure(ledger: Ledger, plays: int) -> tuple[float, float]:
    """The seconds that a process's first answer takes, and one after a new play."""
    desk = new_desk(ledger)
    import_batches(desk, [read_batch("file", backup(plays).encode(), Options())], Choices())
    first, later = _leaderboard(desk, plays), []
    for added in range(1, 6):
        open_record(desk, NEW_PLAY)
        later.append(_leaderboard(desk, plays + added))
    return first, median(later)


def run(stage: Stage) -> Iterator[Ratio]:
    few = stage.scaled(1000)
    with stage.ledger() as ledger:
        sides = (partial(_measure, ledger, plays) for plays in (10 * few, few))
        rounds = in_turns(stage.scaled(3), *sides)
    growth = [(large[0], small[0]) for large, small in rounds]
    yield Ratio("cold, against 1,000 plays", growth, "ms", at_most=15)
    update = [(later, first) for (first, later), _ in rounds]
    yield Ratio("after a new play, against cold", update, "ms", at_most=0.25)
