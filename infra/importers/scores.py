"""Scores as people type them: `12`, `21,7`, `6+6-10`, `86+84+`. Nothing is ever evaluated."""

import re
from decimal import Decimal
from typing import NamedTuple

from campaign_ledger.domain.contract.kinds import plain
from campaign_ledger.infra.importers.words import clean

_TERM = re.compile(r"([+-]*)([0-9]{1,11}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?![0-9.])")
_LONGEST = 200


class Score(NamedTuple):
    value: int | float | None = None
    written: str | None = None
    """The text, unless the value says all that it said."""


def read_score(text: str) -> Score:
    """A comma is a decimal mark here; callers that know of thousands marks remove them first."""
    written = clean(text, _LONGEST)
    if not written:
        return Score()
    digits = re.sub(r" ?([+-]) ?", r"\1", plain(written)).replace(",", ".")
    terms, at = [], 0
    while term := _TERM.match(digits, at):
        terms.append(Decimal(term[2]) * (-1) ** term[1].count("-"))
        at = term.end()
    total = round(float(sum(terms)), 4)
    if not terms or digits[at:].strip("+-") or abs(total) >= 1e11 or len(written) == _LONGEST:
        return Score(None, written)
    is_sum = len(terms) > 1 or at < len(digits)
    return Score(int(total) if total.is_integer() else total, written if is_sum else None)
