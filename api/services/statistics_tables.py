"""The figures as plain tables, for a terminal or a spreadsheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from campaign_ledger.api.services.statistics import Figures
from campaign_ledger.domain.contract import suggest
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.exporters.csv import write_csv
from campaign_ledger.projections.statistics import activity, seats
from campaign_ledger.projections.statistics.head_to_head import rivalries
from campaign_ledger.projections.statistics.measures import Measure, measures
from campaign_ledger.projections.statistics.rates import Rate
from campaign_ledger.projections.statistics.scores import scores_of
from campaign_ledger.projections.statistics.selection import records_of
from campaign_ledger.projections.views.disputes import dispute_figures
from campaign_ledger.projections.views.records import RecordFilter

Value = str | int | float | bool | date | None


class Row(NamedTuple):
    cells: Sequence[Value]
    records: Sequence[str]


class Table(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Iterable[Row]

    def csv(self) -> bytes:
        return write_csv(self.header, map(plain, self.rows))


def plain(row: Row) -> list[str | int | float | bool | None]:
    """Dates as text, and figures to four decimals, with no `.0`."""
    return [
        str(cell) if isinstance(cell, date) else _short(cell) if isinstance(cell, float) else cell
        for cell in row.cells
    ]


def _short(number: float) -> int | float:
    rounded = round(number, 4)
    return int(rounded) if rounded.is_integer() else rounded


RATE = ("Of", "Rate", "Low", "High", "Chance")


def _rate(rate: Rate) -> tuple[Value, ...]:
    return rate.of, rate.value, *rate.interval, rate.chance


def _name(figures: Figures, player: str | None) -> str:
    return figures.history.roster.name(player or "Guest")


def _players(figures: Figures) -> Iterator[Row]:
    for career in figures.careers:
        rate, streak = career.win_rate(), career.longest_streak(won=True)
        cells = (
            *(_name(figures, career.player), len(career.plays), career.wins),
            *(rate.hits, *_rate(rate), len(streak.plays) if streak else 0),
            *(activity.h_index(career.plays), career.campaigns().hits),
        )
        yield Row(cells, records_of(career.plays))


def _games(figures: Figures) -> Iterator[Row]:
    for name, plays in activity.by_game(figures.plays).items():
        beaten = activity.beaten(plays)
        cells = name, len(plays), *activity.days(plays), beaten.of, beaten.hits
        yield Row(cells, records_of(plays))


def _plays(figures: Figures) -> Iterator[Row]:
    for play in figures.plays:
        players = ", ".join(_name(figures, seat.player) for seat in play.seats)
        winners = ", ".join(_name(figures, seat.player) for seat in play.seats if seat.won)
        yield Row((play.day, play.game, play.mode, players, winners, play.record), [play.record])


def _scores(figures: Figures) -> Iterator[Row]:
    for name, plays in activity.by_game(figures.plays).items():
        for scores in scores_of(seats.all_seats(plays)):
            [(play, best)], [(_, worst)] = scores.best(1), scores.worst(1)
            cells = (
                *(name, scores.mode, len(scores.seated), scores.mean(), scores.winning_mean()),
                *(best.score, _name(figures, best.player), play.day, worst.score),
            )
            yield Row(cells, [play.record for play, _ in scores.seated])


def _places(figures: Figures) -> Iterator[Row]:
    for career in figures.careers:
        for place, plays in career.places().items():
            yield Row((_name(figures, career.player), place, len(plays)), records_of(plays))


def _ratings(figures: Figures) -> Iterator[Row]:
    for player, steps in figures.ratings.items():
        now = steps[-1]
        cells = figures.ranks[player], _name(figures, player), now.value, now.mu, now.sigma
        yield Row((*cells, len(steps)), [step.play.record for step in steps])


def _rating_history(figures: Figures) -> Iterator[Row]:
    for player, steps in figures.ratings.items():
        if figures.selection.player in (None, player):
            for step in steps:
                cells = _name(figures, player), step.play.day, step.play.game
                yield Row((*cells, step.value, step.mu, step.sigma), [step.play.record])


def _head_to_head(figures: Figures) -> Iterator[Row]:
    for career in figures.careers:
        if figures.selection.player in (None, career.player):
            for rivalry in rivalries(career, figures.history.roster):
                names = _name(figures, career.player), _name(figures, rivalry.opponent)
                cells = *names, *map(rivalry.times, (1, -1, 0)), *_rate(rivalry.rate())
                yield Row(cells, [record for record, _ in rivalry.meetings])


def _seats(figures: Figures) -> Iterator[Row]:
    for position, rate in seats.by_position(seats.all_seats(figures.plays)).items():
        yield Row((*position, rate.hits, *_rate(rate)), rate.records)


def _timeline(figures: Figures) -> Iterator[Row]:
    for start, plays in activity.timeline(figures.plays, "month").items():
        yield Row((str(start)[:7], len(plays)), records_of(plays))


def _league(figures: Figures) -> Iterator[Row]:
    for line in figures.league():
        player, plays = _name(figures, line.career.player), line.career.plays
        yield Row((line.rank, player, line.points, len(plays), line.firsts), records_of(plays))


def _disputes(figures: Figures) -> Iterator[Row]:
    desk = figures.desk
    found = dispute_figures(desk.views(), desk.group, RecordFilter(figures.disputable()))
    for figure, tallies in (
        ("disputes", found.statuses),
        ("rule disputed", found.disputed),
        ("rule waived", found.waived),
        ("rulings", found.decisions),
        ("rulings overturned", found.overturned),
    ):
        yield from (Row((figure, tally.name, tally.times), tally.records) for tally in tallies)


_RATING = ("Rating", "Mu", "Sigma")
_GENERAL: dict[str, tuple[Callable[[Figures], Iterator[Row]], Sequence[str]]] = {
    "players": (
        _players,
        ("Player", "Plays", "Wins", "Contests won", *RATE, "Streak", "H-index", "Campaigns won"),
    ),
    "games": (_games, ("Game", "Plays", "First", "Last", "Co-op and solo", "Beaten")),
    "plays": (_plays, ("Date", "Game", "Mode", "Players", "Winners", "Record")),
    "scores": (
        _scores,
        ("Game", "Mode", "Scores", "Mean", "Winning mean", "Best", "By", "On", "Worst"),
    ),
    "places": (_places, ("Player", "Place", "Plays")),
    "ratings": (_ratings, ("Rank", "Player", *_RATING, "Plays")),
    "rating-history": (_rating_history, ("Player", "Date", "Game", *_RATING)),
    "head-to-head": (_head_to_head, ("Player", "Opponent", "Ahead", "Behind", "Level", *RATE)),
    "seats": (_seats, ("Players", "Position", "Wins", *RATE)),
    "timeline": (_timeline, ("Month", "Plays")),
    "league": (_league, ("Rank", "Player", "Points", "Plays", "Firsts")),
    "disputes": (_disputes, ("Figure", "Which", "Count")),
}
_MEASURED = {"count": ("Count",), "rate": ("Hits", *RATE), "mean": ("Sum", "Of", "Mean")}


def _measure(figures: Figures, measure: Measure) -> Table:
    sums = figures.sums(measure)
    pairs = any(line.other for line in sums.players)
    rows = []
    for line in (*sums.totals, *sums.players):
        who = [_name(figures, line.player) if line.player else "(everybody)"]
        who += [_name(figures, line.other) if line.other else ""] * pairs
        cells: list[Value] = [*who, *line.labels, line.amount]
        if measure.kind == "rate":
            cells += _rate(line.rate())
        elif measure.kind == "mean":
            cells += line.of, line.amount / line.of
        rows.append(Row(cells, line.records))
    header = "Player", *["With"] * pairs, *measure.headings, *_MEASURED[measure.kind]
    return Table(measure.title, header, rows)


def table_names() -> list[str]:
    return [*_GENERAL, *measures()]


def table(figures: Figures, name: str) -> Table:
    if name in measures():
        return _measure(figures, measures()[name])
    if name not in _GENERAL:
        raise LedgerError(f"There is no table `{name[:60]}`{suggest(name[:60], table_names())}")
    rows, header = _GENERAL[name]
    return Table(name.replace("-", " ").capitalize(), header, rows(figures))
