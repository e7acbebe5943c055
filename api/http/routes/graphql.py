"""/graphql. A request runs whole in one worker thread, so resolvers are plain functions."""

import asyncio

import msgspec
from fastapi import APIRouter, Request, Response, WebSocket

from campaign_ledger.api.graphql import execution
from campaign_ledger.api.http.site import site_of
from campaign_ledger.api.http.sockets import GraphQLSocket
from campaign_ledger.domain.errors import LedgerError

router = APIRouter()

_decode = msgspec.json.Decoder(execution.Request).decode


def _answer(request: Request, body: bytes) -> bytes:
    desk = site_of(request).desk(request, shared=True)
    try:
        asked = _decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise LedgerError(f'The body is not JSON like {{"query": "…"}}: {error}') from None
    try:
        operation = execution.Operation.of(asked)
    except execution.Invalid as invalid:
        return msgspec.json.encode({"data": None, "errors": invalid.errors})
    if operation.is_subscription:
        raise LedgerError("A subscription needs a WebSocket; use graphql-transport-ws.")
    return msgspec.json.encode(operation.run(desk))


async def graphql(request: Request) -> Response:
    answer = await asyncio.to_thread(_answer, request, await request.body())
    return Response(answer, media_type="application/json")


async def live(socket: WebSocket) -> None:
    await GraphQLSocket(socket).serve()


router.add_route("/graphql", graphql, methods=["POST"])
router.add_websocket_route("/graphql", live)
