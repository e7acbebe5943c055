"""What every request may reach: the ledger, and the way to know a caller."""

import hmac
from functools import cached_property, partial

from starlette.requests import HTTPConnection

from campaign_ledger.api.http.addresses import Addresses, is_loopback
from campaign_ledger.api.http.cookies import sessions_in
from campaign_ledger.api.http.throttle import Throttle
from campaign_ledger.api.live.hub import Hub
from campaign_ledger.api.live.watch import Watch
from campaign_ledger.api.services.desk import ONE_RECORD, Desk
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.domain.access import Caller
from campaign_ledger.domain.errors import Forbidden, Unauthenticated
from campaign_ledger.infra.access import groups, tokens

TOKEN_RATE = 5_000
BROWSER_RATE = 100
_BURST_SECONDS = 10
_ATTEMPTS = 100


def client_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def bearer_in(authorization: str) -> str:
    scheme, _, token = authorization.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


class Site:
    def __init__(
        self,
        ledger: Ledger,
        owner_token: str | None = None,
        addresses: Addresses | None = None,
        rate: int = TOKEN_RATE,
    ) -> None:
        self.ledger = ledger
        self.addresses = addresses or Addresses()
        self.hub = Hub(ledger)
        self.watch = Watch(ledger.database)
        self.joins = Throttle(1, _ATTEMPTS, "attempts to sign in")
        self._failures = Throttle(1, _ATTEMPTS, "wrong tokens")
        self._programs = Throttle(rate, rate * _BURST_SECONDS, "requests")
        rate = min(rate, BROWSER_RATE)
        self._browsers = Throttle(rate, rate * _BURST_SECONDS, "requests")
        self._owner_token = (owner_token or "").strip().encode(errors="surrogateescape")

    @cached_property
    def _first_group(self) -> str:
        return groups.first_group(self.ledger.database).id

    @property
    def first_owner(self) -> Caller:
        return tokens.first_owner(self.ledger.database, self._first_group)

    def desk(
        self, request: HTTPConnection, *, shared: bool = False, token: str | None = None
    ) -> Desk:
        """The caller's desk. This asks the database, so call it off the event loop.

        `shared` admits a share link. A `token` counts in place of the request's own.
        """
        if not token and "authorization" in request.headers:
            header = request.headers["authorization"].encode("latin-1")
            token = bearer_in(header.decode(errors="replace"))
        caller = self.bearer(request, self._session(request) if token is None else token)
        if caller.record is not None and not shared:
            raise Forbidden(ONE_RECORD)
        if token is None or caller.record is not None:
            self._browsers.take((caller.token, client_of(request)))
        else:
            self._programs.take(caller.member)
        address = partial(self.addresses.for_links, request)
        return Desk(self.ledger, caller, address, self.hub.wrote, caller.head)

    def check_origin(self, request: HTTPConnection) -> None:
        """A browser names the page behind a request, and only our own may act for its user."""
        if "origin" in request.headers and not self.addresses.is_own_origin(request):
            raise Forbidden(
                "This request comes from another site's page. If that is this server's address "
                "behind a proxy, give it as `--public-url`."
            )

    def bearer(self, request: HTTPConnection, token: str) -> Caller:
        if not token:
            raise Unauthenticated("Sign in with a link, or send `Authorization: Bearer …`.")
        if caller := tokens.bearer_of(self.ledger.database, token):
            return caller
        # Of all tokens only the owner's can be weak, so a guesser is not told when it is right.
        client = client_of(request)
        if not is_loopback(client):
            self._failures.take(client, 0)
        if hmac.compare_digest(token.encode(), self._owner_token):
            return self.first_owner
        self._failures.take(client)
        raise Unauthenticated(
            "This token is unknown or was revoked; ask for a new one. "
            "A sign-in link holds no bearer token: `campaign-ledger token` makes one."
        )

    def _session(self, request: HTTPConnection) -> str:
        sessions = sessions_in(request)
        if sessions:
            self.check_origin(request)
            if request.scope.get("method") not in ("GET", "HEAD"):
                _require_origin(request)
        return sessions[0] if sessions else ""


def _require_origin(request: HTTPConnection) -> None:
    if "origin" not in request.headers:
        raise Forbidden("A request with a cookie needs an `Origin`; programs use a bearer token.")


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site
