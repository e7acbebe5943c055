"""The web page: static files, which hold nothing private and need no token."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

router = APIRouter()

_FOLDER = Path(__file__).parents[2] / "web"
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "same-origin",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


@cache
def _files() -> dict[str, bytes]:
    """By path. `all.css` is every stylesheet, those of the design system first."""
    found = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in found}
    sheets = [name for name in files if name.endswith(".css")]
    sheets.sort(key=lambda name: not name.startswith("styles/"))
    files["all.css"] = b"\n".join(files.pop(name) for name in sheets)
    files["index.html"] = files["index.html"].replace(b"RELEASE", _digest(files).encode())
    return files


def _digest(files: dict[str, bytes]) -> str:
    """Part of every file's address, so that browsers may keep the files until any changes."""
    return hashlib.sha256(repr(files).encode()).hexdigest()[:12]


@cache
def _packed(name: str) -> bytes:
    return gzip.compress(_files()[name])


def _file(request: Request, name: str, caching: str) -> Response:
    headers = {**_HEADERS, "Cache-Control": caching}
    body = _files()[name]
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = _packed(name), "gzip"
    return Response(body, headers=headers, media_type=_TYPES[Path(name).suffix])


@router.api_route("/", methods=["GET", "HEAD"])
async def page(request: Request) -> Response:
    return _file(request, "index.html", "no-cache")


@router.get("/static/{release}/{name:path}")
async def static(request: Request, release: str, name: str) -> Response:
    if name not in _files():
        raise HTTPException(404)
    # A tab left open over an upgrade is still served, but must not keep what it gets.
    current = f"static/{release}/".encode() in _files()["index.html"]
    return _file(request, name, "max-age=31536000, immutable" if current else "no-store")
