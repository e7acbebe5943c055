"""From the revision that is wanted to the event that makes it."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from campaign_ledger.domain.checking import Report
from campaign_ledger.domain.contract import Action
from campaign_ledger.domain.entering import as_played, entered, seats_needed
from campaign_ledger.domain.events.records import Occupant
from campaign_ledger.domain.events.rulings import Revised
from campaign_ledger.domain.notation import Header
from campaign_ledger.domain.record import Entry, Record, Revision
from campaign_ledger.domain.referee import Verdict, referee_for

Judged = tuple[str | None, Action, Verdict]
"""An action with its verdict, and the id of the entry that it was before, if any."""


def next_revision(
    record: Record,
    header: Header,
    seats: Sequence[Occupant],
    kept: Sequence[Entry],
    judged: Iterable[Judged],
    struck: bool,
) -> Revision:
    """The revision that the record's next event would make. `seats` include all newcomers."""
    referee, version = referee_for(header.game), record.version + 1
    entries, seated = list(kept), header.setup.seats + sum(len(entry.joined) for entry in kept)
    for step, (entry_id, action, verdict) in enumerate(judged):
        joined = tuple(seats[seated : seats_needed(action, referee)])
        seated += len(joined)
        entry = Entry(
            entry_id or f"{version}.{step + 1}",
            action,
            verdict.outcomes,
            verdict.findings,
            referee.ruleset.version,
            joined,
            record.updated_at,
            None,
            (version, step),
        )
        entries.append(entry)
    return Revision(record.latest.number + 1, header, tuple(seats), tuple(entries), version, struck)


def rewritten(record: Record, report: Report, seats: Sequence[Occupant]) -> Revision:
    """A wholly new text as the next revision. A line keeps the id of its like in the old one."""
    assert report.script is not None

    def likeness(action: Action, occupants: Sequence[Occupant]) -> tuple[str | None, str]:
        return None if action.actor is None else occupants[action.actor], action.verb

    ids: dict[tuple[str | None, str], deque[str]] = defaultdict(deque)
    for entry in record.latest.entries:
        ids[likeness(entry.action, record.latest.seats)].append(entry.id)
    judged = (
        (alike.popleft() if alike else None, *as_played(step.action, step.verdict))
        for step in report.steps
        for alike in [ids[likeness(step.action, seats)]]
    )
    return next_revision(record, report.script.header, seats, (), judged, struck=False)


def revised(latest: Revision, wanted: Revision) -> Revised:
    """Only the entries after those that the two share are stored again."""
    pairs = zip(latest.entries, wanted.entries, strict=False)
    keep = sum(1 for _ in takewhile(lambda pair: pair[0].origin == pair[1].origin, pairs))
    referee = wanted.referee
    tail = tuple(
        replace(
            entered(e.id, e.action, Verdict(e.outcomes, e.findings, None), referee, e.joined),
            rules=e.rules,
        )
        for e in wanted.entries[keep:]
    )
    header = wanted.header
    return Revised(header, wanted.seats[: header.setup.seats], keep, tail, wanted.struck)
