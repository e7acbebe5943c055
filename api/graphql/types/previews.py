"""What a ruling would do."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.edits import Change, EditValue, changes_of, edit_values
from campaign_ledger.api.graphql.types.entries import Finding, findings_of
from campaign_ledger.api.graphql.types.states import State, state_of
from campaign_ledger.api.services.rulings import what_if
from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings import mends
from campaign_ledger.domain.rulings.cast import named


@strawberry.enum(description="How a conflict can be mended.")
class MendKind(Enum):
    TYPE = strawberry.enum_value("type", description="Insert a line that someone must finish.")
    INSERT = strawberry.enum_value("insert", description="Insert neutral steps, such as `pass`.")
    SKIP = strawberry.enum_value("skip", description="Say that the awaited step never happened.")
    REPLACE = strawberry.enum_value("replace", description="Put a neutral step in its place.")
    WAIVE = strawberry.enum_value("waive", description="Let it stand as played.")
    VOID = strawberry.enum_value("void", description="Take it out.")
    VOID_FROM = strawberry.enum_value("void-from", description="Take it out, and the rest.")


@strawberry.type(description="One way to mend a conflict.")
class Mend:
    mend: strawberry.Private[mends.Mend]
    tried: strawberry.Private[Sequence[Edit]]
    kind: MendKind = about("What it does.")
    label: str = about("For a button.")

    @field
    def edits(self) -> list[EditValue]:
        """The whole list to try next: the edits that were tried, with this mend."""
        return edit_values(mends.mended(self.tried, [self.mend]))

    @field
    def blank(self) -> int | None:
        """For `TYPE`: which of `edits`, from 0, has only the start of its line."""
        return self.mend.blank(self.tried)


@strawberry.type(description="A line that does not fit the edited record.")
class Conflict:
    finding: Finding = about("Its entry before any edit, its rule, and all of this in words.")
    line: str | None = about("The line.")
    mends: list[Mend] = about("The likeliest first.")
    assumed: str = about("How the preview went on, in order to check the rest.")
    newer_rules: bool = about("Whether today's rules object to it even with no edit.")


@strawberry.type(description="What edits would do. Nothing was stored.")
class Preview:
    version: int = about("The record's version, to pass to `rule` as `expect`.")
    conflicts: list[Finding] = about(
        "Why `rule` would refuse: bad edits, or lines that do not fit."
    )
    details: list[Conflict] = about("The same conflicts, each with its mends.")
    complete: bool = about("False if there were too many conflicts to check to the end.")
    mended: list[EditValue] | None = about(
        "The edits with every conflict mended as assumed. Null if there is nothing to mend, or "
        "if a line is missing that only the table can give."
    )
    changes: list[Change] = about("What the edits change. Conflicts count as mended as assumed.")
    drift: list[Change] = about("What changes only because the rules are newer than the entries.")
    state: State | None = about("The state at the end. Null if the edits cannot be tried.")
    text: str | None = about("The edited record. Null if the edits cannot be tried.")


def _conflict(conflict: mends.Conflict, edits: Sequence[Edit]) -> Conflict:
    return Conflict(
        finding=findings_of([conflict.finding])[0],
        line=conflict.line,
        mends=[
            Mend(mend=mend, tried=edits, kind=MendKind(mend.kind), label=mend.label)
            for mend in conflict.mends
        ],
        assumed=conflict.assumed,
        newer_rules=conflict.newer_rules,
    )


def preview_of(reading: Reading, edits: Sequence[Edit], restore: int | None = None) -> Preview:
    try:
        seen = what_if(reading, edits, restore)
    except Refused as refused:
        grounds = [mends.Conflict(finding, None, [], None, "") for finding in refused.findings]
        return Preview(
            version=reading.record.version,
            conflicts=findings_of(refused.findings),
            details=[_conflict(ground, edits) for ground in grounds],
            complete=True,
            mended=None,
            changes=[],
            drift=[],
            state=None,
            text=None,
        )
    edited = replace(reading, revision=seen.after.revision)
    mended = mends.all_mended(edits, seen.conflicts)
    return Preview(
        version=reading.record.version,
        conflicts=findings_of(conflict.finding for conflict in seen.conflicts),
        details=[_conflict(conflict, edits) for conflict in seen.conflicts],
        complete=seen.complete,
        mended=None if mended is None else edit_values(mended),
        changes=changes_of(named(seen.changes, seen.cast.occupants, reading.roster)),
        drift=changes_of(named(seen.drift, seen.cast.occupants, reading.roster)),
        state=state_of(edited, seen.after.table),
        text=edited.text(),
    )
