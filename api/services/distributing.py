"""Turning a ledger on a Citus coordinator into a distributed one."""

from campaign_ledger.infra import citus, migrations
from campaign_ledger.infra.database import Connection
from campaign_ledger.infra.locks import Lock, hold_for_transaction
from campaign_ledger.projections import schema


def distribute(connection: Connection, shards: int) -> list[citus.Address]:
    """All tables or none, with their rows. Returns the workers. It is safe to repeat."""
    migrations.migrate(connection)
    schema.prepare(connection, schema.fingerprint())
    tables = [*migrations.tables(), *schema.tables(schema.LIVE)]
    with connection.transaction():
        hold_for_transaction(connection, Lock.REBUILD)
        hold_for_transaction(connection, Lock.SCHEMA)
        citus.begin_distribution(connection, shards)
        citus.distribute(connection, tables)
        citus.push_appends_down(connection)
    citus.drop_local_copies(connection, tables)
    return citus.workers(connection)
