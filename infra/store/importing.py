"""What an import needs from the store beyond an ordinary write."""

from collections.abc import Callable

from eventsourcing.persistence import IntegrityError

from campaign_ledger.domain.events.records import Opened
from campaign_ledger.infra.database import Connection, Database


def kept_names(database: Database, group: str) -> dict[int, str]:
    """Every name that a player has or had, unless erased, by the roster's version that gave it."""
    rows = database.rows("SELECT version, name FROM names WHERE group_id = %s", (group,))
    return {row[0]: row[1] for row in rows}


def no_import_since(group: str, position: int, appended: int) -> Callable[[Connection], None]:
    """A check to make inside an append: two imports at once would each add the same plays."""

    def check(connection: Connection) -> None:
        rival = connection.execute(
            "SELECT FROM events WHERE group_id = %(group)s AND position > %(position)s"
            " AND position <= (SELECT position - %(ours)s FROM heads WHERE group_id = %(group)s)"
            " AND topic = %(topic)s AND strpos(payload, '\"source\":{') > 0 LIMIT 1",
            {"group": group, "position": position, "ours": appended, "topic": Opened.TOPIC},
        )
        if rival.rowcount:
            raise IntegrityError("another import got in first")

    return check
