"""What every request passes first: the Host check, the limit on its body, and masking."""

from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from campaign_ledger.api.graphql.errors import answer_to, explain
from campaign_ledger.api.http.addresses import Addresses
from campaign_ledger.domain.errors import LedgerError, TooLarge

BODY_BYTES = 4_000_000
_PROBES = ("/healthz", "/readyz", "/metrics")
_SOON = {"Retry-After": "1"}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: _SOON, 503: _SOON}


def allow_body(request: HTTPConnection, size: int) -> None:
    """Set this request's own limit, before its body is read."""
    request.scope["body_limit"] = size


def error_response(error: Exception) -> JSONResponse:
    status = answer_to(error).status
    return JSONResponse({"errors": [explain(error)]}, status, _HEADERS.get(status))


class Guards:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self.app = app
        self.addresses = addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self.addresses.knows(host) and scope["path"] not in _PROBES:
            message = f"This server is not `{host[:80]}`; to use that name, give `--public-url`."
            return await error_response(LedgerError(message))(scope, receive, send)
        if scope["type"] == "websocket":
            return await self.app(scope, receive, send)
        return await self._serve(scope, _bounded(scope, headers, receive), send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def noting(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self.app(scope, receive, noting)
        except ClientDisconnect:
            pass
        except Exception as error:
            if started:
                raise
            await error_response(error)(scope, receive, send)


def _bounded(scope: Scope, headers: Headers, receive: Receive) -> Receive:
    announced, received = int(headers.get("content-length", 0)), 0

    def check(size: int) -> None:
        if size > (limit := scope.get("body_limit", BODY_BYTES)):
            raise TooLarge(f"The request is larger than {limit:,} bytes; send less at once.")

    async def bounded() -> Message:
        nonlocal received
        check(announced)
        message = await receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    return bounded
