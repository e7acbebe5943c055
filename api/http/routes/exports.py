"""GET /export/…: results and records as downloads."""

from fastapi import APIRouter, Request, Response

from campaign_ledger.api.graphql.declare import Needs
from campaign_ledger.api.http.site import site_of
from campaign_ledger.api.services import exports
from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.domain.access import Role

router = APIRouter(prefix="/export")


def _desk(request: Request, shared: bool = False) -> Desk:
    desk = site_of(request).desk(request, shared=shared)
    Needs(Role.VIEWER, shared).check(desk.caller, "export")
    return desk


def _download(content: bytes, media_type: str, name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(content, media_type=media_type, headers=headers)


@router.get("/results.csv")
def results(request: Request) -> Response:
    return _download(exports.results_csv(_desk(request)), "text/csv", "results.csv")


@router.get("/plays.bgsplay")
def plays(request: Request) -> Response:
    return _download(exports.plays_for_bgstats(_desk(request)), "application/json", "plays.bgsplay")


@router.get("/records/{record}.record")
def record_file(request: Request, record: str) -> Response:
    text = exports.record_text(_desk(request, shared=True), record)
    return _download(text, "text/plain", f"{as_id(record)}.record")
