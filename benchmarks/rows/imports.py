"""Importing 5,000 plays, against 500: from a file's bytes to projections that hold them."""

import json
import random
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from statistics import mean
from time import perf_counter
from uuid import uuid4

from benchmarks.ratios import Ratio
from benchmarks.stage import Stage, new_desk
from campaign_ledger.api.services.imports import Choices, import_batches, read_batch
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.infra.importers import Options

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


def _measure(ledger: Ledger, write: Callable[[int], str], count: int) -> list[float]:
    """The seconds that the first import takes, and those of importing the same file again."""
    data, desk, seconds = write(count).encode(), new_desk(ledger), []
    for outcome in ("added", "unchanged"):
        start = perf_counter()
        report = import_batches(desk, [read_batch("file", data, Options())], Choices())
        desk.views()
        seconds.append(perf_counter() - start)
        assert report.totals[outcome] == count
    return seconds


def _round(ledger: Ledger, write: Callable[[int], str], few: int) -> list[tuple[float, float]]:
    """Ten small imports around one large one, so that both sizes meet the same machine."""
    small = [_measure(ledger, write, few) for _ in range(5)]
    large = _measure(ledger, write, 10 * few)
    small += [_measure(ledger, write, few) for _ in range(5)]
    return list(zip(large, map(mean, zip(*small, strict=True)), strict=True))


def run(stage: Stage) -> Iterator[Ratio]:
    few = stage.scaled(500)
    with stage.ledger() as ledger:
        for kind, write in (("a BG Stats backup", backup), ("a sheet", sheet)):
            _measure(ledger, write, few)
            rounds = [_round(ledger, write, few) for _ in range(stage.scaled(3))]
            for step, label in enumerate((kind, f"{kind}, again")):
                yield Ratio(label, [pairs[step] for pairs in rounds], "s", at_most=12)
