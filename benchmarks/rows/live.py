"""A move reaching 200 subscribers, against reaching one: 95th percentiles."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from statistics import quantiles

from benchmarks.games import Game, tigris
from benchmarks.ratios import Ratio, in_turns
from benchmarks.stage import Stage, new_desk, serving, token_of

SUBSCRIBERS = 200


def _p95(delays: Iterator[float]) -> float:
    return quantiles(delays, n=20, method="inclusive")[-1]


def run(stage: Stage) -> Iterator[Ratio]:
    game = Game(tigris(0).header, tigris(0).lines[: stage.scaled(1000, 2)])
    with stage.ledger() as ledger, serving(ledger) as address:
        desk = new_desk(ledger)
        tokens = [token_of(desk) for _ in range(SUBSCRIBERS)]

        def delays(subscribers: list[str]) -> list[list[float]]:
            """By move, then by subscriber."""
            found: list[list[float]] = stage.driver.call(
                "broadcast", address=address, subscribers=subscribers, **game.opened(desk)
            )
            desk.views()
            return found

        rounds = in_turns(stage.scaled(5), partial(delays, tokens), partial(delays, tokens[:1]))
    each = [(_p95(chain(*many)), _p95(chain(*one))) for many, one in rounds]
    yield Ratio("until a subscriber has it", each, "ms", at_most=5)
    last = [(_p95(map(max, many)), _p95(chain(*one))) for many, one in rounds]
    yield Ratio("until the last one has it", last, "ms", at_most=5)
