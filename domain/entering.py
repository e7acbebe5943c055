"""From judged actions to the entries that are stored."""

from collections.abc import Callable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from campaign_ledger.domain.checking import Report
from campaign_ledger.domain.contract import Action, Newcomer
from campaign_ledger.domain.events.records import Entered, Occupant
from campaign_ledger.domain.referee import Referee, Verdict


def entered(
    entry_id: str,
    action: Action,
    verdict: Verdict,
    referee: Referee,
    joined: Sequence[Occupant] = (),
) -> Entered:
    outcomes = msgspec.Raw(msgspec.json.encode(verdict.outcomes))
    rules = referee.ruleset.version
    return Entered(entry_id, action, outcomes, rules, verdict.findings, tuple(joined))


def as_played(action: Action, verdict: Verdict) -> tuple[Action, Verdict]:
    """Waive all that the action breaks. The verdict must have a state."""
    if not verdict.objections:
        return action, verdict
    waive = dict.fromkeys((*action.waive, *(finding.rule for finding in verdict.objections)))
    findings = tuple(replace(finding, waived=True) for finding in verdict.findings)
    return replace(action, waive=tuple(waive)), replace(verdict, findings=findings)


def seats_needed(action: Action, referee: Referee) -> int:
    """How many seats the record must have once the action's newcomers have sat down."""
    seats = [0]
    for param in referee.verbs(action.stopped)[action.verb].params:
        if isinstance(param.kind, Newcomer) and param.name in action.args:
            value = action.args[param.name]
            seats += [s + 1 for s in (value if param.many else [value]) if isinstance(s, int)]
    return max(seats)


def entries_of(
    report: Report, referee: Referee, seats: Sequence[Occupant], entry_id: Callable[[int], str]
) -> Iterator[Entered]:
    """A checked text's entries, with any objections waived. `entry_id` is given each number."""
    seated = report.table.seats if report.table else 0
    for number, step in enumerate(report.steps, 1):
        action, verdict = as_played(step.action, step.verdict)
        joined = seats[seated : seats_needed(action, referee)]
        seated += len(joined)
        yield entered(entry_id(number), action, verdict, referee, joined)
