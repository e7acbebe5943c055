"""Which errors a client may read, and the code by which a program tells them apart."""

import logging
import re
import secrets
import traceback
from typing import Any, NamedTuple

from graphql import GraphQLError

from campaign_ledger.api.monitoring.requests import note_error
from campaign_ledger.domain import errors

log = logging.getLogger(__name__)

_TOKEN = re.compile(r"cl_[0-9a-f]{32}_[\w-]+")


class Answer(NamedTuple):
    code: str
    status: int
    """Where the whole request fails."""


_ANSWERS = {
    errors.Unauthenticated: Answer("UNAUTHENTICATED", 401),
    errors.Forbidden: Answer("FORBIDDEN", 403),
    errors.TooLarge: Answer("LIMIT", 413),
    errors.Throttled: Answer("THROTTLED", 429),
    errors.Unavailable: Answer("UNAVAILABLE", 503),
    errors.LedgerError: Answer("BAD_REQUEST", 400),
}


def answer_to(error: BaseException) -> Answer:
    known = (answer for kind, answer in _ANSWERS.items() if isinstance(error, kind))
    return next(known, Answer("INTERNAL", 500))


def explain(error: BaseException) -> dict[str, Any]:
    """A plain failure as it is. Anything else is logged, and only its id is given out."""
    code = answer_to(error).code
    note_error(code)
    if isinstance(error, errors.LedgerError):
        return {"message": str(error), "extensions": {"code": code}}
    error_id = secrets.token_hex(6)
    details = _TOKEN.sub("(a token)", "".join(traceback.format_exception(error)))
    log.error("Internal error %s\n%s", error_id, details)
    return {
        "message": f"Something went wrong on the server; its log has the details under {error_id}.",
        "extensions": {"code": code, "id": error_id},
    }


def formatted(error: GraphQLError) -> dict[str, Any]:
    cause = error.original_error
    # An error with no path arose before any resolver ran: a variable that cannot be read.
    if cause is None or isinstance(cause, GraphQLError) or error.path is None:
        return dict(error.formatted)
    return {**error.formatted, **explain(cause)}
