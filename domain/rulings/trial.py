"""Deciding one line of an edited record at one position."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from campaign_ledger.domain.contract import Action, Finding
from campaign_ledger.domain.entering import as_played
from campaign_ledger.domain.notation import NotationError, Scope, parse_line, print_action
from campaign_ledger.domain.referee import Table, Verdict
from campaign_ledger.domain.rulings.plan import Item, Plan
from campaign_ledger.domain.wording import SYNTAX


class Position(NamedTuple):
    table: Table[Any]
    scope: Scope


class Move(NamedTuple):
    """An action as it was decided. Its item is None where the preview assumed it."""

    item: Item | None
    action: Action
    verdict: Verdict
    scope: Scope
    """For the next line."""

    @property
    def fits(self) -> bool:
        return not self.verdict.objections

    @property
    def after(self) -> Position:
        assert self.verdict.table is not None
        return Position(self.verdict.table, self.scope)

    def waived(self) -> "Move | None":
        if self.verdict.table is None:
            return None
        return Move(self.item, *as_played(self.action, self.verdict), self.scope)


class Trial:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.referee = plan.printing.referee
        self.decisions = 0
        """A measure of the work done so far."""
        self._read: dict[tuple[Item, tuple[str, ...], bool], tuple[Action, Scope]] = {}

    def line(self, item: Item) -> str:
        if item.edit is not None:
            return self.plan.edits[item.edit].line or ""
        assert item.entry is not None
        return print_action(item.entry.action, self.plan.printing)

    def read(self, item: Item, scope: Scope) -> tuple[Action, Scope]:
        """Raises NotationError. A stored action is read anew if seats or verbs may differ."""
        stored = item.entry.action if item.entry and item.edit is None else None
        same = scope.names == self.plan.printing.names
        if stored and same and stored.stopped == scope.stopped and stored.verb != "stop":
            return stored, scope
        key = item, scope.names, scope.stopped
        if key not in self._read:
            self._read[key] = parse_line(self.line(item), scope)
        return self._read[key]

    def attempt(self, item: Item, at: Position) -> Move:
        try:
            action, scope = self.read(item, at.scope)
        except NotationError as error:
            unreadable = Verdict((), (Finding(SYNTAX, error.cause, waivable=False),), None)
            return Move(item, Action(None, ""), unreadable, at.scope)
        if item.waive:
            action = replace(action, waive=tuple(dict.fromkeys((*action.waive, *item.waive))))
        return self.decide(action, Position(at.table, scope), item)

    def decide(self, action: Action, at: Position, item: Item | None = None) -> Move:
        self.decisions += 1
        return Move(item, action, self.referee.decide(at.table, action), at.scope)
