"""Raising a dispute, commenting on it, and withdrawing it."""

import re
from collections.abc import Sequence

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.events.rulings import Commented, Disputed, Edit, Withdrawn
from campaign_ledger.domain.record import Record
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings.docket import Dispute, Docket, version_in
from campaign_ledger.domain.rulings.plan import rule_id
from campaign_ledger.domain.rulings.preview import preview
from campaign_ledger.infra.store.appending import Written

TEXT_CHARACTERS = 4_000
TRAIL_EVENTS = 2_000

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def prose(text: str, what: str) -> str:
    """A claim, a comment or a reason, as it is kept."""
    text = re.sub("\r\n?", "\n", text).strip()
    if not text:
        raise Refused.because("TEXT", f"The {what} is empty; say it in a few words.")
    if len(text) > TEXT_CHARACTERS:
        raise Refused.because("TEXT", f"Shorten the {what} to {TEXT_CHARACTERS:,} characters.")
    if found := _UNPRINTABLE.search(text):
        message = f"The {what} holds the invisible character U+{ord(found[0]):04X}; remove it."
        raise Refused.because("TEXT", message)
    return text


def open_dispute(record: Record, dispute_id: str) -> Dispute:
    found = Docket(record).disputes.get(version_in(record, dispute_id))
    if found is None:
        message = f"This record has no dispute `{dispute_id[:60]}`; check the id."
        raise Refused.because("UNKNOWN", message)
    if found.status != "open":
        message = f"This dispute was already {found.status}; raise a new one to reopen the matter."
        raise Refused.because("CLOSED", message)
    return found


def _with_room(record: Record) -> Record:
    if len(record.trail) >= TRAIL_EVENTS:
        message = f"A record may have {TRAIL_EVENTS:,} disputes and comments; ask for a ruling."
        raise Refused.because("LIMIT", message)
    return record


def _challenged(record: Record, entry: int | None, ruling: str | None) -> tuple[str | None, int]:
    entries = record.latest.entries
    if entry is not None and ruling is not None:
        raise Refused.because("ENTRY", "Dispute an entry or a ruling, not both at once.")
    if entry is not None and not 1 <= entry <= len(entries):
        there = f"the entries are 1 to {len(entries)}" if entries else "the record has none yet"
        raise Refused.because("ENTRY", f"There is no entry {entry}; {there}.")
    against = version_in(record, ruling or "")
    if ruling is not None and against not in Docket(record).rulings:
        message = f"This record has no ruling `{ruling[:60]}`; check the id."
        raise Refused.because("UNKNOWN", message)
    return entries[entry - 1].id if entry else None, against


def dispute(
    desk: Desk,
    record_id: str,
    claim: str,
    *,
    entry: int | None = None,
    ruling: str | None = None,
    rule: str | None = None,
    edits: Sequence[Edit] = (),
    expect: int | None = None,
    key: str | None = None,
) -> Written:
    """Proposed edits must make sense, but may have conflicts: the arbiter mends those."""
    claim = prose(claim, "claim")

    def compose(draft: Draft) -> None:
        record = _with_room(desk.existing(record_id, expect))
        entry_id, against = _challenged(record, entry, ruling)
        cited = rule_id(rule, record.referee) if rule else None
        proposed = preview(desk.reading(record), edits, None, draft.occupant) if edits else None
        body = Disputed(
            claim,
            entry_id,
            against or None,
            cited,
            tuple(proposed.edits if proposed else ()),
            tuple(proposed.cast.occupants if proposed else ()),
            desk.caller.player,
        )
        draft.add(record.id, record.version + 1, body)

    request = ("dispute", record_id, claim, entry, ruling, rule, edits, expect)
    return desk.write(compose, key, request)


def comment(
    desk: Desk, record_id: str, dispute_id: str, text: str, key: str | None = None
) -> Written:
    text = prose(text, "comment")

    def compose(draft: Draft) -> None:
        record = _with_room(desk.existing(record_id))
        version = open_dispute(record, dispute_id).event.originator_version
        draft.add(record.id, record.version + 1, Commented(version, text, desk.caller.player))

    return desk.write(compose, key, ("comment", record_id, dispute_id, text))


def withdraw(
    desk: Desk, record_id: str, dispute_id: str, reason: str | None = None, key: str | None = None
) -> Written:
    reason = prose(reason, "reason") if reason and reason.strip() else None

    def compose(draft: Draft) -> None:
        record, caller = desk.existing(record_id), desk.caller
        raised = open_dispute(record, dispute_id).event
        if raised.by != caller.member and caller.role < Role.ARBITER:
            message = "Only whoever raised a dispute, or an arbiter, can withdraw it."
            raise Refused.because("NOT-YOURS", message)
        body = Withdrawn(raised.originator_version, reason, caller.player)
        draft.add(record.id, record.version + 1, body)

    return desk.write(compose, key, ("withdraw", record_id, dispute_id, reason))
