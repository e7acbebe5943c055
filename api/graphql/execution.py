"""Running an operation, within the limits. All of it is synchronous: call it in a worker thread."""

import time
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
from graphql import (
    DocumentNode,
    Executor,
    GraphQLError,
    OperationDefinitionNode,
    OperationType,
    execute_sync,
    get_operation_ast,
    parse,
    validate,
)

from campaign_ledger.api.graphql.cost import check_size, too_much
from campaign_ledger.api.graphql.errors import formatted
from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.cache import Cache

QUERY_TOKENS = 15_000
VALUES = 1_000_000
SECONDS = 60
_BYTES_A_VALUE = 64
_TEXTS = (str, msgspec.Raw)
_CACHED_CHARACTERS = 200_000

_documents: Cache[DocumentNode] = Cache(_CACHED_CHARACTERS)


class Request(msgspec.Struct, rename="camel"):
    query: Annotated[str, msgspec.Meta(min_length=1)]
    variables: dict[str, Any] | None = None
    operation_name: str | None = None


class Invalid(Exception):
    """The operation cannot be run at all."""

    def __init__(self, errors: list[dict[str, Any]]) -> None:
        self.errors = errors


class _Exhausted(BaseException):
    """No `Exception`, which would be noted against one field while the others went on."""


class _Metered(Executor[Any]):
    """Lists are longer than `check_size` can know, so the answer is counted as it grows."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.values = 0
        self.deadline = time.monotonic() + SECONDS

    def execute_fields(self, *args: Any, **kwargs: Any) -> Any:
        fields: Any = super().execute_fields(*args, **kwargs)
        for value in fields.values():
            self.values += 1 + (len(value) // _BYTES_A_VALUE if type(value) in _TEXTS else 0)
        if self.values > VALUES or time.monotonic() > self.deadline:
            raise _Exhausted
        return fields


def _document(query: str) -> DocumentNode:
    if (document := _documents.get(query)) is None:
        try:
            document = parse(query, max_tokens=QUERY_TOKENS)
            check_size(schema()._schema, document)
            errors = validate(schema()._schema, document, max_errors=20)
        except GraphQLError as error:
            errors = [error]
        except RecursionError:  # In fragments that no operation uses.
            errors = [too_much("The query is nested too deeply; ask for less.")]
        if errors or document is None:
            raise Invalid([formatted(error) for error in errors])
        _documents.put(query, document, len(query))
    return document


@dataclass(frozen=True)
class Operation:
    """A request that is valid, and within the limits."""

    request: Request
    document: DocumentNode
    node: OperationDefinitionNode

    @classmethod
    def of(cls, request: Request) -> "Operation":
        document = _document(request.query)
        node = get_operation_ast(document, request.operation_name)
        if node is None:
            raise LedgerError("The query has no such operation; check `operationName`.")
        return cls(request, document, node)

    @property
    def is_subscription(self) -> bool:
        return self.node.operation is OperationType.SUBSCRIPTION

    def run(self, desk: Desk, root: object = None) -> dict[str, Any]:
        try:
            data, errors = execute_sync(
                schema()._schema,
                self.document,
                root,
                desk,
                self.request.variables,
                self.request.operation_name,
                executor_class=_Metered,
            )
        except _Exhausted:
            message = (
                f"The answer is too large: the limits are {VALUES:,} values and {SECONDS} seconds. "
                "Ask for less at once. Anything that was written stays written."
            )
            data, errors = None, [too_much(message)]
        if errors:
            return {"data": data, "errors": [formatted(error) for error in errors]}
        return {"data": data}
