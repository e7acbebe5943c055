"""Adding up a game's tallies over the chosen plays."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.roster import Roster
from campaign_ledger.projections.statistics.measures import Measure
from campaign_ledger.projections.statistics.rates import Rate
from campaign_ledger.projections.views.plays import Sitting
from campaign_ledger.projections.views.tallies import Stored


@dataclass
class Sum:
    player: str | None
    other: str | None
    labels: tuple[str, ...]
    amount: int = 0
    of: int = 0
    expected: float | None = None
    records: list[str] = field(default_factory=list)

    def add(self, record: str, tally: Stored) -> None:
        self.amount += tally.amount
        self.of += tally.of
        if tally.expected is not None:
            self.expected = (self.expected or 0) + tally.expected
        if not self.records or self.records[-1] != record:
            self.records.append(record)

    def rate(self) -> Rate:
        return Rate(self.amount, self.of, self.expected, self.records)


class Sums(NamedTuple):
    totals: list[Sum]
    """Of everybody, guests too."""
    players: list[Sum]


def add_up(
    measure: Measure,
    tallies: Iterable[tuple[str, list[Stored]]],
    plays: Sequence[Sitting],
    roster: Roster,
) -> Sums:
    chosen = {(play.record, play.number) for play in plays}
    sums: dict[tuple[str | None, str | None, tuple[str, ...]], Sum] = {}
    spellings: dict[tuple[str, ...], tuple[str, ...]] = {}

    @cache
    def spelt(labels: tuple[str, ...]) -> tuple[str, ...]:
        return spellings.setdefault(tuple(map(fold, labels)), labels)

    @cache
    def player(occupant: str | None) -> str | None:
        person = roster.person(occupant or "")
        return person.id if person else None

    def add(record: str, tally: Stored, who: str | None, other: str | None) -> None:
        if (key := (who, other, spelt(tally.labels))) not in sums:
            sums[key] = Sum(*key)
        sums[key].add(record, tally)

    for record, own in tallies:
        for tally in own:
            if (record, tally.play) in chosen:
                add(record, tally, None, None)
                who, other = player(tally.occupant), player(tally.other)
                if who and (other or not tally.other):
                    add(record, tally, who, other)

    def order(line: Sum) -> tuple[object, ...]:
        names = (fold(roster.name(who or "")) for who in (line.player, line.other))
        return *names, *(_label_order(measure, label) for label in line.labels)

    lines = sorted(sums.values(), key=order)
    return Sums([line for line in lines if not line.player], [ln for ln in lines if ln.player])


def _label_order(measure: Measure, label: str) -> tuple[int, str]:
    known = measure.order.index(label) if label in measure.order else len(measure.order)
    return known, re.sub(r"\d+", lambda number: number[0].zfill(9), fold(label))
