"""Scores and records, which are only ever compared within one game and one way of playing it."""

import heapq
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from campaign_ledger.domain.contract import Mode
from campaign_ledger.projections.statistics.rates import Seated
from campaign_ledger.projections.statistics.selection import grouped


def _score(seated: Seated) -> float:
    return seated[1].score or 0


class Scores(NamedTuple):
    mode: Mode
    lowest_wins: bool
    seated: list[Seated]

    def mean(self) -> float:
        return fmean(map(_score, self.seated))

    def winning_mean(self) -> float | None:
        winning = [_score(seated) for seated in self.seated if seated[1].won]
        return fmean(winning) if winning else None

    def best(self, count: int) -> list[Seated]:
        """Of equal scores, the earlier comes first."""
        pick = heapq.nsmallest if self.lowest_wins else heapq.nlargest
        return pick(count, self.seated, key=_score)

    def worst(self, count: int) -> list[Seated]:
        return self._replace(lowest_wins=not self.lowest_wins).best(count)


def scores_of(seated: Iterable[Seated]) -> list[Scores]:
    """Of seats in one game. The largest sample first."""
    scored = (one for one in seated if one[1].score is not None)
    groups = grouped(scored, lambda one: (one[0].mode, one[0].lowest_wins))
    return sorted((Scores(*way, own) for way, own in groups.items()), key=lambda s: -len(s.seated))
