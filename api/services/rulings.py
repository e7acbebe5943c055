"""Trying edits, ruling, and undoing."""

from collections.abc import Sequence

from msgspec.structs import replace

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.disputes import open_dispute, prose
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.domain.events.records import Occupant, Undone
from campaign_ledger.domain.events.rulings import Edit, Ruled
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings.plan import rule_id
from campaign_ledger.domain.rulings.preview import Preview, preview
from campaign_ledger.domain.rulings.revising import revised
from campaign_ledger.domain.rulings.undoing import to_undo
from campaign_ledger.infra.store.appending import Written


def what_if(reading: Reading, edits: Sequence[Edit], restore: int | None = None) -> Preview:
    def seating(name: str) -> Occupant:
        """Nothing is stored, so someone whom the group does not know sits in as a guest."""
        return person.id if (person := reading.roster.find(name)) else name

    return preview(reading, edits, restore, seating)


def rule(
    desk: Desk,
    record_id: str,
    reason: str,
    edits: Sequence[Edit] = (),
    *,
    dispute: str | None = None,
    rule: str | None = None,
    restore: int | None = None,
    expect: int | None = None,
    key: str | None = None,
) -> Written:
    reason = prose(reason, "reason")

    def compose(draft: Draft) -> None:
        record = desk.existing(record_id, expect)
        answered = None if dispute is None else open_dispute(record, dispute)
        ruled = Ruled(
            reason,
            dispute=answered.event.originator_version if answered else None,
            rule=rule_id(rule, record.referee) if rule else None,
            restored=restore,
            player=desk.caller.player,
        )
        if edits or restore is not None:
            seen = preview(desk.reading(record), edits, restore, draft.occupant)
            if seen.conflicts:
                raise Refused.over([conflict.finding for conflict in seen.conflicts])
            ruled = replace(
                ruled,
                revised=revised(record.latest, seen.after.revision),
                edits=tuple(seen.edits),
                changes=tuple(seen.changes),
                drift=tuple(seen.drift),
                cast=tuple(seen.cast.occupants),
            )
        draft.add(record.id, record.version + 1, ruled)

    request = ("rule", record_id, reason, edits, dispute, rule, restore, expect)
    return desk.write(compose, key, request)


def undo(desk: Desk, record_id: str, expect: int | None = None, key: str | None = None) -> Written:
    def compose(draft: Draft) -> None:
        record = desk.existing(record_id, seen if expect is None else expect)
        entry = to_undo(desk.reading(record), desk.caller)
        draft.add(record.id, record.version + 1, Undone(entry.id))

    # Composed again after a race, it would take back a line that the caller never saw.
    found = desk.record(record_id)
    seen = found.version if found else None
    return desk.write(compose, key, ("undo", record_id, expect))
