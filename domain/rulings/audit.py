"""All in which a record departs from the rules, or from what was first written."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from campaign_ledger.domain.contract import Option
from campaign_ledger.domain.dealing import commitment_holds
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.record import Entry, Record, Undo
from campaign_ledger.domain.referee import Verdict
from campaign_ledger.domain.wording import Notice


class Drift(NamedTuple):
    """An entry that today's rules would judge differently."""

    number: int
    entry: Entry
    today: Verdict


def drift(reading: Reading) -> Iterator[Drift]:
    """Each entry is judged at its stored position, so that one difference is reported once."""
    if reading.sealed:  # A verdict may name a tile in somebody's hand.
        return
    referee, table = reading.referee, reading.revision.table_after(0)
    for number, entry in enumerate(reading.revision.entries, 1):
        today = referee.decide(table, entry.action)
        broken = [(finding.rule, finding.waived) for finding in today.findings]
        stored = [(finding.rule, finding.waived) for finding in entry.findings]
        if today.outcomes != entry.outcomes or broken != stored:
            yield Drift(number, entry, today)
        table = referee.evolve(table, entry.outcomes)


def waived(reading: Reading) -> list[Notice]:
    numbered = enumerate(reading.revision.entries, 1)
    return [found for number, entry in numbered for found in reading.findings(entry, number)]


def house_rules(reading: Reading) -> list[Option]:
    chosen = reading.revision.header.setup.options
    return [option for option in reading.referee.ruleset.options if option.name in chosen]


def before_undo(reading: Reading, undo: Undo) -> Reading:
    """A reading in which the entry that was taken back can be printed."""
    revision = replace(reading.record.revision(undo.revision), seats=undo.seats)
    return Reading(reading.record, revision, reading.roster, reading.player)


def deal_holds(record: Record) -> bool | None:
    """Whether the secrets are those that the service dealt. None until they are out."""
    if record.deal is None or record.sealed:
        return None
    return all(commitment_holds(record.deal, revision.header) for revision in record.revisions)
