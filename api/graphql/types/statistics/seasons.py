"""Seasons and their league tables."""

import datetime
from typing import Annotated

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.answers import Refusal
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.graphql.types.statistics.basics import Figure, at_most
from campaign_ledger.api.graphql.types.statistics.overview import Statistics, statistics_from
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.statistics import Figures
from campaign_ledger.domain import seasons
from campaign_ledger.domain.events.seasons import Terms
from campaign_ledger.projections.statistics.league import Line
from campaign_ledger.projections.statistics.selection import Selection


@strawberry.input(
    description="A season's terms. Plays that fit all of `since`, `until` and `game` that are "
    "given belong to it; with none of them, it holds only the records that are added."
)
class SeasonInput:
    name: str = about("Unique in the group.")
    points: list[float] | None = about("By place, from first. Default: 3, 2, 1.", default=None)
    attendance: float = about("Points for every play, whatever its outcome.", default=0)
    best: int | None = about("Only so many of each player's results count.", default=None)
    since: datetime.date | None = about("The first day.", default=None)
    until: datetime.date | None = about("The last day.", default=None)
    game: str | None = about("A game's name.", default=None)

    def terms(self) -> Terms:
        points = seasons.DEFAULT_POINTS if self.points is None else tuple(self.points)
        return Terms(
            self.name, points, self.attendance, self.best, self.since, self.until, self.game
        )


@strawberry.type(description="What one play gave a player in a season.")
class LeagueResult:
    record_id: strawberry.ID = about("The play's record.")
    date: datetime.date | None = about("Its day.")
    game: str = about("Its game.")
    place: int | None = about("Null where it is unknown, and in co-op and solo plays.")
    points: float = about("For the place and for attending.")
    counted: bool = about("False if it is not among the player's `best`.")


@strawberry.type(description="A player's line in a league table.")
class LeagueLine(Figure):
    line: strawberry.Private[Line]
    rank: int = about("By points, then by first places; shared if both are equal.")
    player: Player = about("Never a guest.")
    points: float = about("The sum of the results that count.")
    plays: int = about("The player's plays in the season.")
    firsts: int = about("Wins in competitive and team plays.")

    @field
    def results(self, last: int = 500) -> list[LeagueResult]:
        """The last so many, the oldest first."""
        return [
            LeagueResult(
                record_id=strawberry.ID(result.play.record),
                date=result.play.day,
                game=result.play.game,
                place=result.place,
                points=result.points,
                counted=result.counted,
            )
            for result in reversed(at_most(reversed(self.line.results), last))
        ]


@strawberry.type(description="A named set of records, with a points scheme and a league table.")
class Season:
    figures: strawberry.Private[Figures]
    id: strawberry.ID = about("Permanent.")
    name: str = about("Unique in the group.")
    points: list[float] = about("By place, from first.")
    attendance: float = about("Points for every play, whatever its outcome.")
    best: int | None = about("Only so many of each player's results count.")
    since: datetime.date | None = about("The first day.")
    until: datetime.date | None = about("The last day.")
    game: str | None = about("The one game whose plays belong to it by themselves.")
    added: list[strawberry.ID] = about("Records that belong to it, whatever their day and game.")
    removed: list[strawberry.ID] = about("Records that stay out, whatever their day and game.")

    @field
    def table(self) -> list[LeagueLine]:
        """The league table, as ruled."""
        return [
            LeagueLine(
                sources=line.career.plays,
                line=line,
                rank=line.rank,
                player=player_of(self.figures.history.roster, line.career.player),
                points=line.points,
                plays=len(line.results),
                firsts=line.firsts,
            )
            for line in self.figures.league()
        ]

    @field
    def statistics(self) -> Statistics:
        """The figures of its plays."""
        return statistics_from(self.figures)


def season_of(desk: Desk, season: seasons.Season) -> Season:
    terms = season.terms
    return Season(
        figures=Figures(desk, Selection(season=season)),
        id=strawberry.ID(season.id),
        name=terms.name,
        points=list(terms.points),
        attendance=terms.attendance,
        best=terms.best,
        since=terms.since,
        until=terms.until,
        game=terms.game,
        added=sorted(map(strawberry.ID, season.added)),
        removed=sorted(map(strawberry.ID, season.removed)),
    )


SeasonResult = Annotated[Season | Refusal, strawberry.union("SeasonResult")]
