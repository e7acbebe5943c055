"""The group and its members."""

from collections.abc import Callable
from typing import Annotated

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, operation
from campaign_ledger.api.graphql.types.answers import Refusal, or_refusal
from campaign_ledger.api.graphql.types.members import Member, member_by_id, member_of
from campaign_ledger.api.services import groups, membership
from campaign_ledger.domain.access import Role
from campaign_ledger.infra.access.groups import group_by_id


@strawberry.type(description="The people who play together.")
class Group:
    id: strawberry.ID = about("Permanent.")
    name: str = about("What it is called.")


@strawberry.type(description="Who is asking.")
class Me:
    role: Role = about("What you may do.")
    member: Member | None = about("Null for a share link.")
    group: Group | None = about("Null for a share link.")
    shared_record: strawberry.ID | None = about("The one record that a share link opens.")


GroupResult = Annotated[Group | Refusal, strawberry.union("GroupResult")]
MemberResult = Annotated[Member | Refusal, strawberry.union("MemberResult")]


def _group(stored: tuple[str, str]) -> Group:
    return Group(id=strawberry.ID(stored[0]), name=stored[1])


def _changed(info: Info, change: Callable[..., str], *arguments: object) -> MemberResult:
    return or_refusal(lambda: member_by_id(info.context, change(info.context, *arguments)))


@strawberry.type
class Query:
    @operation(Role.VIEWER, shared=True)
    def me(self, info: Info) -> Me:
        """Who your token stands for."""
        desk, shared = info.context, info.context.caller.record
        return Me(
            role=desk.caller.role,
            member=member_of(desk, desk.caller.member),
            group=None if shared else _group(group_by_id(desk.ledger.database, desk.group)),
            shared_record=strawberry.ID(shared) if shared else None,
        )

    @operation(Role.VIEWER)
    def members(self, info: Info) -> list[Member]:
        """The group's members, in the order of joining."""
        desk = info.context
        return [member_by_id(desk, each.id) for each in desk.members().values() if not each.removed]


@strawberry.type
class Mutation:
    @operation(Role.OWNER)
    def rename_group(self, info: Info, name: str) -> GroupResult:
        """Gives the group a new name."""
        return or_refusal(lambda: _group(groups.rename_group(info.context, name)))

    @operation(Role.PLAYER)
    def claim_player(self, info: Info, name: str) -> MemberResult:
        """Says who you are, if you are tied to no player yet. An unknown name becomes a player."""
        return _changed(info, membership.claim_player, name)

    @operation(Role.OWNER)
    def tie_member(
        self, info: Info, member: strawberry.ID, player: strawberry.ID | None = None
    ) -> MemberResult:
        """Ties a member to a player, or to none. Refused while either holds a secret hand."""
        return _changed(info, membership.tie, member, player)

    @operation(Role.OWNER)
    def set_role(self, info: Info, member: strawberry.ID, role: Role) -> MemberResult:
        """Changes a member's role. The group's first owner stays an owner."""
        return _changed(info, membership.set_role, member, role)

    @operation(Role.OWNER)
    def remove_member(self, info: Info, member: strawberry.ID) -> MemberResult:
        """Revokes all of a member's tokens and links. Their player and their entries stay."""
        return _changed(info, membership.remove_member, member)
