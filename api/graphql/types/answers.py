"""What a mutation answers."""

from collections.abc import Callable
from typing import Annotated, TypeVar

import strawberry

from campaign_ledger.api.graphql.declare import Info, about, field
from campaign_ledger.api.graphql.types.entries import Finding, findings_of
from campaign_ledger.api.graphql.types.records import Record, record_of
from campaign_ledger.api.graphql.types.statistics.overview import (
    Statistics,
    StatisticsFilter,
    statistics_of,
)
from campaign_ledger.api.monitoring.requests import note_refusal
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.infra.store.appending import Written

T = TypeVar("T")


@strawberry.type(description="Why a write was not taken. Nothing was stored.")
class Refusal:
    message: str = about("The cause and the fix, for people.")
    findings: list[Finding] = about("Each ground, with its rule.")


def or_refusal(answer: Callable[[], T]) -> T | Refusal:
    try:
        return answer()
    except Refused as refused:
        note_refusal(refused)
        return Refusal(message=str(refused), findings=findings_of(refused.findings))


@strawberry.type(description="Proof that a write is stored. A retry with its key gives the same.")
class Receipt:
    written: strawberry.Private[Written]

    @field
    def record(self, info: Info) -> Record:
        """The record as it is now."""
        desk = info.context
        return record_of(desk.reading(desk.existing(self.written.stream)))

    @field
    def entry(self, info: Info) -> int:
        """The number of the record's last entry after this write; 0 if it had none."""
        record = info.context.record(self.written.stream, self.written.version)
        return len(record.latest.entries) if record else 0

    @field
    def version(self) -> int:
        """The record's version after this write."""
        return self.written.version

    @field
    def hash(self) -> str:
        """The event's hash, which covers the whole record up to this version."""
        return self.written.hash.hex()

    @field
    def statistics(self, info: Info, filter: StatisticsFilter | None = None) -> Statistics:
        """The group's figures after this write, and before the request's next."""
        return statistics_of(info.context, filter)


ActResult = Annotated[Receipt | Refusal, strawberry.union("ActResult")]
