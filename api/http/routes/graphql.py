"""POST /graphql. A request runs whole in one worker thread, so resolvers are plain functions."""

import asyncio
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response
from strawberry.exceptions import MissingQueryError
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError
from strawberry.types.graphql import OperationType

from campaign_ledger.api.graphql.errors import formatted
from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.api.http.site import site_of
from campaign_ledger.domain.errors import LedgerError

router = APIRouter()


class _Operation(msgspec.Struct, rename="camel"):
    query: str
    variables: dict[str, Any] | None = None
    operation_name: str | None = None


def _answer(request: Request, body: bytes) -> bytes:
    desk = site_of(request).desk(request, shared=True)
    try:
        operation = msgspec.json.decode(body, type=_Operation)
        result = schema().execute_sync(
            operation.query,
            operation.variables,
            desk,
            operation_name=operation.operation_name,
            allowed_operation_types={OperationType.QUERY, OperationType.MUTATION},
        )
    except (msgspec.DecodeError, UnicodeError, RecursionError, MissingQueryError) as error:
        raise LedgerError(f'The body is not JSON like {{"query": "…"}}: {error}') from None
    except CannotGetOperationTypeError:
        raise LedgerError("The query has no such operation; check `operationName`.") from None
    except InvalidOperationTypeError:
        raise LedgerError("A subscription needs a WebSocket; use graphql-transport-ws.") from None
    answer: dict[str, Any] = {"data": result.data}
    if result.errors:
        answer["errors"] = [formatted(error) for error in result.errors]
    return msgspec.json.encode(answer)


async def graphql(request: Request) -> Response:
    answer = await asyncio.to_thread(_answer, request, await request.body())
    return Response(answer, media_type="application/json")


router.add_route("/graphql", graphql, methods=["POST"])
