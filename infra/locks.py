"""The advisory locks that keep processes apart."""

from enum import IntEnum

from campaign_ledger.infra.database import Connection

_LEDGER = 0x4C454447


class Lock(IntEnum):
    SCHEMA = 1
    REBUILD = 2
    GROUPS = 3
    DEMO = 4


def hold_for_transaction(connection: Connection, lock: Lock) -> None:
    connection.execute("SELECT pg_advisory_xact_lock(%s, %s)", (_LEDGER, int(lock)))


def hold_for_connection(connection: Connection, lock: Lock) -> None:
    connection.execute("SELECT pg_advisory_lock(%s, %s)", (_LEDGER, int(lock)))


def try_for_transaction(connection: Connection, lock: Lock) -> bool:
    query = "SELECT pg_try_advisory_xact_lock(%s, %s)"
    return connection.execute(query, (_LEDGER, int(lock))).fetchall() == [(True,)]
