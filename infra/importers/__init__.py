"""Play logs of other programs, read into one neutral form and then into `result` records."""

from campaign_ledger.infra.importers.detection import is_play_log, read_log
from campaign_ledger.infra.importers.options import Ambiguous, Options, Question
from campaign_ledger.infra.importers.plays import Log, LoggedPlay, Remark, Seat, Unreadable
from campaign_ledger.infra.importers.scripts import script_of

__all__ = [
    "Ambiguous",
    "Log",
    "LoggedPlay",
    "Options",
    "Question",
    "Remark",
    "Seat",
    "Unreadable",
    "is_play_log",
    "read_log",
    "script_of",
]
