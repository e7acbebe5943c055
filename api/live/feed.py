"""What a subscriber is sent. It is worked out once for all who would get the same."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from graphql import FieldNode, VariableNode

from campaign_ledger.api.graphql.execution import Invalid, Operation
from campaign_ledger.api.graphql.operations.live import Cursor
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.domain.access import Caller
from campaign_ledger.domain.record import Record, fold_record

BATCH_EVENTS = 50
BATCH_BYTES = 256_000


class Batch(NamedTuple):
    messages: list[str]
    record: Record | None
    """After the last of them."""


@dataclass(frozen=True)
class Feed:
    """Equal feeds give equal messages."""

    record: str
    reader: Caller
    """No member in particular: within a record, an answer depends on role and seat alone."""
    asked: Hashable
    operation: Operation = field(compare=False)

    def after(self, ledger: Ledger, record: Record | None) -> Batch:
        """The messages that follow this version of the record, as JSON."""
        desk, version = Desk(ledger, self.reader), record.version if record else 0
        messages: list[str] = []
        for event in desk.log.stream(self.record, gt=version, lte=version + BATCH_EVENTS):
            record = fold_record(record, [event])
            answer = self.operation.run(desk, Cursor(record, event))
            messages.append(msgspec.json.encode(answer).decode())
            if sum(map(len, messages)) > BATCH_BYTES:
                break
        return Batch(messages, record)


def _asked(operation: Operation) -> Hashable:
    """The request without the place where it starts, which changes no message."""
    request, root = operation.request, operation.node.selection_set.selections[0]
    variables: dict[str, Any] = dict(request.variables or {})
    for argument in (root.arguments or ()) if isinstance(root, FieldNode) else ():
        if argument.name.value == "after" and isinstance(argument.value, VariableNode):
            name = argument.value.name.value
            if len(re.findall(rf"\b{name}\b(?<=\${name})", request.query)) == 2:
                variables.pop(name, None)
    return request.query, request.operation_name, msgspec.json.encode(variables, order="sorted")


def open_feed(desk: Desk, operation: Operation) -> tuple[Feed, Record | None]:
    """Check a subscription, and find the version of the record from which it goes on."""
    cursor = Cursor()
    answer = operation.run(desk, cursor)
    if cursor.following is None:
        raise Invalid(answer.get("errors") or [{"message": "The subscription selects nothing."}])
    caller, latest = desk.caller, cursor.following
    seated = caller.player if latest.deal and caller.player in latest.latest.seats else None
    reader = Caller(caller.group, caller.role, player=seated, record=caller.record)
    return Feed(latest.id, reader, _asked(operation), operation), cursor.record
