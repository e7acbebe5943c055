"""When the last entry may be taken back."""

from campaign_ledger.domain.access import Caller, Role
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.record import Entry, Record
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings.docket import Docket


def to_undo(reading: Reading, caller: Caller) -> Entry:
    """The last entry. Raises Refused if this caller cannot take it back."""
    record, entries = reading.record, reading.revision.entries
    if not entries:
        raise Refused.because("UNDO", "The record has no entry to undo.")
    last = entries[-1]
    if record.deal:
        _check_dealt(reading, caller, last)
    if caller.role < Role.ARBITER and _ruled_on(record, last):
        message = (
            f"A ruling settled entry {len(entries)}; dispute it, or ask an arbiter to undo it."
        )
        raise Refused.because("UNDO", message)
    return last


def may_undo(reading: Reading, caller: Caller) -> bool:
    try:
        to_undo(reading, caller)
    except Refused:
        return False
    return caller.role >= Role.PLAYER


def _check_dealt(reading: Reading, caller: Caller, last: Entry) -> None:
    actor, revision = last.action.actor, reading.revision
    if not reading.sealed:
        if reading.referee.status(revision.table_after(len(revision.entries) - 1)) == "playing":
            message = "This dealt game's secrets are out, so it cannot go on; ask for a ruling."
            raise Refused.because("DEALT", message)
    elif not (last.by == caller.member if actor is None else actor == reading.seat):
        raise Refused.because("SEALED", "In a dealt game you can undo only your own last entry.")
    elif any(outcome.reveals for outcome in last.outcomes):
        message = "The last entry showed something that was secret, so it cannot be taken back."
        raise Refused.because("SEALED", message)


def _ruled_on(record: Record, entry: Entry) -> bool:
    rulings = Docket(record).rulings.values()
    holding = (each for each in rulings if not (each.overturned_by or each.body.source))
    return any(settled.id == entry.id for ruling in holding for settled in ruling.concerns)
