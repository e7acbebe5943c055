"""An audit, or a list of precedents, in the terminal."""

from collections.abc import Callable, Iterator
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

Data = dict[str, Any]
Lines = Iterator[RenderableType]


def _line(depth: int, text: str, style: str = "") -> Padding:
    return Padding.indent(Text(text, style), 2 * depth)


def _stamp(step: Data) -> str:
    return f"{step['by']}, {step['at'][:16].replace('T', ' ')} UTC"


def heading(record: Data) -> Text:
    date = f", {record['date']}" if record["date"] else ""
    return Text.assemble((record["title"] + date, "bold"), (f"  {record['record']}", "dim"))


def _waived(found: Data) -> Lines:
    yield _line(1, f"Entry {found['entry']}: {found['message']}")


def _house_rule(option: Data) -> Lines:
    yield _line(1, f"{option['name']} ({option['rule']}): {option['text']}")


def _undo(undo: Data) -> Lines:
    yield _line(1, f"Entry {undo['entry']}, `{undo['line']}` ({_stamp(undo)})")


def _dispute(dispute: Data) -> Lines:
    place = f", entry {dispute['entry']}" if dispute["entry"] else ""
    rule = f", {dispute['rule']}" if dispute["rule"] else ""
    status = dispute["status"].capitalize()
    yield _line(1, f"{status}{place}{rule}: {dispute['claim']} ({_stamp(dispute)})")
    for comment in dispute["comments"]:
        yield _line(2, f"{comment['text']} ({_stamp(comment)})")


def ruling_lines(ruling: Data) -> Lines:
    decision = f"{ruling['decision'].capitalize()}, revision {ruling['revision']}"
    yield _line(1, f"{decision}: {ruling['reason']} ({_stamp(ruling)})")
    if ruling["ownGame"]:
        yield _line(2, "The arbiter had a seat in this game.", "yellow")
    if ruling["overturnedBy"]:
        yield _line(2, "It was overturned later.", "yellow")
    if ruling["claim"]:
        yield _line(2, f"The claim: {ruling['claim']}")
    for edit in ruling["edits"]:
        yield _line(2, " ".join(str(part) for part in edit.values() if part is not None), "cyan")
    yield from (_line(2, change) for change in ruling["changes"])
    yield from (_line(2, f"From newer rules: {change}", "yellow") for change in ruling["drift"])


def _drift(drift: Data) -> Lines:
    yield _line(1, f"Entry {drift['entry']}, `{drift['line']}`")
    stored, today = drift["stored"], drift["today"]
    yield from (_line(2, f"Stored: {text}") for text in stored if text not in today)
    yield from (_line(2, f"Today: {text}", "yellow") for text in today if text not in stored)
    yield from (_line(2, f"Today: {text}", "yellow") for text in drift["findings"])


_SECTIONS: dict[str, tuple[str, Callable[[Data], Lines]]] = {
    "waived": ("Waived rules", _waived),
    "houseRules": ("House rules", _house_rule),
    "undos": ("Undone", _undo),
    "disputes": ("Disputes", _dispute),
    "rulings": ("Rulings", ruling_lines),
    "drift": ("Today's rules would judge differently", _drift),
}


def audit_lines(audit: Data) -> Lines:
    yield heading(audit)
    if audit["struck"]:
        yield Text("It is struck out of all statistics.", "yellow")
    if audit["dealHolds"]:
        yield Text("The deal matches its commitment.")
    elif audit["dealHolds"] is False:
        yield Text("The deal does not match its commitment.", "bold red")
    if not any(audit[key] for key in _SECTIONS):
        yield Text("Nothing was waived, undone, disputed or ruled.")
    for key, (title, lines) in _SECTIONS.items():
        if audit[key]:
            yield Text(title, "bold")
            yield from (line for item in audit[key] for line in lines(item))
