"""Whether the process is alive, and whether it can serve."""

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from campaign_ledger.api.http.site import site_of
from campaign_ledger.domain.errors import LedgerError

router = APIRouter()


@router.get("/healthz")
async def healthz() -> JSONResponse:
    return JSONResponse({"ok": True})


@router.get("/readyz")
def readyz(request: Request) -> JSONResponse:
    ledger = site_of(request).ledger
    # Anyone may ask, so a group's id and the cause stay in the log.
    stuck = len(ledger.projector.failures)
    problems = [f"The projections of {stuck} group(s) have failed; see the log."] if stuck else []
    try:
        ledger.database.execute("SELECT 1")
    except LedgerError as error:
        problems.append(str(error))
    return JSONResponse({"ok": not problems, "problems": problems}, 503 if problems else 200)
