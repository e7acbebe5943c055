"""Searching a group's disputes and rulings."""

import re
from collections.abc import Iterator

from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.domain import limits
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.reading import Reading
from campaign_ledger.projections.views.disputes import Search, search

SEARCH_CHARACTERS = 200


def _place(cursor: str) -> tuple[str, int]:
    stream, _, version = cursor.partition("/")
    if not ((record := as_id(stream)) and re.fullmatch("[0-9]{1,9}", version)):
        raise LedgerError("`after` is not a cursor; pass the `cursor` of the last page.")
    return record, int(version)


def find(
    desk: Desk, wanted: Search, first: int, after: str | None = None
) -> tuple[list[tuple[Reading, int]], str | None]:
    """A page of matches, each as its record and its version, and the cursor of the next page."""
    if not 1 <= first <= limits.PAGE:
        raise LedgerError(f"A page holds 1 to {limits.PAGE} {wanted.table}; change `first`.")
    if max(len(wanted.words or ""), len(wanted.rule or "")) > SEARCH_CHARACTERS:
        raise LedgerError(f"Shorten the search to {SEARCH_CHARACTERS} characters.")
    place = None if after is None else _place(after)
    rows = search(desk.views(), desk.group, wanted, first + 1, place)
    page = rows[:first]
    readings = {record: desk.reading(desk.existing(record)) for record in dict(page)}
    cursor = "{}/{}".format(*page[-1]) if len(rows) > first else None
    return [(readings[record], version) for record, version in page], cursor


def find_all(desk: Desk, wanted: Search) -> Iterator[tuple[Reading, int]]:
    found, cursor = find(desk, wanted, limits.PAGE)
    yield from found
    while cursor:
        found, cursor = find(desk, wanted, limits.PAGE, cursor)
        yield from found
