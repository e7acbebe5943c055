"""From a ruling's edits to the lines that must be decided again. Bad edits are refused here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from campaign_ledger.domain.contract import suggest
from campaign_ledger.domain.contract.kinds import plain
from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.notation import Header, Scope
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.record import Entry, Record, Revision
from campaign_ledger.domain.referee import Referee
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings.cast import successors
from campaign_ledger.domain.rulings.headers import edited_header
from campaign_ledger.domain.wording import Notice

EDITS = 1_000

_FIELDS = {
    "replace": ("entry", "line"),
    "void": ("entry",),
    "void-from": ("entry",),
    "insert-after": ("entry", "line"),
    "waive": ("entry", "rule"),
    "set-header": ("line",),
    "strike": (),
}


@dataclass(frozen=True, eq=False)
class Item:
    """A line of the edited record."""

    number: int
    """Of its entry before any edit; for an inserted line, of the entry that it follows."""
    entry: Entry | None = None
    edit: int | None = None
    """The edit that typed its line, counted from 0."""
    waive: tuple[str, ...] = ()

    @property
    def untouched(self) -> bool:
        return self.edit is None and not self.waive


@dataclass(frozen=True)
class Plan:
    edits: Sequence[Edit]
    header: Header
    names: tuple[str, ...]
    """The header's players, and the newcomers among the kept entries."""
    kept: Sequence[Entry]
    """These stand with their stored outcomes."""
    items: Sequence[Item]
    lost: Sequence[Item]
    """The entries that were voided or replaced."""
    printing: Scope
    """Turns a stored action into a line of the edited record."""
    struck: bool
    length: int
    """The number of entries before any edit."""


def bad_edit(edit: Edit, cause: str, rule: str = "EDIT") -> Refused:
    place = "" if edit.entry is None else f" at entry {edit.entry}"
    message = f"{spelled(edit)}{place}: {cause}"
    return Refused(message, [Notice(rule, message, entry=edit.entry)])


def spelled(edit: Edit) -> str:
    return edit.kind.upper().replace("-", "_")


def plan(reading: Reading, edits: Sequence[Edit], restore: int | None = None) -> Plan:
    """`restore` goes back to that revision, followed by whatever has been played since."""
    record, latest = reading.record, reading.revision
    if len(edits) > EDITS:
        raise Refused.because("LIMIT", f"A ruling may have {EDITS:,} edits at most; split it.")
    edits = [_checked(edit, latest) for edit in edits]
    base, settled, first = _base(record, restore)
    for edit in edits if restore is not None else ():
        if edit.kind == "set-header" or (edit.entry is not None and _reach(edit) < first):
            cause = f"with `restore`, only play from entry {first} on can be edited; rule twice."
            raise bad_edit(edit, cause)
    base_names = reading.roster.names(base.seats)
    header, players = edited_header(reading, base.header, base_names, edits)
    items, lost = _items(latest, edits, first)

    old = reading.names
    taken = successors(old[: latest.header.setup.seats], players)
    mapped = tuple(taken.get(name, name) for name in old)
    newcomers = base_names[base.header.setup.seats :]
    kept = list(settled)
    if restore is None and header.setup == base.header.setup and mapped == players + newcomers:
        clash = not set(players).isdisjoint(newcomers)
        limit = 0 if clash else min((item.number - 1 for item in lost), default=len(items))
        same = takewhile(lambda item: item.untouched, items[:limit])
        kept = [item.entry for item in same if item.entry]
        items = items[len(kept) :]
    names = players + newcomers[: sum(len(entry.joined) for entry in kept)]
    lifted = restore == latest.number
    struck = (base.struck and not lifted) or any(edit.kind == "strike" for edit in edits)
    printing = Scope(header.setup, mapped, latest.referee)
    return Plan(edits, header, names, kept, items, lost, printing, struck, len(latest.entries))


def _reach(edit: Edit) -> int:
    """The first entry whose place or verdict the edit can change."""
    return (edit.entry or 0) + (edit.kind == "insert-after")


def _base(record: Record, restore: int | None) -> tuple[Revision, Sequence[Entry], int]:
    """The revision to build on, its entries that are settled, and the first entry to follow."""
    latest = record.latest
    if restore is None:
        return latest, (), 1
    if not 1 <= restore <= latest.number:
        message = f"This record has no revision {restore}; restore 1 to {latest.number}."
        raise Refused.because("EDIT", message)
    base, after = record.revision(restore), len(latest.entries) + 1
    if base is latest:
        return base, base.entries, after
    superseded = record.revision(restore + 1).since
    undone = {undo.entry.id for undo in record.undos if undo.revision > restore}
    played_since = (
        number
        for number, entry in enumerate(latest.entries, 1)
        if entry.first_version > superseded and not entry.inserted
    )
    first = next(played_since, after)
    gone = undone | {entry.id for entry in latest.entries[first - 1 :]}
    return base, list(takewhile(lambda entry: entry.id not in gone, base.entries)), first


def _checked(edit: Edit, latest: Revision) -> Edit:
    for name in ("entry", "line", "rule"):
        given = getattr(edit, name) not in (None, "")
        if name in _FIELDS[edit.kind] and not given:
            gone = "; a proposed edit has none once its entry is gone" * (name == "entry")
            raise bad_edit(edit, f"give its `{name}`{gone}.")
        # A rule beside a line would be taken for a waiver, and an entry for a narrower strike.
        if given and name not in _FIELDS[edit.kind]:
            raise bad_edit(edit, f"it takes no `{name}`; leave that out.")
    least, most = int(edit.kind != "insert-after"), len(latest.entries)
    if edit.entry is not None and not least <= edit.entry <= most:
        there = f"the entries are 1 to {most}" if most else "the record has no entries yet"
        raise bad_edit(edit, f"there is no entry {edit.entry}; {there}.")
    if edit.kind == "waive":
        return Edit("waive", edit.entry, rule=_waivable(edit, latest.referee))
    return Edit(edit.kind, edit.entry, edit.line or None)


def rule_id(typed: str, referee: Referee) -> str:
    """A rule of this game, in its own spelling."""
    if (rule := plain(typed).upper()) not in referee.rules:
        typed = "".join(filter(str.isprintable, typed[:60]))
        raise Refused.because("RULE", f"No rule `{typed}`{suggest(typed, referee.rules)}")
    return rule


def _waivable(edit: Edit, referee: Referee) -> str:
    try:
        rule = referee.rules[rule_id(edit.rule or "", referee)]
    except Refused as refused:
        raise bad_edit(edit, str(refused), "RULE") from None
    if not rule.waivable:
        cause = f"{rule.id} cannot be waived; replace the entry, or void it. {rule.text}"
        raise bad_edit(edit, cause, rule.id)
    return rule.id


def _items(latest: Revision, edits: Sequence[Edit], first: int) -> tuple[list[Item], list[Item]]:
    at: dict[int | None, list[tuple[int, Edit]]] = defaultdict(list)
    for index, edit in enumerate(edits):
        at[edit.entry].append((index, edit))
    cuts = (edit.entry for edit in edits if edit.kind == "void-from" and edit.entry)
    cut = min(cuts, default=len(latest.entries) + 1)
    items: list[Item] = []
    lost: list[Item] = []
    for number in range(first - 1, len(latest.entries) + 1):
        here = at.get(number, ())
        if number >= first:
            entry = latest.entries[number - 1]
            item = _edited(number, entry, here, number >= cut) if here or number < cut else None
            items += [item] if item else []
            if item is None or item.edit is not None:
                lost.append(Item(number, entry))
        items += [Item(number, edit=index) for index, e in here if e.kind == "insert-after"]
    return items, lost


def _edited(number: int, entry: Entry, here: Sequence[tuple[int, Edit]], cut: bool) -> Item | None:
    replacements = [index for index, edit in here if edit.kind == "replace"]
    altering = [edit for _, edit in here if edit.kind in ("replace", "waive")]
    if len(replacements) > 1:
        raise bad_edit(Edit("replace", number), "the entry is replaced twice; keep one.")
    if cut or any(edit.kind == "void" for _, edit in here):
        if altering:
            raise bad_edit(altering[0], "another edit voids this entry; keep one of the two.")
        return None
    waive = tuple(edit.rule for edit in altering if edit.rule)
    return Item(number, entry, next(iter(replacements), None), waive)
