"""Importing ten times the plays may take at most twelve times as long.

Each time runs from the file's bytes to projections that hold every play, in a new group of a real
Postgres. Run `python -m benchmarks.imports [PLAYS]`; it exits with 1 on a miss.
"""

import json
import random
import sys
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.imports import Choices, import_batches, read_batch
from campaign_ledger.api.services.ledger import Ledger, open_ledger
from campaign_ledger.infra.access.groups import create_group
from campaign_ledger.infra.access.tokens import first_owner
from campaign_ledger.infra.importers import Options

TARGET = 12
ROUNDS = 3
PLAYERS, GAMES = 40, 100


def made_up_plays(count: int) -> Iterator[tuple[str, int, dict[int, int]]]:
    """Each as its day, its game, and its scores by player."""
    chance = random.Random(count)
    for number in range(count):
        table = chance.sample(range(PLAYERS), chance.randint(2, 5))
        day = date(2015, 1, 1) + timedelta(number // 3)
        yield day.isoformat(), chance.randrange(GAMES), {n: chance.randrange(100) for n in table}


def backup(count: int) -> str:
    plays = [
        {
            "uuid": str(uuid4()),
            "playDate": f"{day} 20:00:00",
            "gameRefId": game,
            "playerScores": [
                {"playerRefId": n, "score": str(score), "winner": score == max(scores.values())}
                for n, score in scores.items()
            ],
        }
        for day, game, scores in made_up_plays(count)
    ]
    players = [{"id": n, "uuid": str(uuid4()), "name": f"Player {n}"} for n in range(PLAYERS)]
    games = [{"id": n, "name": f"Game {n}"} for n in range(GAMES)]
    return json.dumps({"players": players, "games": games, "plays": plays})


def sheet(count: int) -> str:
    rows = (
        f"{number},{day},Game {game},Player {n},{score}\n"
        for number, (day, game, scores) in enumerate(made_up_plays(count))
        for n, score in scores.items()
    )
    return "Play,Date,Game,Player,Score\n" + "".join(rows)


def measure(ledger: Ledger, write: Callable[[int], str], count: int) -> list[float]:
    """The seconds that the first import takes, and those of importing the same file again."""
    data, database = write(count).encode(), ledger.database
    desk = Desk(ledger, first_owner(database, create_group(database, str(uuid4())).id))
    seconds = []
    for outcome in ("added", "unchanged"):
        start = perf_counter()
        report = import_batches(desk, [read_batch("file", data, Options())], Choices())
        desk.views()
        seconds.append(perf_counter() - start)
        assert report.totals[outcome] == count
    return seconds


def one_round(ledger: Ledger, write: Callable[[int], str], few: int) -> list[list[float]]:
    """Ten small imports around one large one, so that both sizes meet the same machine."""
    small = [measure(ledger, write, few) for _ in range(5)]
    large = measure(ledger, write, 10 * few)
    small += [measure(ledger, write, few) for _ in range(5)]
    return [[mean(step) for step in zip(*small, strict=True)], large]


def main(few: int = 500) -> int:
    ratios = []
    with TemporaryDirectory() as folder, open_ledger(Path(folder)) as ledger:
        for write in (backup, sheet):
            measure(ledger, write, 50)
            rounds = [one_round(ledger, write, few) for _ in range(ROUNDS)]
            for step, label in enumerate(("first", "again")):
                small, large = (median(pair[size][step] for pair in rounds) for size in (0, 1))
                ratios.append(large / small)
                print(
                    f"{write.__name__}, {label}: {few:,} plays {small:.2f} s, "
                    f"{10 * few:,} plays {large:.2f} s, ratio {ratios[-1]:.1f}"
                )
    met = max(ratios) <= TARGET
    print(f"worst ratio {max(ratios):.1f}, target {TARGET}: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
