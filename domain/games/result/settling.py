"""Working out winners and places from what the table wrote down."""

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.games.result.sheet import Finished, Sheet

Side = tuple[int, ...]


def _sides(sheet: Sheet) -> list[Side]:
    """Each team, and each player who is in none."""
    sides: dict[str | int, Side] = {}
    for seat, row in sheet.rows.items():
        key = fold(row.team) if row.team else seat
        sides[key] = (*sides.get(key, ()), seat)
    return list(sides.values())


def _written_places(sheet: Sheet) -> dict[int, int]:
    return {
        seat: sheet.rows[seat].place or min(places)
        for side in _sides(sheet)
        if (places := [place for seat in side if (place := sheet.rows[seat].place)])
        for seat in side
    }


def _places_by_score(sheet: Sheet, winners: set[int]) -> dict[int, int]:
    """Named winners come first, then the sides that have a score; equals share a place."""
    sign = 1 if "lowest-wins" in sheet.options else -1
    ranks: dict[Side, tuple[int, float]] = {}
    for side in _sides(sheet):
        scores = [score for seat in side if (score := sheet.rows[seat].score) is not None]
        if winners.intersection(side):
            ranks[side] = (0, 0)
        elif scores:
            ranks[side] = (1, round(sign * sum(scores), 4))
    return {
        seat: 1 + sum(other < rank for other in ranks.values())
        for side, rank in ranks.items()
        for seat in side
    }


def _winners(sheet: Sheet, override: str | None) -> tuple[set[int] | None, str]:
    """Who won (None if nobody can tell), and the rule that says so."""
    named = {seat for seat, row in sheet.rows.items() if row.won}
    if override == "unknown":
        return None, "RS-WIN-4"
    if override:
        return {"all": set(sheet.rows), "none": set(), "named": named}[override], "RS-WIN-1"
    if "co-op" in sheet.options:
        return set(sheet.rows) if named else set(), "RS-COOP-1"
    if named:
        return {s for side in _sides(sheet) if named.intersection(side) for s in side}, "RS-WIN-1"
    written = _written_places(sheet)
    places = written or _places_by_score(sheet, set())
    if not places:
        return None, "RS-WIN-4"
    # Somebody written down as second has not won just because the first was left out.
    best = {seat for seat, place in places.items() if place == 1}
    return best or None, "RS-WIN-2" if written else "RS-WIN-3"


def settle(sheet: Sheet, override: str | None) -> Finished:
    winners, rule = _winners(sheet, override)
    places = _written_places(sheet)
    if places:
        places = dict.fromkeys(sorted(winners or ()), 1) | places
    elif winners and "co-op" not in sheet.options:
        places = _places_by_score(sheet, winners)
    return Finished(
        tuple(sorted(winners or ())),
        places,
        decided=winners is not None,
        rule=rule,
        also=("RS-TEAM-1",) if any(row.team for row in sheet.rows.values()) else (),
    )
