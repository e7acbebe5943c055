"""POST /import: one file as the body, and the command's options in the query."""

import asyncio

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from campaign_ledger.api.graphql.declare import Needs
from campaign_ledger.api.graphql.errors import explain
from campaign_ledger.api.http.guards import allow_body
from campaign_ledger.api.http.site import site_of
from campaign_ledger.api.services.bundles import is_bundle
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.imports import Choices, import_batches, read_batch
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.importers import Ambiguous, Options, limits
from campaign_ledger.infra.importers.options import DateOrder, DecimalMark, Scoring

router = APIRouter()

_REPEATABLE = ("player", "column", "player-columns")


class _Query(msgspec.Struct, rename="kebab", forbid_unknown_fields=True):
    dry_run: bool = False
    skip_unreadable: bool = False
    skip_doubles: bool = False
    as_played: bool = False
    player: tuple[str, ...] = ()
    game: str | None = None
    dates: DateOrder | None = None
    scoring: Scoring | None = None
    decimal_mark: DecimalMark | None = None
    player_columns: tuple[str, ...] = ()
    column: tuple[str, ...] = ()
    sheet: str | None = None


def _query(request: Request) -> _Query:
    params = request.query_params
    given = {key: params.getlist(key) if key in _REPEATABLE else params[key] for key in params}
    try:
        return msgspec.convert(given, _Query, strict=False)
    except msgspec.ValidationError as error:
        raise LedgerError(f"The query cannot be read ({error}); correct that option.") from None


def _answer(desk: Desk, data: bytes, q: _Query) -> Response:
    if is_bundle(data):
        raise LedgerError("A bundle is for the host to import, with `campaign-ledger import FILE`.")
    options = Options(
        q.game, q.dates, q.scoring, q.decimal_mark, q.player_columns, q.column, q.sheet
    )
    try:
        batch = read_batch("upload", data, options, q.as_played)
    except Ambiguous as doubt:
        questions = [question._asdict() for question in doubt.questions]
        return JSONResponse({"errors": [explain(doubt)], "questions": questions}, 422)
    choices = Choices(q.dry_run, q.player, q.skip_unreadable, q.skip_doubles)
    report = import_batches(desk, [batch], choices)
    answer = msgspec.json.encode({**report.totals, "files": report.files})
    return Response(answer, media_type="application/json")


@router.post("/import")
async def upload(request: Request) -> Response:
    desk = await asyncio.to_thread(site_of(request).desk, request)
    # An import can correct and strike records, which is an arbiter's work.
    Needs(Role.ARBITER, shared=False).check(desk.caller, "import")
    query = _query(request)
    allow_body(request, limits.FILE_BYTES)
    return await asyncio.to_thread(_answer, desk, await request.body(), query)
