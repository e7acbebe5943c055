"""Downloading the group's bundle."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from campaign_ledger.api.http.site import site_of
from campaign_ledger.api.services.bundles import export_bundle

router = APIRouter()

_CHUNK_BYTES = 256 * 1024


@router.get("/export/bundle")
def bundle(request: Request) -> StreamingResponse:
    desk = site_of(request).desk(request)
    # Written out first, so that a slow phone holds no snapshot open in Postgres.
    with ExitStack() as opened:
        file = opened.enter_context(tempfile.TemporaryFile())
        export_bundle(desk, file)
        held = opened.pop_all()

    def chunks() -> Iterator[bytes]:
        with held:
            file.seek(0)
            yield from iter(lambda: file.read(_CHUNK_BYTES), b"")

    headers = {
        "Content-Disposition": 'attachment; filename="ledger-bundle.jsonl"',
        "Content-Length": str(file.tell()),
    }
    return StreamingResponse(chunks(), headers=headers, media_type="application/x-ndjson")
