"""Days as logs write them. The day is taken as written: no time zone ever moves it."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

from campaign_ledger.domain.contract import BadValue
from campaign_ledger.domain.contract.kinds import plain, read_day
from campaign_ledger.infra.importers.options import Ambiguous, DateOrder, Question
from campaign_ledger.infra.importers.words import shown

_TIME = re.compile(
    r"(?:(?<=\d)t|,? (?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)?"
    r" ?(?:z|utc|gmt)? ?(?:[+-]\d\d(?::?\d\d)?)?$"
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_YEAR_LAST = re.compile(r"(\d{1,2}) ?([/. -]) ?(\d{1,2}) ?[/. -] ?(\d{4}|\d\d)\.?")
_SHORT_YEAR = re.compile(r"(\d{1,2}[ ./-]*[a-z]{3,9}[ ./,-]*|[a-z]{3,9}\.? \d{1,2},? )(\d\d)")
_SERIAL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def _bare(text: str) -> str:
    return _WEEKDAY.sub("", _TIME.sub("", plain(text[:60])))


def _full_year(digits: str) -> str:
    return digits if len(digits) == 4 else ("19" if digits >= "70" else "20") + digits


def read_iso_day(text: str) -> str | None:
    """A day with its year first or its month in words; None for no date. Raises BadValue."""
    day = _bare(text)
    if not day or day.startswith("0000"):
        return None
    if re.fullmatch(r"\d{8}", day):
        day = f"{day[:4]}-{day[4:6]}-{day[6:]}"
    try:
        return read_day(day)
    except BadValue:
        raise BadValue(f"{shown(text)} is not a date; write it like 2026-03-05") from None


@lru_cache(maxsize=1024)
def read_sheet_day(text: str, order: DateOrder) -> str | None:
    day = _bare(text)
    if serial := _SERIAL.fullmatch(day):
        return (_SPREADSHEET_EPOCH + timedelta(int(serial[1]))).isoformat()
    if short := _SHORT_YEAR.fullmatch(day):
        text = f"{short[1]} {_full_year(short[2])}"
    elif parts := _YEAR_LAST.fullmatch(day):
        month, number = parts.group(3, 1) if order == "day-first" else parts.group(1, 3)
        try:
            return date(int(_full_year(parts[4])), int(month), int(number)).isoformat()
        except ValueError:
            raise BadValue(
                f"{shown(text)} is not a {order} date; write it like 2026-03-05"
            ) from None
    return read_iso_day(text)


@lru_cache(maxsize=1024)
def looks_like_day(text: str) -> bool:
    """Whether the text is a date that could not just as well be a number."""
    if _YEAR_LAST.fullmatch(_bare(text)):
        return True
    try:
        return not re.fullmatch(r"[\d.,]{0,9}", text) and bool(read_sheet_day(text, "day-first"))
    except BadValue:
        return False


def date_order(cells: Iterable[tuple[str, str]]) -> DateOrder:
    """The order that a column's dates allow, given each with its place. Raises Ambiguous."""
    proofs: dict[DateOrder, str] = {}
    doubt = None
    for where, text in cells:
        if parts := _YEAR_LAST.fullmatch(_bare(text)):
            first, second = int(parts[1]), int(parts[3])
            if second <= 12 < first <= 31:
                proofs.setdefault("day-first", f"{where}: {shown(text)}")
            elif first <= 12 < second <= 31:
                proofs.setdefault("month-first", f"{where}: {shown(text)}")
            # No country that writes dates with dots puts the month first.
            elif first != second and max(first, second) <= 12 and parts[2] != ".":
                doubt = doubt or f"{where}: {shown(text)} may have its day or its month first"
    if len(proofs) == 2:
        doubt = " but ".join(f"{proof} is {order}" for order, proof in proofs.items())
    elif proofs or not doubt:
        return next(iter(proofs), "day-first")
    fix = "say which with `--dates day-first` or `--dates month-first`"
    raise Ambiguous(Question("dates", f"{doubt}; {fix}", ("day-first", "month-first")))
