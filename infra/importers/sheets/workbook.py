"""Excel workbooks (.xlsx), within bounds on what they unpack to."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Any

from campaign_ledger.domain.contract import fold
from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.options import Ambiguous, Options, Question
from campaign_ledger.infra.importers.plays import Log, Remark, Unreadable
from campaign_ledger.infra.importers.sheets.grid import Row, filled_rows
from campaign_ledger.infra.importers.sheets.headings import role_of
from campaign_ledger.infra.importers.sheets.reading import read_rows
from campaign_ledger.infra.importers.words import clean, listed, shown

_USUAL_PACKING = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}


def read_workbook(data: bytes, options: Options) -> Log:
    try:
        _check_archive(data)
        sheets = _sheets(data)
    except Unreadable:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise Unreadable("the workbook is damaged; save it again as .xlsx or CSV") from error
    name = _choose(sheets, options.sheet)
    log = read_rows(sheets[name], options)
    if others := [other for other in sheets if other != name]:
        log.remarks.append(Remark("", f"read the sheet {shown(name)}, and not {listed(others)}"))
    return log


def _check_archive(data: bytes) -> None:
    limits.hold(data.count(b"PK\x01\x02"), limits.ZIP_MEMBERS, "parts")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        # zipfile never yields more of a member than the size that it declares.
        limits.hold(sum(member.file_size for member in members), limits.ZIP_BYTES, "bytes unpacked")
        usual = {member.compress_type for member in members} <= _USUAL_PACKING
        if not usual or "[Content_Types].xml" not in archive.namelist():
            raise Unreadable(
                "this archive is not an .xlsx workbook; unpack it, or save it as .xlsx"
            )
        tags = 0
        for member in members:
            with archive.open(member) as part:
                tags += part.read(member.file_size).count(b"<")
            limits.hold(tags, limits.XML_TAGS, "XML tags")


def _sheets(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets that hold anything."""
    import openpyxl  # Slow to load, and most commands never need it.

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, keep_links=False
        )
        sheets: dict[str, list[Row]] = {}
        # One pass over all the sheets, so that the limits hold for their sum.
        for row in filled_rows(_rows(book.worksheets)):
            name, _, where = row.where.partition("\n")
            sheets.setdefault(name, []).append(Row(where, row.cells))
    return sheets


def _rows(sheets: list[Any]) -> Iterator[tuple[str, list[str]]]:
    for sheet in sheets:
        if sheet.sheet_state == "visible":
            name = clean(sheet.title)
            sheet.reset_dimensions()
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                yield f"{name}\nrow {number}", list(map(_text, values))


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        # Four decimals, so that the point cannot be taken for a thousands mark.
        return str(int(value)) if value.is_integer() else f"{value:.4f}"
    return "" if value is None else str(value)


def _choose(sheets: dict[str, list[Row]], wanted: str | None) -> str:
    if not sheets:
        raise Unreadable("the workbook is empty; save it again")
    if wanted:
        names = [name for name in sheets if fold(name) == fold(wanted)]
        doubt = f"the workbook has no sheet {shown(wanted)}"
    else:
        # A log has dates; the league tables and notes beside it have none.
        dated = [name for name, rows in sheets.items() if _has_heading(rows, "date")]
        names = dated or [name for name, rows in sheets.items() if _has_heading(rows, "game")]
        names = names or list(sheets)
        doubt = "several sheets may hold plays"
    if len(names) == 1:
        return names[0]
    choices = tuple(names or sheets)
    raise Ambiguous(
        Question("sheet", f"{doubt}; choose one of {listed(choices)} with `--sheet NAME`", choices)
    )


def _has_heading(rows: list[Row], role: str) -> bool:
    return any(role_of(cell) == role for row in rows[:30] for cell in row.cells)
