"""Conflicts as people read them, each with the edits that would mend it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import replace

from campaign_ledger.domain.contract import count, listing
from campaign_ledger.domain.contract.kinds import write_name
from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.notation import print_action
from campaign_ledger.domain.rulings.rebase import Rebased, Snag
from campaign_ledger.domain.rulings.recovery import Way, verbs_of
from campaign_ledger.domain.rulings.trial import Trial
from campaign_ledger.domain.wording import SYNTAX, Notice, notice

MendKind = Literal["type", "insert", "skip", "replace", "waive", "void", "void-from"]

# Where an edit stands among the others: it matters for insertions after one entry.
_Order = tuple[int, int]
_LAST = 10**9


@dataclass(frozen=True)
class Mend:
    kind: MendKind
    label: str
    adds: tuple[tuple[int, Edit], ...] = ()
    """Each new edit, after the number of the edit that it must come before."""
    drops: frozenset[int] = frozenset()

    def blank(self, edits: Sequence[Edit]) -> int | None:
        """For the kind `type`: where the edit whose line has to be finished is in `mended`."""
        if self.kind != "type":
            return None
        return next(n for n, edit in enumerate(mended(edits, [self])) if edit is self.adds[0][1])


class Conflict(NamedTuple):
    finding: Notice
    line: str | None
    mends: list[Mend]
    taken: Mend | None
    """The mend by which the preview went on; None where it had to guess."""
    assumed: str
    newer_rules: bool = False


def mended(edits: Sequence[Edit], mends: Sequence[Mend]) -> list[Edit]:
    dropped = frozenset[int]().union(*(mend.drops for mend in mends))
    placed: list[tuple[_Order, Edit]] = [
        ((n, 1), e) for n, e in enumerate(edits) if n not in dropped
    ]
    placed += [((before, 0), edit) for mend in mends for before, edit in mend.adds]
    return [edit for _, edit in sorted(placed, key=lambda pair: pair[0])]


def conflicts(done: Rebased, drifted: frozenset[tuple[str, str]]) -> list[Conflict]:
    """`drifted` holds the entries and rules that conflict even with no edit."""
    return [_conflict(done.trial, snag, drifted) for snag in done.snags]


def grounds(snag: Snag) -> tuple[str, str]:
    """The entry's id, and the rule that stops it."""
    objections = snag.failed.verdict.objections
    first = objections[-1] if snag.failed.verdict.table is None else objections[0]
    return snag.item.entry.id if snag.item.entry else "", first.rule


def _conflict(trial: Trial, snag: Snag, drifted: frozenset[tuple[str, str]]) -> Conflict:
    item, best, line = snag.item, snag.ways[0], trial.line(snag.item)
    ready = [_mend(trial, snag, way) for way in snag.ways if not way.guessed]
    typing = [mend for way in snag.ways for mend in _typing(trial, snag, way)][:1]
    first = best.kind in ("insert", "void")
    mends = [*typing, *ready] if first else [*ready, *typing]
    taken = None if best.guessed else ready[0]
    assumed = taken.label if taken else f"Insert {_lines(best)} (a guess)"

    rule = grounds(snag)[1]
    found = next(each for each in reversed(snag.failed.verdict.objections) if each.rule == rule)
    said = notice(found, trial.referee, snag.failed.scope.names).message
    if rule == SYNTAX:
        said = f"It cannot be read any more: {found.facts.rstrip('.?')}."
    newer = item.untouched and grounds(snag) in drifted
    place = f"Entry {item.number}" if item.entry else f"The line inserted after entry {item.number}"
    verdict = "does not fit today's rules, whatever the edits" if newer else "does not fit"
    options = listing((mend.label[0].lower() + mend.label[1:] for mend in mends), "or")
    message = f"{place}, `{line}`, {verdict}. {said} To mend it: {options}."
    if best.guessed:
        message += f" To check the rest, {_lines(best)} was assumed."
    finding = Notice(rule, message, found.waivable, entry=item.number)
    return Conflict(finding, line, mends, taken, assumed, newer)


def _printed(way: Way) -> list[str]:
    return [print_action(move.action, move.scope) for move in way.assumed]


def _lines(way: Way) -> str:
    return listing(f"`{line}`" for line in _printed(way))


def _before(snag: Snag, line: str) -> tuple[int, Edit]:
    item = snag.item
    if item.entry is None and item.edit is not None:
        return item.edit, Edit("insert-after", item.number, line)
    return _LAST, Edit("insert-after", item.number - 1, line)


def _typing(trial: Trial, snag: Snag, way: Way) -> list[Mend]:
    """Writing down the step that is missing, where the table has to say how it went."""
    if way.kind != "insert":
        return []
    action, names = way.moves[0].action, snag.at.scope.names
    start = "table" if action.actor is None else write_name(names[action.actor], names)
    verbs = [action.verb] if way.guessed else verbs_of(trial, action.actor, snag.at)
    if len(verbs) == 1:
        if not trial.referee.verbs(action.stopped)[verbs[0]].params:
            return []
        start += f" {verbs[0]}"
    return [Mend("type", f"Insert the missing `{start} …`", (_before(snag, f"{start} "),))]


def _mend(trial: Trial, snag: Snag, way: Way) -> Mend:
    item, edits = snag.item, trial.plan.edits
    if way.kind == "insert":
        skips = all(move.action.verb == "skip" for move in way.assumed)
        adds = tuple(_before(snag, line) for line in _printed(way))
        return Mend("skip" if skips else "insert", f"Insert {_lines(way)}", adds)
    if way.kind == "void-from":
        return _void_rest(trial, snag)
    # The edits that made this line what it is. A mend takes their place.
    own = frozenset(
        n
        for n, edit in enumerate(edits)
        if n == item.edit or (item.entry and edit.kind == "waive" and edit.entry == item.number)
    )
    if way.kind == "void":
        if item.entry is None:
            return Mend("void", "Leave the line out", drops=own)
        return Mend("void", f"Void entry {item.number}", ((_LAST, Edit("void", item.number)),), own)
    line = print_action(way.moves[0].action, way.moves[0].scope)
    rewritten = (_LAST, Edit("replace", item.number, line))
    if item.edit is not None:
        rewritten = (item.edit, replace(edits[item.edit], line=line))
    if way.kind == "replace":
        return Mend("replace", f"Replace it with `{line}`", (rewritten,), own)
    rules = list(dict.fromkeys(finding.rule for finding in snag.failed.verdict.objections))
    label = f"Waive {listing(rules)}"
    if item.entry is None:
        return Mend("waive", label, (rewritten,), own)
    return Mend("waive", label, tuple((_LAST, Edit("waive", item.number, rule=r)) for r in rules))


def _void_rest(trial: Trial, snag: Snag) -> Mend:
    plan, item = trial.plan, snag.item
    rest = plan.items[snag.place :]
    first = item.number + (item.entry is None)
    drops = frozenset(each.edit for each in rest if each.edit is not None) | {
        n for n, e in enumerate(plan.edits) if e.kind == "waive" and (e.entry or 0) >= first
    }
    adds = ((_LAST, Edit("void-from", first)),) if first <= plan.length else ()
    return Mend("void-from", f"Void the {count(len(rest), 'line')} from here on", adds, drops)


def closing(length: int) -> Conflict:
    """A dealt game whose secrets are out would be under way again."""
    adds = ((_LAST, Edit("insert-after", length, "table abandon")),)
    mend = Mend("insert", "End it with `table abandon`", adds)
    message = (
        "This dealt game's secrets are out, so it cannot be left under way. To mend it: end it "
        "with `table abandon`, or give its result after `table stop`."
    )
    return Conflict(Notice("DEALT", message), None, [mend], mend, mend.label)


def all_mended(edits: Sequence[Edit], found: Sequence[Conflict]) -> list[Edit] | None:
    """The edits that the preview went by. None if it had no conflict, or had to guess."""
    taken = [conflict.taken for conflict in found if conflict.taken]
    return mended(edits, taken) if found and len(taken) == len(found) else None
