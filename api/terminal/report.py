"""A check's findings in the terminal, each with its line."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.text import Text

from campaign_ledger.domain.checking import Report
from campaign_ledger.domain.contract import count, listing
from campaign_ledger.domain.notation.characters import split_lines
from campaign_ledger.domain.wording import SYNTAX, Notice

_LONGEST_QUOTE = 200


def finding_lines(path: Path, text: str, findings: Sequence[Notice]) -> Iterator[Text]:
    lines = split_lines(text) if findings else []
    for found in findings:
        kind = "waived" if found.waived else "unreadable" if found.rule == SYNTAX else "refused"
        place = f"{path}:{found.line}" if found.line else str(path)
        style = "yellow" if found.waived else "bold red"
        yield Text.assemble((f"{place}: ", "bold"), (f"{kind}: ", style), found.message)
        if found.line and found.line <= len(lines):
            quoted = lines[found.line - 1].strip()[:_LONGEST_QUOTE]
            shown = "".join(letter if letter.isprintable() else " " for letter in quoted)
            yield Text.assemble((f"{found.line:>5} | ", "dim"), shown)
        if found.waivable and not found.waived:
            yield Text(f"      If it stands as played, add waive={found.rule} to the line.", "dim")


def standing(state: dict[str, Any]) -> str:
    """How a described state stands, in one sentence."""
    if state["status"] == "abandoned":
        return "Abandoned."
    if state["status"] == "finished":
        return f"Finished; won by {listing(state['winners']) or 'nobody'}."
    verbs: dict[str, list[str]] = {}
    for step in state["awaiting"]:
        verbs.setdefault(step["actor"], []).append(step["verb"])
    steps = (f"{actor} ({', '.join(verbs[actor])})" for actor in verbs)
    return f"Under way; awaiting {listing(steps, 'or')}."


def summary_line(path: Path, report: Report) -> Text:
    if report.objections:
        problems = count(len(report.objections), "problem")
        return Text.assemble((f"{path}: ", "bold"), (f"{problems}.", "bold red"))
    entries = count(len(report.steps), "entry", "entries")
    waived = f", {len(report.findings)} waived" if report.findings else ""
    return Text.assemble(
        (f"{path}: ", "bold"),
        ("ok", "bold green"),
        f", {entries}{waived}. {standing(report.describe() or {})}",
    )
