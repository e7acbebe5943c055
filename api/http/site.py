"""What every request may reach: the ledger, and the way to know a caller."""

import hmac
from dataclasses import dataclass
from functools import cached_property

from starlette.requests import HTTPConnection

from campaign_ledger.api.services.desk import ONE_RECORD, Desk
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.domain.access import Caller
from campaign_ledger.domain.errors import Forbidden, LedgerError
from campaign_ledger.infra.access import groups, tokens


class Unauthenticated(LedgerError):
    """The request carries no token that we know."""


@dataclass(frozen=True)
class Site:
    ledger: Ledger
    owner_token: str | None = None

    @cached_property
    def first_owner(self) -> Caller:
        database = self.ledger.database
        return tokens.first_owner(database, groups.first_group(database).id)

    def desk(self, request: HTTPConnection, *, shared: bool = False) -> Desk:
        """The caller's desk. This asks the database, so call it off the event loop."""
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        token = token.strip() if scheme.lower() == "bearer" else ""
        if self.owner_token and hmac.compare_digest(token.encode(), self.owner_token.encode()):
            return Desk(self.ledger, self.first_owner)
        if caller := tokens.bearer_of(self.ledger.database, token):
            if caller.record is not None and not shared:
                raise Forbidden(ONE_RECORD)
            return Desk(self.ledger, caller)
        raise Unauthenticated("Send a valid token as `Authorization: Bearer …`.")


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site
