"""`Statistics`, and the filter that chooses its plays."""

import datetime
from enum import Enum

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.dispute_statistics import (
    DisputeStatistics,
    dispute_statistics,
)
from campaign_ledger.api.graphql.types.statistics.basics import (
    Figure,
    Mode,
    PlayCount,
    Rate,
    at_most,
    rate_of,
)
from campaign_ledger.api.graphql.types.statistics.games import GameStatistics, game_statistics
from campaign_ledger.api.graphql.types.statistics.measures import Measure, measure_of
from campaign_ledger.api.graphql.types.statistics.players import PlayerStatistics, player_statistics
from campaign_ledger.api.graphql.types.statistics.ratings import Rating, rating_of
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.statistics import Figures, Filter, player_id
from campaign_ledger.domain.contract import suggest
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.projections.statistics import activity, measures, seats
from campaign_ledger.projections.statistics.selection import grouped


@strawberry.input(description="Which plays to count. All that is given must hold.")
class StatisticsFilter:
    season: strawberry.ID | None = about("In this season.", default=None)
    player: strawberry.ID | None = about("This player had a seat.", default=None)
    game: str | None = about("The game's name, or a title merged into it.", default=None)
    ruleset: str | None = about("The word in the `game` header.", default=None)
    campaign: strawberry.ID | None = about("In this record.", default=None)
    player_count: int | None = about("With so many seats, guests included.", default=None)
    mode: Mode | None = about("Played in this way.", default=None)
    since: datetime.date | None = about("On this day or later.", default=None)
    until: datetime.date | None = about("On this day or earlier.", default=None)


@strawberry.enum(description="A span of the calendar. Weeks begin on Monday.")
class Period(Enum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"


@strawberry.type(description="The plays of one period.")
class PeriodCount(Figure):
    start: datetime.date = about("Its first day.")
    plays: int = about("The number of plays.")


@strawberry.type(description="The plays of one mode.")
class ModeCount(Figure):
    mode: Mode = about("The mode.")
    plays: int = about("The number of plays.")


@strawberry.type(description="What one position in the turn order is worth in competitive plays.")
class SeatStatistics:
    player_count: int = about("The number of seats at the table.")
    position: int = about("1 for whoever started.")
    win_rate: Rate = about("Of whoever had it, guests too.")


@strawberry.type(description="The figures of the plays that a filter chose, as ruled.")
class Statistics(Figure):
    figures: strawberry.Private[Figures]

    @field
    def plays(self) -> int:
        """Finished sittings that are not abandoned, ignored or struck. A campaign has several."""
        return len(self.figures.plays)

    @field
    def players(self, first: int | None = None) -> list[PlayerStatistics]:
        """Everybody who had a seat in them but guests; most wins first, then most plays."""
        return [player_statistics(self.figures, c) for c in at_most(self.figures.careers, first)]

    @field
    def player(self, id: strawberry.ID) -> PlayerStatistics | None:
        """One of `players`; null if the player had no seat in these plays."""
        player = player_id(self.figures.desk, id)
        career = next((career for career in self.figures.careers if career.player == player), None)
        return player_statistics(self.figures, career) if career else None

    @field
    def games(self, first: int | None = None) -> list[GameStatistics]:
        """The most played first."""
        games = at_most(activity.by_game(self.figures.plays).items(), first)
        return [game_statistics(self.figures, name, plays) for name, plays in games]

    @field
    def game_count(self) -> int:
        """The number of different games."""
        return len({play.game for play in self.figures.plays})

    @field
    def first_played(self) -> datetime.date | None:
        """The day of the first dated play."""
        return activity.days(self.figures.plays)[0]

    @field
    def last_played(self) -> datetime.date | None:
        """The day of the last."""
        return activity.days(self.figures.plays)[1]

    @field
    def h_index(self) -> int:
        """The largest h such that h games were played at least h times each."""
        return activity.h_index(self.figures.plays)

    @field
    def timeline(self, by: Period = Period.MONTH) -> list[PeriodCount]:
        """Plays over time, the oldest first. Periods without a play are left out."""
        return [
            PeriodCount(sources=plays, start=start, plays=len(plays))
            for start, plays in activity.timeline(self.figures.plays, by.value).items()
        ]

    @field
    def modes(self) -> list[ModeCount]:
        """Competitive, team, co-op and solo plays apart."""
        by_mode = grouped(self.figures.plays, lambda play: play.mode)
        return [
            ModeCount(sources=plays, mode=mode, plays=len(plays))
            for mode in Mode
            if (plays := by_mode.get(mode.value))
        ]

    @field
    def beaten(self) -> Rate:
        """Co-op and solo plays won, of those with a known outcome."""
        return rate_of(activity.beaten(self.figures.plays))

    @field
    def seats(self) -> list[SeatStatistics]:
        """The effect of the turn order, in the competitive plays where it is known."""
        rates = seats.by_position(seats.all_seats(self.figures.plays))
        return [
            SeatStatistics(player_count=count, position=position, win_rate=rate_of(rate))
            for (count, position), rate in rates.items()
        ]

    @field
    def starting(self) -> Rate:
        """How often whoever started a competitive play won it."""
        return rate_of(seats.starting(seats.all_seats(self.figures.plays)))

    @field
    def ratings(self, first: int | None = None) -> list[Rating]:
        """The highest first. The filter's `player` does not narrow the plays that are rated, and
        team plays are rated only where its `mode` is TEAM.
        """
        return [rating_of(self.figures, player) for player in at_most(self.figures.ratings, first)]

    @field
    def campaigns(self) -> PlayCount:
        """The finished campaigns, each by its last play."""
        return PlayCount(sources=[play for play in self.figures.plays if play.campaign])

    @field
    def measures(self, keys: list[str] | None = None) -> list[Measure]:
        """Each game's own figures: those with these keys, or else all of the games played."""
        known = measures.measures()
        for key in keys or ():
            if key not in known:
                raise LedgerError(f"There is no measure `{key[:60]}`{suggest(key[:60], known)}")
        chosen = self.figures.measures()
        if keys is not None:
            chosen = [measure for key, measure in known.items() if key in keys]
        return [measure_of(self.figures, measure) for measure in chosen]

    @field
    def disputes(self) -> DisputeStatistics:
        """Disputes, waivers and rulings, in unfinished records too."""
        return dispute_statistics(self.figures.desk, self.figures.disputable())


def statistics_of(desk: Desk, filter: StatisticsFilter | None) -> Statistics:
    """As they are now, so each mutation's answer shows the moment after it."""
    given = dict(vars(filter or StatisticsFilter()))
    given["mode"] = given["mode"] and given["mode"].value
    return statistics_from(Figures(desk, Filter(**given).selection(desk)))


def statistics_from(figures: Figures) -> Statistics:
    return Statistics(sources=figures.plays, figures=figures)
