"""One player's figures."""

import datetime

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.graphql.types.statistics.basics import (
    Figure,
    Mode,
    PlayCount,
    Rate,
    at_most,
    rate_of,
)
from campaign_ledger.api.graphql.types.statistics.ratings import Rating, rating_of
from campaign_ledger.api.graphql.types.statistics.scores import ScoreStatistics, score_statistics
from campaign_ledger.api.services.statistics import Figures
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.roster import Roster
from campaign_ledger.projections.statistics import activity, players, rates, seats
from campaign_ledger.projections.statistics.head_to_head import rivalries


@strawberry.type(description="A player's plays of one mode.")
class PlayerMode(Figure):
    mode: Mode = about("The mode.")
    plays: int = about("The number of plays.")
    win_rate: Rate = about("Over those with a known outcome.")


@strawberry.type(description="A player's plays of one game.")
class PlayerGame(Figure):
    career: strawberry.Private[players.Career]
    roster: strawberry.Private[Roster]
    game: str = about("The game's name.")
    plays: int = about("The number of plays.")
    wins: int = about("The number won, in any mode.")

    @field
    def win_rate(self) -> Rate:
        """Over competitive and team plays with a known outcome."""
        return rate_of(self.career.win_rate())

    @field
    def scores(self) -> list[ScoreStatistics]:
        """The player's own, for each way in which the game was played; the commonest first."""
        return score_statistics(self.career.seated(), self.roster)


@strawberry.type(description="How often a player took one place.")
class PlaceCount(Figure):
    place: int = about("1 for a win.")
    plays: int = about("The number of plays.")


@strawberry.type(description="Wins, or losses, in a row in competitive and team plays.")
class Streak(Figure):
    won: bool = about("Whether they are wins.")
    length: int = about("The number of plays.")
    since: datetime.date | None = about("The day of the first.")
    until: datetime.date | None = about("The day of the last.")


def _streak(streak: players.Streak | None) -> Streak | None:
    if streak is None:
        return None
    (since, until), plays = activity.days(streak.plays), streak.plays
    return Streak(sources=plays, won=streak.won, length=len(plays), since=since, until=until)


@strawberry.type(description="A player against one opponent, in competitive and team plays.")
class HeadToHead(Figure):
    opponent: Player = about("Never a team-mate in the plays counted.")
    plays: int = about("How often they met.")
    ahead: int = about("How often the player finished ahead.")
    behind: int = about("How often behind.")
    level: int = about("How often neither.")
    rate: Rate = about("Ahead, of the plays in which they were not level.")


@strawberry.type(description="One player's figures, in the plays that the filter chose.")
class PlayerStatistics(Figure):
    figures: strawberry.Private[Figures]
    career: strawberry.Private[players.Career]
    player: Player = about("Never a guest.")
    plays: int = about("The plays in which the player had a seat.")
    wins: int = about("The plays won, in any mode. A shared win counts for each winner.")

    @field
    def won(self) -> PlayCount:
        """The plays behind `wins`."""
        return PlayCount(sources=[play for play, seat in self.career.seated() if seat.won])

    @field
    def win_rate(self) -> Rate:
        """Over competitive and team plays with a known outcome."""
        return rate_of(self.career.win_rate())

    @field
    def modes(self) -> list[PlayerMode]:
        """Competitive, team, co-op and solo plays apart."""
        by_mode = self.career.by_mode()
        return [
            PlayerMode(
                sources=[play for play, _ in seated],
                mode=mode,
                plays=len(seated),
                win_rate=rate_of(rates.win_rate(seated)),
            )
            for mode in Mode
            if (seated := by_mode.get(mode.value))
        ]

    @field
    def games(self, first: int | None = None) -> list[PlayerGame]:
        """The most played first."""
        games = sorted(self.career.by_game().items(), key=lambda g: (-len(g[1].plays), fold(g[0])))
        return [
            PlayerGame(
                sources=career.plays,
                career=career,
                roster=self.figures.history.roster,
                game=game,
                plays=len(career.plays),
                wins=career.wins,
            )
            for game, career in at_most(games, first)
        ]

    @field
    def places(self) -> list[PlaceCount]:
        """In competitive and team plays, where the place is known."""
        return [
            PlaceCount(sources=plays, place=place, plays=len(plays))
            for place, plays in self.career.places().items()
        ]

    @field
    def mean_place(self) -> float | None:
        """Over the competitive and team plays in which everybody's place is known."""
        return self.career.mean_place()

    @field
    def current_streak(self) -> Streak | None:
        """The run that the player's last competitive or team play belongs to."""
        return _streak(next(reversed(self.career.streaks), None))

    @field
    def longest_streak(self, won: bool = True) -> Streak | None:
        """Of wins, or of losses. Of equal ones, the earliest."""
        return _streak(self.career.longest_streak(won))

    @field
    def head_to_head(self, first: int | None = None) -> list[HeadToHead]:
        """The most frequent opponent first."""
        roster = self.figures.history.roster
        return [
            HeadToHead(
                sources=[record for record, _ in rivalry.meetings],
                opponent=player_of(roster, rivalry.opponent),
                plays=len(rivalry.meetings),
                ahead=rivalry.times(1),
                behind=rivalry.times(-1),
                level=rivalry.times(0),
                rate=rate_of(rivalry.rate()),
            )
            for rivalry in at_most(rivalries(self.career, roster), first)
        ]

    @field
    def starting(self) -> Rate:
        """Wins in the competitive plays that the player started."""
        return rate_of(seats.starting(self.career.seated()))

    @field
    def rating(self) -> Rating | None:
        """Null until the player has a rated play."""
        player = self.career.player
        return rating_of(self.figures, player) if player in self.figures.ratings else None

    @field
    def h_index(self) -> int:
        """The largest h such that the player has played h games at least h times each."""
        return activity.h_index(self.career.plays)

    @field
    def campaigns(self) -> Rate:
        """Campaigns won, of those finished. They add nothing to `plays` or `wins`."""
        return rate_of(self.career.campaigns())


def player_statistics(figures: Figures, career: players.Career) -> PlayerStatistics:
    return PlayerStatistics(
        sources=career.plays,
        figures=figures,
        career=career,
        player=player_of(figures.history.roster, career.player),
        plays=len(career.plays),
        wins=career.wins,
    )
