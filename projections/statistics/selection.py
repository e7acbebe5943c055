"""Choosing the plays that figures are about."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from campaign_ledger.domain.contract import Mode, fold
from campaign_ledger.domain.seasons import Season
from campaign_ledger.projections.statistics.history import History
from campaign_ledger.projections.views.plays import Sitting

T = TypeVar("T")
K = TypeVar("K")


@dataclass(frozen=True)
class Selection:
    """All that is given must hold."""

    game: str | None = None
    ruleset: str | None = None
    campaign: str | None = None
    season: Season | None = None
    player: str | None = None
    player_count: int | None = None
    mode: Mode | None = None
    since: date | None = None
    until: date | None = None

    def of(self, history: History) -> Sequence[Sitting]:
        plays = history.plays
        if self.season is not None:
            plays = _in_season(history, self.season)
        if self.game is not None:
            game = fold(history.titles.game(self.game))
            names = {name for name in {play.game for play in plays} if fold(name) == game}
            plays = [play for play in plays if play.game in names]
        if self.ruleset is not None:
            plays = [play for play in plays if play.ruleset == self.ruleset]
        if self.campaign is not None:
            plays = [play for play in plays if play.record == self.campaign]
        if self.player_count is not None:
            plays = [play for play in plays if len(play.seats) == self.player_count]
        if self.mode is not None:
            plays = [play for play in plays if play.mode == self.mode]
        if self.since or self.until:
            since, until = self.since or date.min, self.until or date.max
            plays = [play for play in plays if play.day and since <= play.day <= until]
        if self.player is not None:
            plays = [play for play in plays if self.player in [s.player for s in play.seats]]
        return plays


def _in_season(history: History, season: Season) -> list[Sitting]:
    terms = season.terms
    rule = Selection(game=terms.game, since=terms.since, until=terms.until)
    ruled_in = set() if rule == Selection() else set(map(id, rule.of(history)))
    return [
        play
        for play in history.plays
        if play.record in season.added
        or (id(play) in ruled_in and play.record not in season.removed)
    ]


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def records_of(plays: Iterable[Sitting]) -> list[str]:
    return [play.record for play in plays]
