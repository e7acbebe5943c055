"""The members of a group."""

from uuid import uuid4

from campaign_ledger.domain.access import Member, Role
from campaign_ledger.infra.database import Connection


def members_of(connection: Connection, group: str) -> dict[str, Member]:
    """By id, in the order of joining. Removed members too."""
    rows = connection.execute(
        "SELECT member_id, number, role, player_id, created_at, removed_at IS NOT NULL"
        " FROM members WHERE group_id = %s ORDER BY number",
        (group,),
    )
    return {row[0]: Member(row[0], row[1], Role[row[2].upper()], *row[3:]) for row in rows}


def hold_group(connection: Connection, group: str) -> None:
    """Until the transaction ends, nobody else changes who belongs to the group."""
    connection.execute("SELECT FROM groups WHERE group_id = %s FOR NO KEY UPDATE", (group,))


def insert_member(connection: Connection, group: str, role: Role, player: str | None) -> str:
    member = str(uuid4())
    with connection.transaction():
        hold_group(connection, group)
        [(last,)] = connection.execute(
            "SELECT coalesce(max(number), 0) FROM members WHERE group_id = %s", (group,)
        )
        connection.execute(
            "INSERT INTO members (group_id, member_id, number, role, player_id)"
            " VALUES (%s, %s, %s, %s, %s)",
            (group, member, last + 1, role.word, player),
        )
    return member


def update_member(
    connection: Connection, group: str, member: str, role: Role, player: str | None
) -> None:
    connection.execute(
        "UPDATE members SET role = %s, player_id = %s WHERE group_id = %s AND member_id = %s",
        (role.word, player, group, member),
    )


def mark_removed(connection: Connection, group: str, member: str) -> None:
    connection.execute(
        "UPDATE members SET removed_at = now() WHERE group_id = %s AND member_id = %s",
        (group, member),
    )
