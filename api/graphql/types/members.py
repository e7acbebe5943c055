"""Members: those who may sign in to a group."""

import strawberry

from campaign_ledger.api.graphql.declare import about
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.access import Role

strawberry.enum(Role, description="Each role may do all that the ones before it may.")


@strawberry.type(description="Someone who has joined the group.")
class Member:
    id: strawberry.ID = about("Permanent.")
    name: str = about("Their player's name today, or else `Owner`, `Member 2` and so on.")
    role: Role | None = about("Null once they are no longer a member.")
    player: Player | None = about("The player that they are tied to.")


def member_of(desk: Desk, member_id: str | None) -> Member | None:
    """Who entered an event. None is the host, at the command line."""
    return None if member_id is None else member_by_id(desk, member_id)


def member_by_id(desk: Desk, member_id: str) -> Member:
    member = desk.members().get(member_id)
    if member is None:  # The log came from another installation, and its members did not.
        return Member(id=strawberry.ID(member_id), name="A former member", role=None, player=None)
    roster = desk.roster([member.player] if member.player else ())
    return Member(
        id=strawberry.ID(member.id),
        name=member.name(roster),
        role=None if member.removed else member.role,
        player=player_of(roster, member.player) if member.player else None,
    )
