"""Events a second in `rebuild`, against the same projections at one event a transaction."""

from collections.abc import Iterator

from benchmarks.bulk import GROUP_EVENTS, fill_group
from benchmarks.ratios import Ratio, in_turns, timed
from benchmarks.stage import Stage
from campaign_ledger.projections.rebuilding import rebuild


def run(stage: Stage) -> Iterator[Ratio]:
    events = stage.scaled(GROUP_EVENTS, 50)
    with stage.ledger() as ledger:
        fill_group(ledger, events)
        pairs = in_turns(
            stage.scaled(3),
            lambda: events / timed(lambda: rebuild(ledger.database)),
            lambda: events / timed(lambda: rebuild(ledger.database, batch=1)),
        )
    yield Ratio(f"{events:,} events", pairs, "/s", at_least=5)
