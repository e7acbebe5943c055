"""An ordinary group's statistics when the other groups hold ten times as much."""

from collections.abc import Iterator
from itertools import cycle

from benchmarks.bulk import Installation, large_and_small
from benchmarks.ratios import Ratio, in_turns
from benchmarks.stage import Stage, desk_of, serving, token_of

STATISTICS = """{ statistics { plays players { wins winRate { value } rating { value } }
    measures { key lines { amount of } } } }"""


def _requests(stage: Stage, place: Installation, address: str, groups: int) -> Iterator[float]:
    tokens = [token_of(desk_of(place.ledger, group)) for group in place.ordinary[:groups]]
    for token in cycle(tokens):
        seconds, data = stage.driver.ask(address, token, STATISTICS)
        assert data["statistics"]["plays"]
        yield seconds


def run(stage: Stage) -> Iterator[Ratio]:
    with (
        large_and_small(stage) as (large, small),
        serving(large.ledger) as one,
        serving(small.ledger) as other,
    ):
        groups = len(small.ordinary)
        sides = _requests(stage, large, one, groups), _requests(stage, small, other, groups)
        for label, rounds in (("cold: a group's first", groups - 1), ("warm", 5 * groups)):
            pairs = in_turns(rounds, *(side.__next__ for side in sides))
            yield Ratio(label, pairs, "ms", at_most=1.3)
