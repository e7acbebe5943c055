"""Koguya: vine rolls, distress and tasks."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from campaign_ledger.domain.games.koguya.outcomes.pieces import DistressChanged
from campaign_ledger.domain.games.koguya.outcomes.vines import VinesRolled
from campaign_ledger.domain.record import Record
from campaign_ledger.projections.statistics.measures import Measure, Tally, outcomes

PULLS = Measure(
    "koguya-pulls",
    "Vine rolls",
    "Of a player's vine rolls, those whose dice gave this total, before any card changed it.",
    "rate",
    ("Total",),
)
DISTRESS = Measure(
    "koguya-distress",
    "Distress",
    "The distress that a player gained. What was later relieved still counts.",
    "count",
    ("Cause",),
)
TASKS = Measure(
    "koguya-tasks",
    "Tasks",
    "Of the plays of a task, those that the table won.",
    "rate",
    ("Task",),
)
MEASURES = (PULLS, DISTRESS, TASKS)

_TOTALS = range(2, 7)


def tally(record: Record) -> Iterator[Tally]:
    rolls: dict[int, Counter[int]] = defaultdict(Counter)
    for outcome in outcomes(record):
        match outcome:
            case VinesRolled():
                rolls[outcome.seat][sum(outcome.dice)] += 1
            case DistressChanged() if outcome.change > 0:
                yield Tally(DISTRESS, outcome.seat, (outcome.cause,), outcome.change)
    for seat, totals in rolls.items():
        for total in _TOTALS:
            yield Tally(PULLS, seat, (str(total),), totals[total], totals.total())
    for play in record.referee.plays(record.table):
        if play.decided:
            won = any(placing.won for placing in play.placings)
            yield Tally(TASKS, None, (record.table.game.task or "No task named",), int(won))
