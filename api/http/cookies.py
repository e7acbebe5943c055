"""The session cookie. It holds a session for each of a browser's groups, the current one first."""

from collections.abc import Sequence

from starlette.requests import HTTPConnection
from starlette.responses import Response

GROUPS_A_BROWSER = 20
_SECONDS = 400 * 24 * 3600  # The most that browsers allow. Each visit starts it again.


def _name(request: HTTPConnection) -> str:
    """A browser gives a cookie to every port of a host, and two servers must not share one."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"ledger_{port}" if port.isascii() and port.isdigit() else "ledger"


def sessions_in(request: HTTPConnection) -> list[str]:
    held = request.cookies.get(_name(request))
    return held.split(".")[:GROUPS_A_BROWSER] if held else []


def keep_sessions(
    request: HTTPConnection, response: Response, sessions: Sequence[str], secure: bool
) -> None:
    response.set_cookie(
        _name(request),
        ".".join(sessions[:GROUPS_A_BROWSER]),
        max_age=_SECONDS if sessions else 0,
        httponly=True,
        samesite="strict",
        secure=secure,
    )
