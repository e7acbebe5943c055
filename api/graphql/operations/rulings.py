"""Disputing, ruling and undoing."""

from collections.abc import Sequence
from typing import Annotated

import strawberry

from campaign_ledger.api.graphql.declare import Info, operation
from campaign_ledger.api.graphql.types.answers import ActResult, Receipt, Refusal, or_refusal
from campaign_ledger.api.graphql.types.disputes import Dispute, Ruling, dispute_at, ruling_at
from campaign_ledger.api.graphql.types.edits import Edit, plain_edits
from campaign_ledger.api.services import disputes, rulings
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.events.rulings import Commented, Withdrawn
from campaign_ledger.infra.store.appending import Written

DisputeResult = Annotated[Dispute | Refusal, strawberry.union("DisputeResult")]
RuleResult = Annotated[Ruling | Refusal, strawberry.union("RuleResult")]


def _dispute(desk: Desk, written: Written) -> Dispute:
    """The dispute that a write raised, or added to."""
    record = desk.existing(written.stream)
    body = next(e.body for e in record.trail if e.originator_version == written.version)
    version = body.dispute if isinstance(body, Commented | Withdrawn) else written.version
    return dispute_at(desk.reading(record), version)


def _ruling(desk: Desk, written: Written) -> Ruling:
    return ruling_at(desk.reading(desk.existing(written.stream)), written.version)


@strawberry.type
class Mutation:
    @operation(Role.PLAYER)
    def dispute(
        self,
        info: Info,
        record: strawberry.ID,
        claim: str,
        entry: int | None = None,
        ruling: strawberry.ID | None = None,
        rule: str | None = None,
        edits: Sequence[Edit] = (),
        expect: int | None = None,
        key: str | None = None,
    ) -> DisputeResult:
        """Challenges an entry, a ruling, or with neither the whole record. It may cite a rule and
        propose edits. Play can go on meanwhile.
        """
        desk = info.context

        def write() -> Written:
            return disputes.dispute(
                desk,
                record,
                claim,
                entry=entry,
                ruling=ruling,
                rule=rule,
                edits=plain_edits(edits),
                expect=expect,
                key=key,
            )

        return or_refusal(lambda: _dispute(desk, write()))

    @operation(Role.PLAYER)
    def comment(
        self,
        info: Info,
        record: strawberry.ID,
        dispute: strawberry.ID,
        text: str,
        key: str | None = None,
    ) -> DisputeResult:
        """Adds a comment to an open dispute."""
        desk = info.context
        return or_refusal(
            lambda: _dispute(desk, disputes.comment(desk, record, dispute, text, key))
        )

    @operation(Role.PLAYER)
    def withdraw(
        self,
        info: Info,
        record: strawberry.ID,
        dispute: strawberry.ID,
        reason: str | None = None,
        key: str | None = None,
    ) -> DisputeResult:
        """Ends a dispute of your own with no ruling. An arbiter can withdraw anyone's."""
        desk = info.context
        return or_refusal(
            lambda: _dispute(desk, disputes.withdraw(desk, record, dispute, reason, key))
        )

    @operation(Role.ARBITER)
    def rule(
        self,
        info: Info,
        record: strawberry.ID,
        reason: str,
        dispute: strawberry.ID | None = None,
        edits: Sequence[Edit] = (),
        rule: str | None = None,
        restore: int | None = None,
        expect: int | None = None,
        key: str | None = None,
    ) -> RuleResult:
        """With no edits, lets the record stand. With edits, makes a new revision, or is refused
        with the conflicts. `restore` goes back to that revision and keeps what has been played
        since; given the latest, it lifts a strike. `rule` cites a rule, for precedents. Pass a
        preview's `version` as `expect`, so that a stale one is refused.
        """
        desk = info.context

        def write() -> Written:
            return rulings.rule(
                desk,
                record,
                reason,
                plain_edits(edits),
                dispute=dispute,
                rule=rule,
                restore=restore,
                expect=expect,
                key=key,
            )

        return or_refusal(lambda: _ruling(desk, write()))

    @operation(Role.PLAYER)
    def undo(
        self, info: Info, record: strawberry.ID, expect: int | None = None, key: str | None = None
    ) -> ActResult:
        """Takes back the last entry, within the current revision. The audit keeps its trace."""
        return or_refusal(lambda: Receipt(written=rulings.undo(info.context, record, expect, key)))
