"""Games that the service deals."""

import strawberry

from campaign_ledger.api.graphql.declare import Info, operation
from campaign_ledger.api.graphql.types.answers import ActResult, Receipt, or_refusal
from campaign_ledger.api.services.dealing import deal_record
from campaign_ledger.domain.access import Role


@strawberry.type
class Mutation:
    @operation(Role.PLAYER)
    def deal_record(self, info: Info, text: str, key: str | None = None) -> ActResult:
        """Opens a record from a header alone, and shuffles its secrets. Every player must have
        joined the group. Until the game ends, each sees only their own hand and acts only for
        their own seat. With a `key`, it is safe to send again.
        """
        return or_refusal(lambda: Receipt(written=deal_record(info.context, text, key)))
