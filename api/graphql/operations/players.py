"""The group's players."""

from collections.abc import Callable
from typing import Annotated

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, operation
from campaign_ledger.api.graphql.types.answers import Refusal, or_refusal
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.services import players
from campaign_ledger.domain.access import Role

PlayerResult = Annotated[Player | Refusal, strawberry.union("PlayerResult")]


def _changed(info: Info, change: Callable[..., str], *arguments: str) -> PlayerResult:
    def answer() -> Player:
        player = change(info.context, *arguments)
        return player_of(info.context.roster(), player)

    return or_refusal(answer)


@strawberry.type(description="A player who turned out to be another.")
class Merge:
    id: strawberry.ID = about("The merged player's own id, for `unmergePlayer`.")
    name: str = about("Their own name. Typed in a record's header, it stands for `into`.")
    into: Player = about("Who they are today.")


@strawberry.type
class Query:
    @operation(Role.VIEWER)
    def players(self, info: Info) -> list[Player]:
        """The group's players by name, without those merged into another."""
        roster = info.context.roster()
        return [player_of(roster, person.id) for person in roster.current()]

    @operation(Role.VIEWER)
    def merges(self, info: Info) -> list[Merge]:
        """The players who are merged into another."""
        roster = info.context.roster()
        return [
            Merge(id=strawberry.ID(person.id), name=person.name, into=player_of(roster, person.id))
            for person in roster.people.values()
            if person.merged_into
        ]


@strawberry.type
class Mutation:
    @operation(Role.PLAYER)
    def add_player(self, info: Info, name: str) -> PlayerResult:
        """Adds a player who has no record yet."""
        return _changed(info, players.add_player, name)

    @operation(Role.PLAYER)
    def rename_player(self, info: Info, player: strawberry.ID, name: str) -> PlayerResult:
        """Every record shows the new name. Only an owner can rename someone else."""
        return _changed(info, players.rename_player, player, name)

    @operation(Role.OWNER)
    def merge_players(self, info: Info, player: strawberry.ID, into: strawberry.ID) -> PlayerResult:
        """Counts two players as one person. Refused if they sat in the same game."""
        return _changed(info, players.merge_players, player, into)

    @operation(Role.OWNER)
    def unmerge_player(self, info: Info, player: strawberry.ID) -> PlayerResult:
        """Undoes a merge: the player has their own name and records again."""
        return _changed(info, players.unmerge_player, player)

    @operation(Role.OWNER)
    def erase_player_name(self, info: Info, player: strawberry.ID) -> PlayerResult:
        """Deletes for good every name that the player has had. Their games stay, and so does free
        text: titles, notes, claims and reasons.
        """
        return _changed(info, players.erase_name, player)
