"""Opening a record, and adding a line to it."""

from collections.abc import Sequence
from uuid import uuid4

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.domain import limits
from campaign_ledger.domain.checking import Report, check, syntax_notice
from campaign_ledger.domain.dealing import check_entry
from campaign_ledger.domain.entering import entered, entries_of
from campaign_ledger.domain.events.records import Deal, Occupant, Opened, Source
from campaign_ledger.domain.notation import NotationError, parse_line
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.wording import notice
from campaign_ledger.infra.store.appending import Written


def judged(text: str, *, as_played: bool = False) -> Report:
    """A text that can be stored. `as_played` lets pass all that can be waived."""
    report = check(text)
    if objections := [f for f in report.objections if not (as_played and f.waivable)]:
        raise Refused.over(objections)
    return report


def seat(draft: Draft, names: Sequence[str], seated: Sequence[Occupant] = ()) -> list[Occupant]:
    """The occupants of further seats. Two names that were merged cannot both sit down."""
    taken = [person.id for occupant in seated if (person := draft.roster.person(occupant))]
    occupants: list[Occupant] = []
    for name in names:
        occupant = draft.occupant(name)
        if occupant in taken or occupant in occupants:
            known = draft.roster.name(occupant)
            message = f"`{name}` is {known}, who already has a seat; list each player once."
            raise Refused.because("PLAYERS", message)
        occupants.append(occupant)
    return occupants


def draft_record(
    draft: Draft, report: Report, source: Source | None = None, deal: Deal | None = None
) -> str:
    """Add a `judged` text to the draft as a new record, and return its id."""
    assert report.script is not None
    header, record = report.script.header, str(uuid4())
    seats = seat(draft, report.script.names)
    draft.add(record, 1, Opened(header, tuple(seats[: header.setup.seats]), deal, source))
    entries = entries_of(report, referee_for(header.game), seats, lambda number: str(number + 1))
    for version, entry in enumerate(entries, 2):
        draft.add(record, version, entry)
    return record


def open_record(desk: Desk, text: str, key: str | None = None) -> Written:
    return desk.write(lambda draft: draft_record(draft, judged(text)), key, ("openRecord", text))


def act(
    desk: Desk, record_id: str, line: str, expect: int | None = None, key: str | None = None
) -> Written:
    def compose(draft: Draft) -> None:
        record = desk.existing(record_id, expect)
        reading, referee = desk.reading(record), record.referee
        number = len(record.latest.entries) + 1
        if number > limits.RECORD_LINES:
            message = f"A record may have {limits.RECORD_LINES:,} entries at most; open another."
            raise Refused.because("LIMIT", message)
        try:
            action, scope = parse_line(line, reading.scope)
        except NotationError as error:
            raise Refused(error.cause, [syntax_notice(error)]) from None
        if reading.sealed:
            check_entry(reading, desk.caller.role, action)
        verdict = referee.decide(record.table, action)
        if objections := verdict.objections:
            raise Refused.over([notice(f, referee, scope.names, entry=number) for f in objections])
        joined = seat(draft, scope.names[len(reading.names) :], record.latest.seats)
        version = record.version + 1
        draft.add(record.id, version, entered(str(version), action, verdict, referee, joined))

    return desk.write(compose, key, ("act", record_id, line, expect))
