"""The groups of an installation."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID, uuid4

from campaign_ledger.domain.access import Role
from campaign_ledger.domain.contract import fold, suggest
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.access.members import insert_member
from campaign_ledger.infra.database import Connection, Database
from campaign_ledger.infra.locks import Lock, hold_for_transaction

FIRST_NAME = "Our table"


class Group(NamedTuple):
    id: str
    name: str


DEMO = Group("00000000-0000-4000-8000-00000000de30", "The demo table")
"""Made when someone asks to see the demo. It is nobody's, so no list of groups has it."""
_BY_AGE = (
    f"SELECT group_id, name FROM groups WHERE group_id <> '{DEMO.id}' ORDER BY created_at, group_id"
)


def insert_group(connection: Connection, group: Group) -> None:
    """Make a group with an empty log and an owner, unless it is made already."""
    insert = "INSERT INTO groups (group_id, name) VALUES (%s, %s) ON CONFLICT DO NOTHING"
    with connection.transaction():
        if connection.execute(insert, group).rowcount:
            connection.execute("INSERT INTO heads (group_id) VALUES (%s)", (group.id,))
            insert_member(connection, group.id, Role.OWNER, None)


def create_group(database: Database, name: str) -> Group:
    group = Group(str(uuid4()), name)
    database.run(lambda connection: insert_group(connection, group))
    return group


def update_group(database: Database, group: Group) -> None:
    database.execute("UPDATE groups SET name = %s WHERE group_id = %s", (group.name, group.id))


def group_by_id(database: Database, group: str) -> Group:
    [row] = database.rows("SELECT group_id, name FROM groups WHERE group_id = %s", (group,))
    return Group(*row)


def first_group(database: Database) -> Group:
    """The oldest group, which is made if there is none."""

    def find_or_make(connection: Connection) -> Group:
        with connection.transaction():
            hold_for_transaction(connection, Lock.GROUPS)
            if row := connection.execute(_BY_AGE + " LIMIT 1").fetchone():
                return Group(*row)
            group = Group(str(uuid4()), FIRST_NAME)
            insert_group(connection, group)
            return group

    return database.run(find_or_make)


def all_groups(database: Database) -> list[Group]:
    return [Group(*row) for row in database.rows(_BY_AGE)]


def group_ids(database: Database, page: int = 1000) -> Iterator[str]:
    """A page at a time, so that memory does not grow with their number."""
    query = "SELECT group_id FROM groups {} ORDER BY group_id LIMIT %s"
    rows = database.rows(query.format(""), (page,))
    while rows:
        yield from (group for (group,) in rows)
        rows = database.rows(query.format("WHERE group_id > %s"), (rows[-1][0], page))


def choose_group(database: Database, wanted: str | None) -> Group:
    """The group of this name or id. It may be left unsaid while there is only one."""
    with suppress(ValueError):  # It is no id, or no group's.
        return group_by_id(database, str(UUID(wanted or "")))
    groups = all_groups(database) or [first_group(database)]
    found = [g for g in groups if wanted is None or fold(wanted) in (g.id, fold(g.name))]
    if len(found) == 1:
        return found[0]
    if wanted is not None and not found:
        raise LedgerError(f"No group `{wanted}`{suggest(wanted, (g.name for g in groups))}")
    listed = ", ".join(f"`{group.name}` ({group.id})" for group in found[:10])
    raise LedgerError(f"There are {len(found)} groups; pick one with --group: {listed}.")
