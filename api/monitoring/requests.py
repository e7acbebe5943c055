"""Timing each request, and noting what came of it. Its path and its body are never kept."""

import logging
from contextvars import ContextVar
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from campaign_ledger.api.monitoring import metrics
from campaign_ledger.api.monitoring.logs import REQUESTS
from campaign_ledger.domain.refusal import Refused

log = logging.getLogger(REQUESTS)

# A worker thread gets a copy of the context, and so this very dictionary.
_notes: ContextVar[dict[str, object] | None] = ContextVar("notes", default=None)


def _note(name: str, value: str) -> None:
    if (notes := _notes.get()) is not None:
        notes.setdefault(name, value)


def note_operation(field: str, group: str) -> None:
    _note("operation", field)
    _note("group", group)


def note_refusal(refused: Refused) -> None:
    rule = refused.findings[0].rule if refused.findings else "OTHER"
    metrics.REFUSALS.labels(rule).inc()
    _note("refused", rule)


def note_error(code: str) -> None:
    metrics.ERRORS.labels(code).inc()
    _note("error", code)


class Observed:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        began, status = perf_counter(), 499  # What proxies log when the client has left.
        notes: dict[str, object] = {}
        before = _notes.set(notes)

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self.app(scope, receive, noting)
        finally:
            seconds = perf_counter() - began
            _notes.reset(before)
            notes.setdefault("operation", getattr(scope.get("route"), "path", "unknown"))
            metrics.REQUEST_SECONDS.labels(notes["operation"], status).observe(seconds)
            if log.isEnabledFor(logging.INFO):
                log.info(
                    "Request", extra={**notes, "status": status, "ms": round(seconds * 1e3, 1)}
                )
