"""What single cells mean: numbers, places, ticks and lists of names."""

import re
from collections.abc import Iterable
from functools import lru_cache

from campaign_ledger.domain.contract import BadValue, fold
from campaign_ledger.domain.contract.kinds import plain
from campaign_ledger.infra.importers.options import Ambiguous, DecimalMark, Question
from campaign_ledger.infra.importers.scores import Score, read_score
from campaign_ledger.infra.importers.words import shown

_NUMBER = re.compile(
    r"[+-]?[.,]?[0-9][0-9., ']*(?:e[+-]?[0-9]{1,2})?|\([0-9][0-9.,]*\)|[0-9][0-9.,]*-"
)
_TWO_READINGS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(r"([+-]?[1-9][0-9]{0,2}([., '])[0-9]{3}(?:\2[0-9]{3})*)((?!\2)[.,][0-9]+)?")
_YES = re.compile(
    r"1([.,]0+)?|t(rue)?|y(es)?|x|w(in|on|inner)?|victory|ja|wahr|oui|vrai|s[ií]|verdadero|[✓✔✅☑🏆*]"
)
_NO = re.compile(
    r"0([.,]0+)?|f(alse)?|no?|l(oss|ose|ost|oser)?|defeat|nein|falsch|non|faux|falso|[✗❌☐]"
)
DRAWS = frozenset(("draw", "tie", "tied"))
NOBODY = frozenset(("none", "nobody", "no one", "the game", "game"))
EVERYBODY = frozenset(("all", "everyone", "everybody"))


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(plain(cell)) is not None


def is_ordinal(cell: str) -> bool:
    return re.fullmatch(r"[t=]?[0-9]{1,2}(?:st|nd|rd|th)=?", fold(cell)) is not None


def tick(cell: str) -> bool | None:
    """Yes, no, or None if the cell says neither."""
    word = fold(cell).rstrip("\ufe0f")
    return True if _YES.fullmatch(word) else False if _NO.fullmatch(word) else None


def names_in(cell: str) -> list[str]:
    return [name for part in re.split(r"[,;/|&+]| and ", cell) if (name := part.strip())]


def read_place(cell: str) -> int | None:
    """`2`, `2nd`, `T2` or `2.0`. A half, as in `1.5`, is the mean of two shared places."""
    if not cell:
        return None
    found = re.fullmatch(r"[t=#]?-?([0-9]{1,3})(?:[.,][0-9]*|st|nd|rd|th)?=?", fold(cell))
    if not found or int(found[1]) > 100 or cell.startswith("-"):
        raise BadValue(f"{shown(cell)} is not a place; write 1 for the first, 2 for the second…")
    return int(found[1]) or None


@lru_cache(maxsize=1024)
def read_number(cell: str, mark: DecimalMark) -> Score:
    digits = plain(cell)
    if is_number(digits):
        if digits.endswith((")", "-")):  # Accounting formats: `(8)` and `8-` are -8.
            digits = "-" + digits.strip("()-")
        if grouped := _GROUPED.fullmatch(digits):
            is_decimal = grouped[2] == ("." if mark == "point" else ",")
            if not (is_decimal and _TWO_READINGS.fullmatch(digits)):
                digits = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
        elif re.fullmatch(r"[+-]?[0-9]+([.,][0-9]+)?e.*", digits):
            digits = f"{float(digits.replace(',', '.')):.4f}"
        if (score := read_score(digits)).value is not None:
            return score
    return read_score(cell)


def decimal_mark(cells: Iterable[tuple[str, str]]) -> DecimalMark:
    """The mark that a sheet's scores use, given each with its place. Raises Ambiguous."""
    doubt = None
    for where, cell in cells:
        if _TWO_READINGS.fullmatch(plain(cell)):
            doubt = doubt or f"{where}: {shown(cell)} may have decimals or thousands"
        elif is_number(cell) and (marks := re.findall("[.,]", cell)):
            is_thousands = marks.count(marks[-1]) > 1
            return "point" if (marks[-1] == ".") != is_thousands else "comma"
    if doubt:
        fix = "say how decimals are written with `--decimal-mark point` or `--decimal-mark comma`"
        raise Ambiguous(Question("decimal-mark", f"{doubt}; {fix}", ("point", "comma")))
    return "point"
