"""Statistics grow with a group no faster than its plays, and a new play does not start them over.

Each time is a leaderboard with win rates and ratings, through GraphQL. Run
`python -m benchmarks.figures [PLAYS]`; it exits with 1 on a miss.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4

from benchmarks.imports import backup
from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.imports import Choices, import_batches, read_batch
from campaign_ledger.api.services.ledger import Ledger, open_ledger
from campaign_ledger.api.services.recording import open_record
from campaign_ledger.infra.access.groups import create_group
from campaign_ledger.infra.access.tokens import first_owner
from campaign_ledger.infra.importers import Options

GROWTH_TARGET = 15
UPDATE_TARGET = 0.25
ROUNDS = 3
QUERY = "{ statistics { plays players { wins winRate { value } rating { value } } } }"
NEW_PLAY = """game: result
name: Game 1
date: 9000-01-01
players: Player 1, Player 2
Player 1 win
table finish"""


def leaderboard(desk: Desk, plays: int) -> float:
    desk.views()
    start = perf_counter()
    answer = schema().execute_sync(QUERY, context_value=desk)
    seconds = perf_counter() - start
    assert answer.data and answer.data["statistics"]["plays"] == plays, answer.errors
    return seconds


def measure(ledger: Ledger, plays: int) -> tuple[float, float]:
    """The seconds that a process's first answer takes, and one after a new play."""
    database = ledger.database
    desk = Desk(ledger, first_owner(database, create_group(database, str(uuid4())).id))
    import_batches(desk, [read_batch("file", backup(plays).encode(), Options())], Choices())
    first, later = leaderboard(desk, plays), []
    for added in range(1, 6):
        open_record(desk, NEW_PLAY)
        later.append(leaderboard(desk, plays + added))
    return first, median(later)


def main(few: int = 1000) -> int:
    with TemporaryDirectory() as folder, open_ledger(Path(folder)) as ledger:
        measure(ledger, 50)
        rounds = [{n: measure(ledger, n) for n in (few, 10 * few)} for _ in range(ROUNDS)]
    times = {n: [median(one[n][step] for one in rounds) for step in (0, 1)] for n in rounds[0]}
    for plays, (first, later) in times.items():
        print(f"{plays:,} plays: first {first:.3f} s, after a new play {later:.3f} s")
    (small, _), (large, later) = times.values()
    growth, update = large / small, later / large
    met = growth <= GROWTH_TARGET and update <= UPDATE_TARGET
    print(
        f"growth {growth:.1f}, target {GROWTH_TARGET}; "
        f"update {update:.2f}, target {UPDATE_TARGET}: {'met' if met else 'MISSED'}"
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
