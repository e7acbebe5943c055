"""Storing all that some files bring in one append."""

from collections.abc import Sequence
from contextlib import suppress

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.api.services.imports.batches import Batch
from campaign_ledger.api.services.imports.drafting import FileImport
from campaign_ledger.api.services.imports.memory import collector_paused
from campaign_ledger.api.services.imports.prospect import Choices, Progress, Prospect
from campaign_ledger.api.services.imports.report import FileReport, ImportReport
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.store.importing import no_import_since


class _NothingToStore(Exception):
    pass


@collector_paused()
def import_batches(
    desk: Desk, batches: Sequence[Batch], choices: Choices, progress: Progress = lambda *_: None
) -> ImportReport:
    """Each file sees what the ones before it brought. A dry run does everything but store."""
    if not (choices.dry_run or choices.skip_unreadable):
        _refuse_unreadable(batches)
    files: list[FileReport] = []

    def compose(draft: Draft) -> None:
        position = desk.log.recorder.max_notification_id() or 0
        prospect = Prospect(desk, draft, batches, choices, progress)
        files.clear()
        for batch in batches:
            first = len(draft.events)
            files.append(FileImport(prospect, batch).run())
            if len(files) < len(batches):
                prospect.take_in(first)
        if choices.dry_run or not draft.events:
            raise _NothingToStore
        draft.extras.also.append(no_import_since(desk.group, position, len(draft.events)))

    desk.refresh()
    with suppress(_NothingToStore):
        desk.write(compose)
    return ImportReport(files)


def _refuse_unreadable(batches: Sequence[Batch]) -> None:
    if faults := [f"{batch.name}: {note}" for batch in batches for note in batch.unreadable]:
        fix = "Nothing was imported. Correct these, or leave them out with `--skip-unreadable`."
        raise LedgerError("\n".join([*faults, fix]))
