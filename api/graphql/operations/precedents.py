"""Finding disputes and rulings among all of a group's records."""

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, field, operation
from campaign_ledger.api.graphql.operations.records import RecordFilter
from campaign_ledger.api.graphql.types.disputes import (
    Dispute,
    DisputeStatus,
    Ruling,
    dispute_at,
    ruling_at,
)
from campaign_ledger.api.services.precedents import find
from campaign_ledger.domain.access import Role
from campaign_ledger.projections.views.disputes import Search, count_matches


@strawberry.type
class _Page:
    wanted: strawberry.Private[Search]
    cursor: str | None = about("Pass it as `after` for the next page; null on the last.")

    @field
    def total(self, info: Info) -> int:
        """How many match, on all pages."""
        return count_matches(info.context.views(), info.context.group, self.wanted)


@strawberry.type(description="One page of disputes, the newest first.")
class DisputePage(_Page):
    items: list[Dispute] = about("This page's disputes.")


@strawberry.type(description="One page of rulings, the newest first.")
class RulingPage(_Page):
    items: list[Ruling] = about("This page's rulings.")


@strawberry.type
class Query:
    @operation(Role.VIEWER)
    def disputes(
        self,
        info: Info,
        status: DisputeStatus | None = None,
        rule: str | None = None,
        words: str | None = None,
        records: RecordFilter | None = None,
        first: int = 20,
        after: str | None = None,
    ) -> DisputePage:
        """Your group's disputes. `rule` and `words` work as for `precedents`."""
        among = (records or RecordFilter()).for_view(info.context)
        wanted = Search("disputes", among, status.value if status else None, rule, words)
        found, cursor = find(info.context, wanted, first, after)
        return DisputePage(wanted=wanted, cursor=cursor, items=[dispute_at(*at) for at in found])

    @operation(Role.VIEWER)
    def precedents(
        self,
        info: Info,
        rule: str | None = None,
        words: str | None = None,
        records: RecordFilter | None = None,
        first: int = 20,
        after: str | None = None,
    ) -> RulingPage:
        """Your group's rulings. `rule` is an id, or its start such as `MS-VICTORY`. Each of the
        `words` must occur in the reason, the claim or a comment.
        """
        among = (records or RecordFilter()).for_view(info.context)
        wanted = Search("rulings", among, None, rule, words)
        found, cursor = find(info.context, wanted, first, after)
        return RulingPage(wanted=wanted, cursor=cursor, items=[ruling_at(*at) for at in found])
