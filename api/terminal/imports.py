"""An import's report, for people."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from campaign_ledger.domain.contract import count

if TYPE_CHECKING:
    from campaign_ledger.api.services.imports.report import FileReport, ImportReport, NameMatch

_MATCHES = {
    "same": "is {}",
    "linked": "is {}, as in an earlier import",
    "former": "is now called {}",
    "chosen": "is {}, as you chose",
    "new": "is a new player",
}


def totals_line(totals: Mapping[str, int], dry_run: bool) -> str:
    added, updated = count(totals["added"], "record"), totals["updated"]
    if dry_run:
        return (
            f"Would add {added}, correct {updated} and leave {totals['unchanged']} unchanged. "
            "Nothing was stored."
        )
    return f"Added {added}, corrected {updated} and left {totals['unchanged']} unchanged."


def import_lines(report: "ImportReport", in_full: bool) -> Iterator[str]:
    """`in_full` tells how every name matches; otherwise only the matches that may surprise."""
    for file in report.files:
        lines = list(_file_lines(file, in_full))
        if lines or in_full:
            yield f"{file.name}: {file.description}"
            yield from (f"  {line}" for line in lines)


def _file_lines(file: "FileReport", in_full: bool) -> Iterator[str]:
    for match in file.players:
        if in_full or match.similar or match.name != match.becomes:
            yield _match_line(match)
    sections = {
        "Unreadable": file.unreadable,
        "Likely double": file.doubles,
        "Corrected": file.corrections,
        "Not corrected": file.kept,
        "Note": file.remarks,
    }
    for label, notes in sections.items():
        for note in notes:
            yield f"{label}: {note}" + (f" (record {note.record})" if note.record else "")


def _match_line(match: "NameMatch") -> str:
    line = f"{match.name} ({count(match.plays, 'play')}) "
    line += _MATCHES[match.match].format(match.becomes)
    if match.match == "new" and match.becomes != match.name:
        line += f", called {match.becomes}"
    return line + (f"; the group also has {match.similar}" if match.similar else "")
