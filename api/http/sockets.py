"""One WebSocket that speaks graphql-transport-ws.

Strawberry's own handler runs resolvers on the event loop, and once for each subscriber.
"""

import asyncio
import time
from contextlib import suppress
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from campaign_ledger.api.graphql.errors import explain
from campaign_ledger.api.graphql.execution import Invalid, Operation, Request
from campaign_ledger.api.http.guards import error_response
from campaign_ledger.api.http.site import bearer_in, site_of
from campaign_ledger.api.live.feed import Feed, open_feed
from campaign_ledger.api.live.hub import ENDED
from campaign_ledger.domain.access import Caller
from campaign_ledger.domain.errors import Forbidden, LedgerError, Unauthenticated
from campaign_ledger.domain.record import Record

PROTOCOL = "graphql-transport-ws"
OPERATIONS = 100
PATIENCE_SECONDS = 10.0
"""For `connection_init`, and for a reader whose buffers are full."""
_FORBIDDEN, _TRY_AGAIN = 4403, 1013


class _Message(msgspec.Struct):
    type: str
    id: str | None = None
    payload: dict[str, Any] | None = None


def _token_in(payload: dict[str, Any]) -> str | None:
    """Clients differ in where they put it."""
    headers = payload.get("headers")
    given = {**payload, **headers} if isinstance(headers, dict) else payload
    texts = {key.lower(): value for key, value in given.items() if isinstance(value, str)}
    authorization = texts.get("authorization", "")
    return texts.get("token") or bearer_in(authorization) or authorization or None


class GraphQLSocket:
    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.site = site_of(socket)
        self.token: str | None = None
        self.caller: Caller | None = None
        self.operations: dict[str, asyncio.Task[None]] = {}
        self.closing: asyncio.Future[tuple[int, str]] = asyncio.get_running_loop().create_future()
        self.waiting_since: float | None = time.monotonic()

    async def serve(self) -> None:
        try:
            self.site.check_origin(self.socket)
            if PROTOCOL not in self.socket.scope["subprotocols"]:
                raise LedgerError(f"Ask for the WebSocket subprotocol {PROTOCOL}.")
        except LedgerError as error:
            return await self.socket.send_denial_response(error_response(error))
        await self.socket.accept(PROTOCOL)
        reader = asyncio.create_task(self._read())
        reader.add_done_callback(self._stopped_reading)
        try:
            with self.site.watch.over(self):
                code, reason = await self.closing
        finally:
            for task in (reader, *self.operations.values()):
                task.cancel()
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(1):
                await self.socket.close(code, reason.encode()[:120].decode(errors="ignore"))
        return None

    def close(self, code: int, reason: str) -> None:
        if not self.closing.done():
            self.closing.set_result((code, reason))

    def check_patience(self) -> None:
        if self.waiting_since and time.monotonic() - self.waiting_since > PATIENCE_SECONDS:
            if self.caller is None:
                self.close(4408, "Connection initialisation timeout")
            self.close(_TRY_AGAIN, "You read too slowly; subscribe again with `after`.")

    def revoked(self) -> None:
        self.close(_FORBIDDEN, ENDED)

    def _stopped_reading(self, reader: "asyncio.Task[None]") -> None:
        error = None if reader.cancelled() else reader.exception()
        if error is None:
            self.close(1000, "")
        elif isinstance(error, Unauthenticated | Forbidden):
            self.close(_FORBIDDEN, str(error))
        else:
            self.close(_TRY_AGAIN, explain(error)["message"])

    async def _send(self, text: str) -> None:
        self.waiting_since = self.waiting_since or time.monotonic()
        try:
            await self.socket.send({"type": "websocket.send", "text": text})
        except (WebSocketDisconnect, RuntimeError):
            self.close(1000, "")
        if self.caller is not None:
            self.waiting_since = None

    async def _say(self, kind: str, **more: object) -> None:
        await self._send(msgspec.json.encode({"type": kind, **more}).decode())

    async def _read(self) -> None:
        while (received := await self.socket.receive())["type"] == "websocket.receive":
            try:
                await self._handle(msgspec.json.decode(received.get("text") or "", type=_Message))
            except (msgspec.DecodeError, RecursionError) as error:
                self.close(4400, f"The message cannot be read: {error}")

    async def _handle(self, message: _Message) -> None:
        match message:
            case _Message("connection_init") if self.caller is not None:
                self.close(4429, "Too many initialisation requests")
            case _Message("connection_init", _, payload):
                self.token = _token_in(payload or {})
                desk = await asyncio.to_thread(
                    self.site.desk, self.socket, shared=True, token=self.token
                )
                self.caller = desk.caller
                await self._say("connection_ack")
            case _Message("ping"):
                await self._say("pong")
            case _Message("pong"):
                pass
            case _Message("subscribe") if self.caller is None:
                self.close(4401, "Unauthorized")
            case _Message("subscribe", str(name)) if name in self.operations:
                self.close(4409, f"Subscriber for {name} already exists")
            case _Message("subscribe", str(name)) if len(self.operations) >= OPERATIONS:
                error = LedgerError(f"A socket runs {OPERATIONS} operations at most; end some.")
                await self._say("error", id=name, payload=[explain(error)])
            case _Message("subscribe", str(name), payload):
                request = msgspec.convert(payload, Request)
                self.operations[name] = asyncio.create_task(self._operate(name, request))
            case _Message("complete", str(name)):
                if task := self.operations.pop(name, None):
                    task.cancel()
            case _:
                self.close(4400, f"The message is not one of {PROTOCOL}.")

    def _begin(self, request: Request) -> str | tuple[Feed, Record | None, Caller]:
        """The answer to a query or mutation, or what to follow for a subscription."""
        desk = self.site.desk(self.socket, shared=True, token=self.token)
        operation = Operation.of(request)
        if operation.is_subscription:
            return *open_feed(desk, operation), desk.caller
        return msgspec.json.encode(operation.run(desk)).decode()

    async def _operate(self, name: str, request: Request) -> None:
        opening = f'{{"type":"next","id":{msgspec.json.encode(name).decode()},"payload":'
        ending: dict[str, Any] = {}
        try:
            begun = await asyncio.to_thread(self._begin, request)
            if isinstance(begun, str):
                await self._send(f"{opening}{begun}}}")
            else:
                await self.site.hub.follow(*begun, lambda text: self._send(f"{opening}{text}}}"))
        except Unauthenticated:
            return self.revoked()
        except Exception as error:
            ending = {"payload": error.errors if isinstance(error, Invalid) else [explain(error)]}
        # The client may use the id again as soon as it hears of the end.
        del self.operations[name]
        return await self._say("error" if ending else "complete", id=name, **ending)
