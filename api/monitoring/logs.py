"""One JSON object a line, or plain text on a terminal. Secrets are removed from both."""

import json
import logging
import os
import re
import sys
from datetime import UTC, datetime
from typing import Any

REQUESTS = "campaign_ledger.requests"

_SECRET_VARIABLES = ("CAMPAIGN_LEDGER_OWNER_TOKEN", "CAMPAIGN_LEDGER_METRICS_TOKEN", "PGPASSWORD")
_SECRETS = (
    r"cl_[0-9a-f]{32}_[\w-]*",
    r"(?<=://)[^\s/@]*:[^\s]*(?=@)",
    r"(?<=[Pp]assword=)(?:'[^']*'|[^\s&]+)",
    r"(?<=[Bb]earer )\S+",
)
_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "color_message"}


class Lines(logging.Formatter):
    """Whatever is given as `extra` becomes a field."""

    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json
        given = filter(None, (os.environ.get(name, "").strip() for name in _SECRET_VARIABLES))
        self._secrets = re.compile("|".join([*map(re.escape, given), *_SECRETS]))

    def format(self, record: logging.LogRecord) -> str:
        fields: dict[str, Any] = {"message": record.getMessage()}
        fields |= {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info:
            fields["traceback"] = self.formatException(record.exc_info)
        fields = {name: self._without_secrets(value) for name, value in fields.items()}
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level = record.levelname.lower()
        if self._as_json:
            return json.dumps({"time": time, "level": level, "process": record.process, **fields})
        message = fields.pop("message")
        return " ".join([time, level, message, *(f"{k}={v}" for k, v in fields.items())])

    def _without_secrets(self, value: object) -> object:
        if isinstance(value, int | float):
            return value
        return self._secrets.sub("(secret)", str(value))


def start_logging(requests: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(as_json=not sys.stderr.isatty()))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # A full disk loses lines, and nothing else.
    logging.getLogger("campaign_ledger").setLevel(logging.INFO)
    logging.getLogger(REQUESTS).setLevel(logging.INFO if requests else logging.WARNING)
    logging.getLogger("psycopg").setLevel(logging.ERROR)  # We say each outage once ourselves.
