"""Importing files given as text, and reading what the group then holds."""

from campaign_ledger.api.services.imports import Choices, import_batches, read_batch
from campaign_ledger.infra.importers import Options
from campaign_ledger.projections.statistics.history import history_of
from campaign_ledger.projections.views.imports import record_ids


def bring(desk, *files, options=None, **choices):
    batches = [
        read_batch("file", data.encode() if isinstance(data, str) else data, options or Options())
        for data in files
    ]
    return import_batches(desk, batches, Choices(**choices))


def counts(desk, *files, **choices):
    """Added, updated and unchanged."""
    return tuple(bring(desk, *files, **choices).totals.values())


def records(desk):
    desk.refresh()
    return [desk.record(id) for id in record_ids(desk.views(), desk.group)]


def winners(desk):
    """Of each play that the statistics count, in their order."""
    desk.refresh()
    desk.views()
    plays, roster = history_of(desk.log, desk.ledger.histories).plays, desk.roster()
    return [[roster.name(s.player or "Guest") for s in play.seats if s.won] for play in plays]


def players(desk):
    return [person.name for person in desk.log.roster().current()]


def head(desk):
    return desk.log.recorder.max_notification_id()
