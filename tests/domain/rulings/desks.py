"""Records that are ruled on with no database: a list of events, folded anew after each."""

from datetime import UTC, datetime
from textwrap import dedent

import msgspec

from campaign_ledger.domain.entering import entries_of
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.records import Opened
from campaign_ledger.domain.events.rulings import Ruled
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.record import fold_record
from campaign_ledger.domain.roster import Roster
from campaign_ledger.domain.rulings.cast import named
from campaign_ledger.domain.rulings.preview import preview
from campaign_ledger.domain.rulings.revising import revised
from tests.playing import play

NOBODY = Roster((), {})


class Kept:
    """Its players are guests under their own names."""

    def __init__(self, text):
        played, self.record = play(dedent(text)), None
        script = played.report.script
        self.add(Opened(script.header, script.names[: script.header.setup.seats]))
        self.add(*entries_of(played.report, played.referee, script.names, lambda n: str(n + 1)))

    def add(self, *bodies):
        first, now = self.record.version + 1 if self.record else 1, datetime.now(UTC)
        stored = (msgspec.json.decode(msgspec.json.encode(b), type=type(b)) for b in bodies)
        events = [Event("r", version, now, None, b) for version, b in enumerate(stored, first)]
        self.record = fold_record(self.record, events)
        self.reading = Reading(self.record, self.record.latest, NOBODY)

    @property
    def lines(self):
        return [self.reading.line(entry) for entry in self.record.latest.entries]

    @property
    def state(self):
        return self.reading.referee.describe(self.record.table, self.reading.names)

    def what_if(self, *edits, restore=None):
        return preview(self.reading, edits, restore, str)

    def rule(self, *edits, restore=None):
        """Edits that must have no conflict. Returns the changes."""
        seen = self.what_if(*edits, restore=restore)
        assert not seen.conflicts, [conflict.finding.message for conflict in seen.conflicts]
        self.add(Ruled("Agreed", revised(self.record.latest, seen.after.revision)))
        return said(seen)


def said(seen, *kinds):
    changes = named(seen.changes, seen.cast.occupants, NOBODY)
    return [change.text for change in changes if not kinds or change.kind in kinds]
