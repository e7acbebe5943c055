"""Reading a record's file."""

import sys
from pathlib import Path

from campaign_ledger.domain import limits
from campaign_ledger.domain.checking import Report, check, syntax_notice
from campaign_ledger.domain.notation import NotationError, decode

_WIDEST_ENCODING = 4


def read_record(path: Path) -> str:
    """The text of a file, or of standard input for `-`. Raises NotationError."""
    most = limits.RECORD_BYTES * _WIDEST_ENCODING
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise NotationError(f"the file cannot be read ({error.strerror}); check its path") from None
    if len(data) > most:
        raise NotationError(f"a record may have {limits.RECORD_BYTES:,} bytes at most; split it")
    return decode(data)


def check_file(path: Path) -> tuple[str, Report]:
    try:
        text = read_record(path)
    except NotationError as error:
        return "", Report(findings=[syntax_notice(error)])
    return text, check(text)


def exit_code(report: Report) -> int:
    return 2 if not report.readable else 1 if report.objections else 0
