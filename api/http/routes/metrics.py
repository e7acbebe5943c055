"""/metrics. It covers every group, so no member's token opens it: only the host's own does."""

import hmac
import os

from fastapi import APIRouter, HTTPException, Request, Response

from campaign_ledger.api.http.site import bearer_in, site_of
from campaign_ledger.api.monitoring.metrics import exposition
from campaign_ledger.domain.errors import Unauthenticated

TOKEN_VARIABLE = "CAMPAIGN_LEDGER_METRICS_TOKEN"

router = APIRouter()


@router.get("/metrics")
def metrics(request: Request) -> Response:
    if not (wanted := os.fsencode(os.environ.get(TOKEN_VARIABLE, "").strip())):
        raise HTTPException(404, f"Metrics are off; start the server with {TOKEN_VARIABLE}.")
    given = bearer_in(request.headers.get("authorization", ""))
    if not hmac.compare_digest(given.encode("latin-1"), wanted):
        raise Unauthenticated(f"Send the server's {TOKEN_VARIABLE} as `Authorization: Bearer …`.")
    body = exposition(site_of(request).ledger.projector)
    return Response(body, media_type="text/plain; version=0.0.4; charset=utf-8")
