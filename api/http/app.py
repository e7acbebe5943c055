"""The ASGI application."""

from fastapi import FastAPI

from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.api.http.guards import Guards
from campaign_ledger.api.http.site import Site
from campaign_ledger.api.monitoring.requests import Observed
from campaign_ledger.domain.discovery import modules_of


def create_app(site: Site) -> FastAPI:
    schema()  # Built now, so that the first request does not wait for it.
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guards, addresses=site.addresses)
    app.add_middleware(Observed)
    app.state.site = site
    for module in modules_of(f"{__package__}.routes").values():
        app.include_router(module.router)
    return app
