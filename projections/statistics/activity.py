"""What was played, and when."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Literal

from campaign_ledger.domain.contract import fold
from campaign_ledger.projections.statistics.rates import Rate
from campaign_ledger.projections.statistics.selection import grouped, records_of
from campaign_ledger.projections.views.plays import Sitting

Period = Literal["day", "week", "month", "year"]


def by_game(plays: Iterable[Sitting]) -> dict[str, list[Sitting]]:
    """The most played first, then by name."""
    games = grouped(plays, lambda play: play.game)
    return dict(sorted(games.items(), key=lambda game: (-len(game[1]), fold(game[0]))))


def h_index(plays: Iterable[Sitting]) -> int:
    counts = sorted(Counter(play.game for play in plays).values(), reverse=True)
    return sum(count >= rank for rank, count in enumerate(counts, 1))


def days(plays: Sequence[Sitting]) -> tuple[date | None, date | None]:
    """The first and the last. Undated plays come before all others."""
    return next((play.day for play in plays if play.day), None), plays[-1].day if plays else None


def _start(day: date, period: Period) -> date:
    if period == "week":
        return day - timedelta(day.weekday())
    return {"day": day, "month": day.replace(day=1), "year": date(day.year, 1, 1)}[period]


def timeline(plays: Iterable[Sitting], period: Period) -> dict[date, list[Sitting]]:
    """By the first day of each period that has a play."""
    periods: dict[date, list[Sitting]] = {}
    for day, own in grouped(plays, lambda play: play.day).items():
        if day:
            periods.setdefault(_start(day, period), []).extend(own)
    return periods


def beaten(plays: Iterable[Sitting]) -> Rate:
    """How often the table beat the game, in co-op and solo plays."""
    tried = [play for play in plays if play.decided and play.mode in ("co-op", "solo")]
    wins = sum(any(seat.won for seat in play.seats) for play in tried)
    return Rate(wins, len(tried), None, records_of(tried))
