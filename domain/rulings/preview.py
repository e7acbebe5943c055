"""What a ruling would do. A what-if shows this, and a ruling stores it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events.records import Occupant
from campaign_ledger.domain.events.rulings import Change, Edit
from campaign_ledger.domain.notation import print_action
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings import mends
from campaign_ledger.domain.rulings.cast import Cast
from campaign_ledger.domain.rulings.changes import Side, changes, side_of
from campaign_ledger.domain.rulings.headers import header_line
from campaign_ledger.domain.rulings.plan import Item, Plan, plan
from campaign_ledger.domain.rulings.rebase import Rebased, rebase
from campaign_ledger.domain.rulings.revising import next_revision

Seating = Callable[[str], Occupant]
"""Who a name stands for, where the record has no seat of that name yet."""


@dataclass(frozen=True)
class Preview:
    after: Side
    """With conflicts, this is where their assumed mends lead."""
    conflicts: list[mends.Conflict]
    complete: bool
    changes: list[Change]
    drift: list[Change]
    edits: list[Edit]
    """As they are stored: with marks in place of names."""
    cast: Cast


def preview(
    reading: Reading, edits: Sequence[Edit], restore: int | None, seating: Seating
) -> Preview:
    """Raises Refused for edits that make no sense. `reading` is of the latest revision."""
    record, cast = reading.record, Cast(reading.roster)
    if record.sealed:
        message = "A dealt game cannot be edited, even on trial, before it ends; finish it first."
        raise Refused.because("SEALED", message)
    seated = {
        fold(name): seat
        for revision in (*record.revisions[: restore or 0][-1:], record.latest)
        for name, seat in zip(reading.roster.names(revision.seats), revision.seats, strict=True)
    }

    def occupants(names: Sequence[str]) -> list[Occupant]:
        return [seated.get(fold(name)) or seating(name) for name in names]

    planned = plan(reading, edits, restore)
    done = rebase(planned)
    after = _side(reading, done, occupants(done.end.scope.names))
    _check_each_sits_once(reading, after, done)
    stored = side_of(record, record.latest)
    baseline, drifted = _baseline(reading, planned, restore) or (stored, frozenset())
    conflicts = mends.conflicts(done, drifted)
    if record.deal and reading.referee.status(after.table) == "playing":
        conflicts.append(mends.closing(planned.length))
    return Preview(
        after,
        conflicts,
        done.complete,
        changes(record, baseline, after, cast),
        [] if baseline is stored else changes(record, stored, baseline, cast),
        _marked(done, lambda names: cast.marks(occupants(names))),
        cast,
    )


def _side(reading: Reading, done: Rebased, seats: Sequence[Occupant]) -> Side:
    planned = done.trial.plan
    judged = (
        (item.entry.id if item and item.entry else None, action, verdict)
        for item, action, verdict, _ in done.moves
    )
    record, header = reading.record, planned.header
    revision = next_revision(record, header, seats, planned.kept, judged, planned.struck)
    return Side(revision, done.end.table)


def _check_each_sits_once(reading: Reading, after: Side, done: Rebased) -> None:
    seats, marks = after.revision.seats, Cast(reading.roster).marks(after.revision.seats)
    for seat in range(len(seats)) if seats != reading.revision.seats else ():
        if marks[seat] in marks[:seat]:
            typed, known = done.end.scope.names[seat], reading.roster.name(seats[seat])
            message = f"`{typed}` is {known}, who already has a seat; list each player once."
            raise Refused.because("PLAYERS", message)


def _baseline(
    reading: Reading, planned: Plan, restore: int | None
) -> tuple[Side, frozenset[tuple[str, str]]] | None:
    """The same entries decided again with no edit, if today's rules make anything else of them."""
    entries = reading.revision.entries
    if not any(item.entry for item in planned.items):
        return None
    keep = (
        len(planned.kept)
        if restore is None
        else min(i.number for i in planned.items if i.entry) - 1
    )
    seated = reading.revision.header.setup.seats + sum(len(e.joined) for e in entries[:keep])
    unedited = replace(
        plan(reading, ()),
        names=reading.names[:seated],
        kept=entries[:keep],
        items=[Item(n, entry) for n, entry in enumerate(entries[keep:], keep + 1)],
    )
    done = rebase(unedited)
    pairs = zip(done.moves, entries[keep:], strict=False)
    if not done.snags and all(move.verdict.outcomes == e.outcomes for move, e in pairs):
        return None
    seats = dict(zip(reading.names, reading.revision.seats, strict=True))
    side = _side(reading, done, [seats[name] for name in done.end.scope.names])
    return side, frozenset(map(mends.grounds, done.snags))


def _marked(done: Rebased, marks: Callable[[Sequence[str]], list[str]]) -> list[Edit]:
    planned = done.trial.plan
    edits = list(planned.edits)
    for index, edit in enumerate(edits):
        if move := done.typed.get(index):
            scope = replace(move.scope, names=tuple(marks(move.scope.names)))
            edits[index] = Edit(edit.kind, edit.entry, print_action(move.action, scope))
        elif edit.kind == "set-header":
            key, line = header_line(edit.line or "")
            if key == "players":
                line = f"players: {', '.join(marks(planned.names[: planned.header.setup.seats]))}"
            edits[index] = Edit(edit.kind, line=line)
    return edits
