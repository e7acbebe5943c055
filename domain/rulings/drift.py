"""Where today's rules would judge a stored entry differently."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign_ledger.domain.record import Entry, Revision
from campaign_ledger.domain.referee import Verdict


class Drift(NamedTuple):
    number: int
    entry: Entry
    today: Verdict


def drift(revision: Revision) -> Iterator[Drift]:
    """Each entry is judged at its stored position, so that one difference is reported once."""
    referee, table = revision.referee, revision.table_after(0)
    for number, entry in enumerate(revision.entries, 1):
        today = referee.decide(table, entry.action)
        broken = [(finding.rule, finding.waived) for finding in today.findings]
        stored = [(finding.rule, finding.waived) for finding in entry.findings]
        if today.outcomes != entry.outcomes or broken != stored:
            yield Drift(number, entry, today)
        table = referee.evolve(table, entry.outcomes)
