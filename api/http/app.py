"""The ASGI application."""

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from campaign_ledger.api.graphql.errors import explain
from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.api.http.site import Site, Unauthenticated
from campaign_ledger.domain.discovery import modules_of
from campaign_ledger.domain.errors import Forbidden, LedgerError, Unavailable

_ANSWERS: dict[type[Exception], tuple[int, dict[str, str]]] = {
    Unauthenticated: (401, {"WWW-Authenticate": "Bearer"}),
    Forbidden: (403, {}),
    Unavailable: (503, {"Retry-After": "1"}),
}


async def _plain_error(_: Request, error: Exception) -> Response:
    status, headers = _ANSWERS.get(type(error), (400, {}))
    return JSONResponse({"errors": [explain(error)]}, status, headers)


def create_app(site: Site) -> FastAPI:
    schema()  # Built now, so that the first request does not wait for it.
    app = FastAPI(openapi_url=None, exception_handlers={LedgerError: _plain_error})
    app.state.site = site
    for module in modules_of(f"{__package__}.routes").values():
        app.include_router(module.router)
    return app
