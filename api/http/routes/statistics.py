"""Downloading a table of statistics."""

from dataclasses import fields

from fastapi import APIRouter, Request, Response
from strawberry.utils.str_converters import to_camel_case

from campaign_ledger.api.http.site import site_of
from campaign_ledger.api.services.statistics import Figures, Filter, read_day, read_mode
from campaign_ledger.api.services.statistics_tables import table
from campaign_ledger.domain.contract import suggest
from campaign_ledger.domain.errors import LedgerError

router = APIRouter()

_PARAMETERS = [to_camel_case(field.name) for field in fields(Filter)]


def _filter(request: Request) -> Filter:
    """`StatisticsFilter` as query parameters. An empty one, as a form sends it, is left out."""
    given = {name: value for name, value in request.query_params.items() if value}
    if unknown := next((name[:60] for name in given if name not in _PARAMETERS), None):
        raise LedgerError(f"There is no filter `{unknown}`{suggest(unknown, _PARAMETERS)}")
    try:
        seats = int(given["playerCount"]) if "playerCount" in given else None
    except ValueError:
        raise LedgerError("`playerCount` is a whole number, such as 4.") from None
    return Filter(
        game=given.get("game"),
        ruleset=given.get("ruleset"),
        campaign=given.get("campaign"),
        season=given.get("season"),
        player=given.get("player"),
        player_count=seats,
        mode=read_mode(given.get("mode")),
        since=read_day(given.get("since"), "`since`"),
        until=read_day(given.get("until"), "`until`"),
    )


@router.get("/export/statistics/{name}.csv")
def statistics(request: Request, name: str) -> Response:
    desk = site_of(request).desk(request)
    body = table(Figures(desk, _filter(request).selection(desk)), name).csv()
    # Only the name of a known table gets this far.
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(body, headers=headers, media_type="text/csv")
