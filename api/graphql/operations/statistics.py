"""Statistics."""

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, operation
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.domain.access import Role
from campaign_ledger.projections.statistics.history import history_of
from campaign_ledger.projections.statistics.players import careers


@strawberry.input(description="Which plays to count. All that is given must hold.")
class StatisticsFilter:
    player: strawberry.ID | None = about("This player had a seat.", default=None)


@strawberry.type(description="One player's figures.")
class PlayerStatistics:
    player: Player = about("Never a guest.")
    plays: int = about("Plays with a seat.")
    wins: int = about("Plays won.")


@strawberry.type(description="The figures of some plays, as ruled.")
class Statistics:
    plays: int = about("The number of plays.")
    players: list[PlayerStatistics] = about("Most wins first.")


@strawberry.type
class Query:
    @operation(Role.VIEWER)
    def statistics(self, info: Info, filter: StatisticsFilter | None = None) -> Statistics:
        """Your group's figures, as ruled."""
        info.context.views()
        history = history_of(info.context.log)
        plays, roster = history.plays, history.roster
        if filter and filter.player:
            person = roster.person(filter.player)
            plays = [p for p in plays if person and any(s.player == person.id for s in p.seats)]
        players = [
            PlayerStatistics(player=player_of(roster, c.player), plays=len(c.plays), wins=c.wins)
            for c in careers(plays, roster)
        ]
        return Statistics(plays=len(plays), players=players)
