"""Edits, as they are sent and as they are shown, and the changes that they make."""

from collections.abc import Iterable
from enum import Enum
from typing import cast

import strawberry

from campaign_ledger.api.graphql.declare import about
from campaign_ledger.domain.events import rulings


@strawberry.enum(description="What an edit does.")
class EditKind(Enum):
    REPLACE = strawberry.enum_value("replace", description="Puts `line` in place of `entry`.")
    VOID = strawberry.enum_value("void", description="Takes `entry` out.")
    VOID_FROM = strawberry.enum_value("void-from", description="Takes out `entry` and the rest.")
    INSERT_AFTER = strawberry.enum_value(
        "insert-after", description="Puts `line` after `entry`; 0 is the start."
    )
    WAIVE = strawberry.enum_value("waive", description="Lets `entry` stand against `rule`.")
    SET_HEADER = strawberry.enum_value(
        "set-header", description="Sets the header `line`. With no value, it removes its key."
    )
    STRIKE = strawberry.enum_value("strike", description="Takes the record out of statistics.")


@strawberry.input(description="One correction. Several insertions at one entry keep their order.")
class Edit:
    kind: EditKind = about("What it does.")
    entry: int | None = about("The entry's number before any edit.", default=None)
    line: str | None = about("A line of the notation, with today's names.", default=None)
    rule: str | None = about("A rule's id.", default=None)


@strawberry.type(description="An edit as it is shown. Its fields can be sent again as an `Edit`.")
class EditValue:
    kind: EditKind = about("What it does.")
    entry: int | None = about("The entry's number before any edit.")
    line: str | None = about("A line of the notation, with today's names.")
    rule: str | None = about("A rule's id.")


def plain_edits(edits: Iterable[Edit]) -> list[rulings.Edit]:
    return [
        rulings.Edit(cast(rulings.EditKind, edit.kind.value), edit.entry, edit.line, edit.rule)
        for edit in edits
    ]


def edit_values(edits: Iterable[rulings.Edit]) -> list[EditValue]:
    return [
        EditValue(kind=EditKind(e.kind), entry=e.entry, line=e.line, rule=e.rule) for e in edits
    ]


@strawberry.enum(description="What a change is about.")
class ChangeKind(Enum):
    HEADER = strawberry.enum_value("header", description="The header, or a strike.")
    FACT = strawberry.enum_value("fact", description="How things stand at the end.")
    STANDS = strawberry.enum_value(
        "stands", description="What the table did on the strength of the fact before this one."
    )
    MOMENT = strawberry.enum_value("moment", description="A key moment on the way.")


@strawberry.type(description="One difference that edits make.")
class Change:
    text: str = about("In the players' words, with today's names.")
    kind: ChangeKind = about("What it is about.")


def changes_of(changes: Iterable[rulings.Change]) -> list[Change]:
    return [Change(text=change.text, kind=ChangeKind(change.kind)) for change in changes]
