"""Which errors a client may read, and the code by which a program tells them apart."""

import logging
import secrets
from typing import Any

from graphql import GraphQLError

from campaign_ledger.domain.errors import Forbidden, LedgerError, Unavailable

log = logging.getLogger(__name__)

_CODES = {Forbidden: "FORBIDDEN", Unavailable: "UNAVAILABLE"}


def explain(error: BaseException | None) -> dict[str, Any]:
    """A plain failure as it is. Anything else is logged, and only its id is given out."""
    if isinstance(error, LedgerError):
        code = _CODES.get(type(error), "BAD_REQUEST")
        return {"message": str(error), "extensions": {"code": code}}
    error_id = secrets.token_hex(6)
    log.error("Internal error %s", error_id, exc_info=error)
    return {
        "message": f"Something went wrong on the server; its log has the details under {error_id}.",
        "extensions": {"code": "INTERNAL", "id": error_id},
    }


def formatted(error: GraphQLError) -> dict[str, Any]:
    cause = error.original_error
    if cause is None or isinstance(cause, GraphQLError):
        return dict(error.formatted)
    return {**error.formatted, **explain(cause)}
