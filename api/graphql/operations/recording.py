"""Writing down a game."""

import strawberry

from campaign_ledger.api.graphql.declare import Info, operation
from campaign_ledger.api.graphql.types.answers import ActResult, Receipt, or_refusal
from campaign_ledger.api.services import recording
from campaign_ledger.domain.access import Role


@strawberry.type
class Mutation:
    @operation(Role.PLAYER)
    def open_record(self, info: Info, text: str, key: str | None = None) -> ActResult:
        """Opens a record from a header and any number of lines, all or nothing. A name that the
        group does not know becomes a new player. With a `key`, it is safe to send again.
        """
        return or_refusal(lambda: Receipt(written=recording.open_record(info.context, text, key)))

    @operation(Role.PLAYER)
    def act(
        self,
        info: Info,
        record: strawberry.ID,
        line: str,
        expect: int | None = None,
        key: str | None = None,
    ) -> ActResult:
        """Adds one line. With `expect`, it is refused unless the record is at that version. With a
        `key`, it is safe to send again.
        """
        desk = info.context
        return or_refusal(lambda: Receipt(written=recording.act(desk, record, line, expect, key)))
