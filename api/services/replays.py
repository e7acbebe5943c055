"""Past positions, read from the board projection."""

from typing import Any

import msgspec

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.referee import Table
from campaign_ledger.domain.wording import outcome_text
from campaign_ledger.projections.views.boards import boards_after


def tables(desk: Desk, reading: Reading, first: int, last: int) -> list[Table[Any]]:
    """What the reader may see after each of the entries numbered `first` to `last`."""
    revision = reading.revision
    wanted = desk.group, reading.record.id, revision, revision.entries[first - 1 : last]
    found = boards_after(desk.ledger.database, *wanted)
    if found is None:
        desk.refresh()
        found = boards_after(desk.views(reading.record.id), *wanted)
    if found is None:
        raise LedgerError("Boards of this record are missing; run `campaign-ledger rebuild`.")
    return [reading.visible(table) for table in found]


def table_at(desk: Desk, reading: Reading, at: int | None) -> Table[Any]:
    position, revision = reading.position(at), reading.revision
    if revision is reading.record.latest and position == len(revision.entries):
        return reading.visible(reading.record.table)
    if position == 0:
        return reading.visible(revision.table_after(0))
    return tables(desk, reading, position, position)[0]


def compact_replay(desk: Desk, reading: Reading) -> bytes:
    """A whole revision with every board, as JSON. The key names all that it depends on."""
    record = reading.record
    viewer = (reading.seat,) if reading.sealed else None
    key = desk.group, record.id, record.version, reading.revision.number, reading.names, viewer
    if (replay := desk.ledger.replays.get(key)) is None:
        replay = msgspec.json.encode(_frames(desk, reading))
        desk.ledger.replays.put(key, replay, len(replay))
    return replay


def _frames(desk: Desk, reading: Reading) -> list[dict[str, Any]]:
    referee, names, entries = reading.referee, reading.names, reading.revision.entries
    frames: list[dict[str, Any]] = []
    before: dict[str, Any] = {}
    for table in (table_at(desk, reading, 0), *tables(desk, reading, 1, len(entries))):
        state = referee.describe(table, names)
        changed = {key: value for key, value in state.items() if before.get(key, ...) != value}
        changed |= dict.fromkeys(before.keys() - state.keys())
        frames.append({"state": changed, "scores": referee.ruleset.scores(table.game)})
        before = state
    for number, (entry, frame) in enumerate(zip(entries, frames[1:], strict=True), 1):
        frame["id"] = reading.entry_id(entry)
        frame["line"] = reading.line(entry)
        frame["outcomes"] = [
            {"text": outcome_text(outcome, names), "notable": outcome.notable, "data": outcome}
            for outcome in reading.outcomes(entry)
        ]
        if entry.findings:
            frame["findings"] = reading.findings(entry, number)
    return frames
