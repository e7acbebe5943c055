"""Which rows of a sheet with a row for each player belong to one play."""

import re
from collections.abc import Mapping, Sequence

from campaign_ledger.domain.contract import fold
from campaign_ledger.infra.importers.sheets.grid import Row
from campaign_ledger.infra.importers.words import is_placeholder


def is_uuid(id: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", id.lower()) is not None


def plays_among(rows: Sequence[Row], roles: Mapping[str, int]) -> list[list[Row]]:
    """Rows go together by play id, date and game. Without an id, a name that comes again at the
    same date and game opens the next play."""
    rows = _filled_down(rows, [roles[role] for role in ("play", "date", "game") if role in roles])
    ids = [row.at(roles.get("play")) for row in rows]
    # An `id` that no two rows share numbers the rows, not the plays.
    has_ids = len(set(ids)) < len(ids) and any(ids)
    has_ids |= any(map(is_uuid, ids))
    plays: list[list[Row]] = []
    open_plays: dict[tuple[str, ...], tuple[list[Row], set[str]]] = {}
    for id, row in zip(ids, rows, strict=True):
        id = id if has_ids else ""
        key = (fold(id), row.at(roles.get("date")), fold(row.at(roles.get("game"))))
        name = fold(row.at(roles["player"]))
        if key not in open_plays or (not id and name in open_plays[key][1]):
            plays.append([])
            open_plays[key] = plays[-1], set()
        open_plays[key][0].append(row)
        if not is_placeholder(name):
            open_plays[key][1].add(name)
    return plays


def _filled_down(rows: Sequence[Row], columns: Sequence[int]) -> list[Row]:
    """People write a play's id, date and game on its first row only, or merge the cells."""
    filled: list[Row] = []
    for row in rows:
        if filled and all(row.at(n) in ("", filled[-1].at(n)) for n in columns):
            cells = [*row.cells, *[""] * (max(columns, default=0) + 1 - len(row.cells))]
            for column in columns:
                cells[column] = filled[-1].at(column)
            row = Row(row.where, cells)
        filled.append(row)
    return filled
