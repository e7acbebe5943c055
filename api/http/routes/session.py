"""/session: a browser signs in with a link, chooses among its groups, and signs out."""

import asyncio
from typing import NamedTuple

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from campaign_ledger.api.demo.visiting import visit
from campaign_ledger.api.http.cookies import keep_sessions, sessions_in
from campaign_ledger.api.http.site import client_of, site_of
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.joining import SPENT, open_session
from campaign_ledger.domain.access import Caller, Role
from campaign_ledger.domain.errors import LedgerError, Unauthenticated
from campaign_ledger.infra.access import groups, tokens

router = APIRouter()

_DEVICES = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "CrOS": "Chromebook",
    "Linux": "Linux",
}


class _Wanted(msgspec.Struct):
    token: str | None = None
    group: str | None = None
    demo: bool = False


class _Session(NamedTuple):
    secret: str
    id: str


def _held(request: Request) -> dict[str, _Session]:
    """The cookie's live sessions, by group."""
    site = site_of(request)
    site.check_origin(request)
    callers = ((s, tokens.bearer_of(site.ledger.database, s)) for s in sessions_in(request))
    return {c.group: _Session(secret, c.token) for secret, c in callers if c and c.token}


def _answer(request: Request, secrets: list[str], **more: bool) -> Response:
    site = site_of(request)
    ids = filter(None, map(tokens.group_named_in, secrets))
    listed = [groups.group_by_id(site.ledger.database, group)._asdict() for group in ids]
    response = JSONResponse({"groups": listed, **more}, headers={"Cache-Control": "no-store"})
    keep_sessions(request, response, secrets, site.addresses.is_secure(request))
    return response


def _end(request: Request, group: str, session: _Session) -> None:
    database = site_of(request).ledger.database
    database.run(lambda connection: tokens.delete_tokens(connection, group, [session.id]))


def _open(request: Request, secret: str, held: dict[str, _Session]) -> tuple[str, str | None]:
    """The group that the secret leads to, and its new session, if one is needed."""
    site = site_of(request)
    site.joins.take(client_of(request))
    group = tokens.group_named_in(secret)
    shown = tokens.find_token(site.ledger.database, secret)
    # A member who opens an invitation again stays who they are, and does not use it up.
    if group in held and (shown is None or shown.kind == "invitation"):
        return group, None
    if group is None:
        try:
            owner = site.bearer(request, secret)
        except Unauthenticated:
            raise Unauthenticated("This link is incomplete or wrong; copy it whole.") from None
        group, shown = owner.group, tokens.Token("bearer", owner.member or "")
    if shown is None or shown.kind in ("share", "session"):
        raise Unauthenticated(SPENT)
    agent = request.headers.get("user-agent", "")
    device = next((name for mark, name in _DEVICES.items() if mark in agent), None)
    return group, open_session(Desk(site.ledger, Caller(group, Role.VIEWER)), shown, device)


def _sign_in(request: Request, body: bytes) -> Response:
    held = _held(request)
    try:
        wanted = msgspec.json.decode(body, type=_Wanted)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        wanted = _Wanted()
    if wanted.token is not None:
        group, new = _open(request, wanted.token.strip(), held)
    elif wanted.demo:
        if not held.keys() - {groups.DEMO.id}:
            raise Unauthenticated("Sign in to a group of your own before you open the demo.")
        group = groups.DEMO.id
        new = None if group in held else visit(site_of(request).ledger)
    elif wanted.group in held:
        group, new = wanted.group, None
    else:
        raise LedgerError('Send {"token": "…"} from a link, or {"group": "…"} from /session.')
    if new and group in held:
        _end(request, group, held[group])
    others = [session.secret for other, session in held.items() if other != group]
    return _answer(request, [new or held[group].secret, *others], opened=new is not None)


@router.get("/session")
def session(request: Request) -> Response:
    return _answer(request, [each.secret for each in _held(request).values()])


@router.post("/session")
async def sign_in(request: Request) -> Response:
    return await asyncio.to_thread(_sign_in, request, await request.body())


@router.delete("/session")
def sign_out(request: Request) -> Response:
    held = list(_held(request).items())
    if held:
        _end(request, *held[0])
    return _answer(request, [each.secret for _, each in held[1:]])
