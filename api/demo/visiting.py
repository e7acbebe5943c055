"""The demo as a group of its own beside the real ones, which visitors can only read."""

from datetime import UTC, datetime, timedelta

from campaign_ledger.api.demo.loading import load_demo
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.errors import Unavailable
from campaign_ledger.infra.access import members, tokens
from campaign_ledger.infra.access.groups import DEMO, insert_group
from campaign_ledger.infra.database import Connection, session
from campaign_ledger.infra.locks import Lock, try_for_transaction

VISIT = timedelta(days=1)
VISITS_AT_ONCE = 200


def visit(ledger: Ledger) -> str:
    """The secret of a session in the demo group, which the first visit makes."""
    member = ledger.database.run(_visitor) or _make(ledger)
    earlier = tokens.tokens_of(ledger.database, DEMO.id, member)
    token = tokens.Token("session", member, expires_at=datetime.now(UTC) + VISIT)

    def admit(connection: Connection) -> str:
        tokens.delete_tokens(connection, DEMO.id, [old.id for old in earlier[: 1 - VISITS_AT_ONCE]])
        return tokens.insert_token(connection, DEMO.id, token)

    return ledger.database.run(admit)


def _visitor(connection: Connection) -> str | None:
    """The member whom all visitors share. It is added last, so it marks a complete demo."""
    everyone = members.members_of(connection, DEMO.id).values()
    return next((member.id for member in everyone if member.role is Role.VIEWER), None)


def _make(ledger: Ledger) -> str:
    database = ledger.database
    with session(database.url) as guard, guard.transaction():
        if not try_for_transaction(guard, Lock.DEMO):
            raise Unavailable("The demo is being set up; try again in a few seconds.")
        if made := database.run(_visitor):
            return made
        database.run(lambda held: insert_group(held, DEMO))
        load_demo(Desk(ledger, tokens.first_owner(database, DEMO.id)))
        return database.run(lambda held: members.insert_member(held, DEMO.id, Role.VIEWER, None))
