"""What differs between two revisions, in the players' words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from campaign_ledger.domain.contract import Fact, capitalised, count, listing, spoken, who
from campaign_ledger.domain.events.rulings import Change
from campaign_ledger.domain.notation import Scope, print_action, print_header
from campaign_ledger.domain.record import Record, Revision
from campaign_ledger.domain.referee import Table
from campaign_ledger.domain.rulings.cast import Cast, successors
from campaign_ledger.domain.wording import outcome_text

MOMENTS = 30


class Side(NamedTuple):
    revision: Revision
    table: Table[Any]
    """The state at its end."""


def side_of(record: Record, revision: Revision) -> Side:
    if revision is record.latest:
        return Side(revision, record.table)
    return Side(revision, revision.table_after(len(revision.entries)))


def changes(record: Record, before: Side, after: Side, cast: Cast) -> list[Change]:
    """The header, then the facts in the order of their ripple, then the key moments."""
    old, new = _marks(before.revision, after.revision, cast), cast.marks(after.revision.seats)
    return [
        *_header_changes(before.revision, after.revision, cast),
        *_fact_changes(record, before, after, cast),
        *_reopening(before, after, new),
        *_moment_changes(before.revision, old, after.revision, new),
    ]


def _marks(revision: Revision, later: Revision, cast: Cast) -> list[str]:
    """Each seat's mark, or that of whoever has taken the seat over, lest all its facts differ."""
    old, new = cast.marks(revision.seats), cast.marks(later.seats)
    taken = successors(old[: revision.header.setup.seats], new[: later.header.setup.seats])
    return [taken.get(mark, mark) for mark in old]


def _header_changes(before: Revision, after: Revision, cast: Cast) -> Iterator[Change]:
    old, new = (
        dict(line.split(": ", 1) for line in print_header(each.header, cast.marks(each.seats)))
        for each in (before, after)
    )
    for key in old | new:
        if old.get(key) != new.get(key):
            text = f"{key.capitalize()}: {old.get(key, 'none')} → {new.get(key, 'none')}"
            yield Change("header", text)
    if before.struck != after.struck:
        fate = "is struck out of all statistics" if after.struck else "counts in statistics again"
        yield Change("header", f"The record {fate}")


def _facts(side: Side, marks: Sequence[str], cast: Cast) -> dict[str, Fact]:
    facts = {}
    for fact in side.revision.referee.facts(side.table):
        # The winner is a person, not a seat: a new occupant is a new winner.
        named = cast.marks(side.revision.seats) if fact.label == "Winner" else marks
        label, value = spoken(fact.label, named), spoken(fact.value, named)
        said = (text and spoken(text, named) for text in (fact.becomes, fact.ceases, fact.stands))
        facts[label] = Fact(label, value, *said)
    return facts


def _fact_changes(record: Record, before: Side, after: Side, cast: Cast) -> Iterator[Change]:
    def facts(side: Side) -> dict[str, Fact]:
        return _facts(side, _marks(side.revision, after.revision, cast), cast)

    old, new = facts(before), facts(after)
    earlier: list[dict[str, Fact]] | None = None
    for label in (*(label for label in old if label not in new), *new):
        was, now = old.get(label), new.get(label)
        if was and now and was.value == now.value:
            continue
        said = now.becomes if now else was and was.ceases
        plainly = f"{label}: {was.value if was else 'none'} → {now.value if now else 'none'}"
        yield Change("fact", capitalised(said or plainly))
        if was and was.stands:
            if earlier is None:
                past = record.revisions[: before.revision.number]
                earlier = [facts(side_of(record, revision)) for revision in past]
            acted = (each[label].stands for each in earlier if label in each)
            stands = next(filter(None, acted), was.stands)
            yield Change("stands", f"{capitalised(stands)}, which cannot be taken back")


def _reopening(before: Side, after: Side, marks: Sequence[str]) -> Iterator[Change]:
    referee = after.revision.referee
    if referee.status(before.table) != "playing" == referee.status(after.table):
        actors = dict.fromkeys(s.actor for s in referee.awaiting(after.table) if not s.side)
        waiting = spoken(listing(map(who, actors)), marks)
        yield Change("fact", f"The game is no longer over, and waits for {waiting}")


def _moments(revision: Revision, marks: Sequence[str]) -> list[tuple[str, str, str]]:
    return [
        (entry.id, outcome.kind, outcome_text(outcome, marks))
        for entry in revision.entries
        for outcome in entry.outcomes
        if outcome.notable
    ]


def _only_in(
    these: list[tuple[str, str, str]], those: list[tuple[str, str, str]]
) -> dict[tuple[str, str], list[str]]:
    """Sentences by entry and kind. A moment that merely moved to another entry is no change."""
    shared = set(these) & set(those)
    elsewhere = Counter(moment[2] for moment in those if moment not in shared)
    found: dict[tuple[str, str], list[str]] = {}
    for entry, kind, text in (moment for moment in these if moment not in shared):
        elsewhere[text] -= 1
        if elsewhere[text] < 0:
            found.setdefault((entry, kind), []).append(text)
    return found


def _moment_changes(
    before: Revision, old_marks: Sequence[str], after: Revision, new_marks: Sequence[str]
) -> list[Change]:
    old, new = _moments(before, old_marks), _moments(after, new_marks)
    lost, gained = _only_in(old, new), _only_in(new, old)
    # An entry is cited by its number before the change; a new one, by the entry that it follows.
    places = {entry.id: (number, False) for number, entry in enumerate(before.entries, 1)}
    last = 0
    for entry in after.entries:
        last = places.setdefault(entry.id, (last, True))[0]
    found = []
    for key in sorted(lost | gained, key=lambda key: places[key[0]]):
        number, is_new = places[key[0]]
        was, now = "; ".join(lost.get(key, ())), "; ".join(gained.get(key, ()))
        if was and now:
            text = f"Entry {number}: {was} → {now}"
        else:
            place = f"After entry {number}" if is_new else f"Entry {number}"
            text = f"{place}, {'now' if now else 'no longer'}: {now or was}"
        found.append(Change("moment", text))
    if len(found) > MOMENTS + 1:
        found[MOMENTS:] = [Change("moment", f"And {count(len(found) - MOMENTS, 'later moment')}")]
    return found


class Difference(NamedTuple):
    """An entry that is not the same in two revisions, with its number in each."""

    kind: Literal["added", "removed", "replaced", "rejudged"]
    before: int | None
    after: int | None


def differences(before: Revision, after: Revision, cast: Cast) -> list[Difference]:
    def read(revision: Revision, marks: Sequence[str]) -> dict[str, tuple[int, str, list[str]]]:
        scope = Scope(revision.header.setup, tuple(marks), revision.referee)
        return {
            entry.id: (
                number,
                print_action(entry.action, scope),
                [*(outcome_text(o, marks) for o in entry.outcomes)]
                + [finding.rule for finding in entry.findings],
            )
            for number, entry in enumerate(revision.entries, 1)
        }

    old, new = read(before, _marks(before, after, cast)), read(after, cast.marks(after.seats))
    found = [(n, Difference("removed", n, None)) for id, (n, _, _) in old.items() if id not in new]
    last = 0
    for entry, (number, line, verdict) in new.items():
        if entry not in old:
            found.append((last, Difference("added", None, number)))
            continue
        last, old_line, old_verdict = old[entry]
        if line != old_line:
            found.append((last, Difference("replaced", last, number)))
        elif verdict != old_verdict:
            found.append((last, Difference("rejudged", last, number)))
    return [difference for _, difference in sorted(found, key=lambda pair: pair[0])]
