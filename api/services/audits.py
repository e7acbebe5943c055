"""Audits as plain data, for the command line."""

from collections.abc import Iterator
from typing import Any

import msgspec

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain import limits
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.rulings import audit
from campaign_ledger.domain.rulings.cast import unmarked
from campaign_ledger.domain.rulings.docket import Dispute, Docket, Ruling, number_of, public_id
from campaign_ledger.domain.rulings.plan import spelled
from campaign_ledger.domain.wording import notice, outcome_text
from campaign_ledger.projections.views.records import RecordFilter, cursor_of, list_records

Data = dict[str, Any]
SECTIONS = ("waived", "houseRules", "undos", "disputes", "rulings", "drift")


def all_audits(desk: Desk) -> Iterator[Data]:
    """Of the records that have anything to report, the latest first."""
    after = None
    while page := list_records(desk.views(), desk.group, RecordFilter(), limits.PAGE, after):
        for row in page:
            found = audit_of(desk, desk.reading(desk.existing(row.id)))
            if any(found[section] for section in SECTIONS) or found["dealHolds"] is False:
                yield found
        after = cursor_of(page[-1])


def heading(reading: Reading) -> Data:
    header = reading.revision.header
    title = header.title or header.setup.settings.get("name") or reading.referee.ruleset.title
    return {"record": reading.record.id, "title": title, "date": header.date}


def audit_of(desk: Desk, reading: Reading) -> Data:
    record, names, docket = reading.record, reading.names, Docket(reading.record)
    return {
        **heading(reading),
        "revision": reading.revision.number,
        "struck": reading.revision.struck,
        "waived": [
            {"entry": found.entry, "rule": found.rule, "message": found.message}
            for found in audit.waived(reading)
        ],
        "houseRules": msgspec.to_builtins(audit.house_rules(reading)),
        "undos": [
            {
                "entry": undo.number,
                "line": audit.before_undo(reading, undo).line(undo.entry),
                **_stamp(desk, undo.event),
            }
            for undo in record.undos
        ],
        "disputes": [_dispute(desk, reading, dispute) for dispute in docket.disputes.values()],
        "rulings": [ruling_of(desk, reading, ruling) for ruling in docket.rulings.values()],
        "drift": [
            {
                "entry": number,
                "line": reading.line(entry),
                "stored": [outcome_text(outcome, names) for outcome in entry.outcomes],
                "today": [outcome_text(outcome, names) for outcome in today.outcomes],
                "findings": [notice(f, reading.referee, names).message for f in today.findings],
            }
            for number, entry, today in audit.drift(reading)
        ],
        "dealHolds": audit.deal_holds(record),
    }


def _stamp(desk: Desk, event: Event) -> Data:
    member = desk.members().get(event.by or "")
    name = member.name(desk.roster()) if member else "a former member" if event.by else "the host"
    return {"at": event.at.isoformat(timespec="seconds"), "by": name}


def _dispute(desk: Desk, reading: Reading, dispute: Dispute) -> Data:
    return {
        "id": public_id(reading.record, dispute.event),
        "entry": number_of(dispute.body.entry, reading.revision),
        "claim": dispute.body.claim,
        "rule": dispute.body.rule,
        "status": dispute.status,
        "comments": [{"text": body.text, **_stamp(desk, at)} for at, body in dispute.comments],
        **_stamp(desk, dispute.event),
    }


def ruling_of(desk: Desk, reading: Reading, ruling: Ruling) -> Data:
    body, roster, later = ruling.body, reading.roster, ruling.overturned_by
    return {
        "id": public_id(reading.record, ruling.event),
        "claim": ruling.dispute.body.claim if ruling.dispute else None,
        "reason": body.reason,
        "decision": ruling.decision,
        "revision": ruling.after.number,
        "rules": ruling.rules,
        "edits": [
            {"kind": spelled(edit), "entry": edit.entry, "line": edit.line, "rule": edit.rule}
            for edit in unmarked(body.edits, body.cast, roster)
        ],
        "changes": [change.text for change in ruling.said(body.changes, roster)],
        "drift": [change.text for change in ruling.said(body.drift, roster)],
        "ownGame": ruling.by_own_player(roster),
        "overturnedBy": public_id(reading.record, later.event) if later else None,
        **_stamp(desk, ruling.event),
    }
