"""Spreading the tables over Citus workers, with all of a group's rows on one of them."""

from collections.abc import Iterable, Sequence

from psycopg import errors

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.database import Connection

Address = tuple[str, int]

_ANCHOR = "groups"  # The table that every other one is colocated with.


def is_distributed(connection: Connection, table: str = _ANCHOR) -> bool:
    if not connection.execute("SELECT 1 FROM pg_extension WHERE extname = 'citus'").fetchone():
        return False
    query = "SELECT 1 FROM pg_dist_partition WHERE logicalrelid = to_regclass(%s)"
    return bool(connection.execute(query, (table,)).fetchone())


def use_one_session_a_worker(connection: Connection) -> None:
    """For this transaction. Citus needs it where schema changes mix with other statements."""
    if is_distributed(connection):
        _go_sequential(connection)


def take_snapshots(connection: Connection) -> None:
    """Open this repeatable-read transaction on every worker. A COPY alone would not."""
    if is_distributed(connection):
        _go_sequential(connection)
        connection.execute(f"SELECT count(*) FROM {_ANCHOR}")


def _go_sequential(connection: Connection) -> None:
    connection.execute(
        "SET LOCAL citus.multi_shard_modify_mode = 'sequential';"
        # The only trigger refuses changes to events, which is safe on any shard.
        "SET LOCAL citus.enable_unsafe_triggers = on"
    )


def workers(connection: Connection) -> list[Address]:
    query = "SELECT node_name, node_port FROM citus_get_active_worker_nodes() ORDER BY 1, 2"
    return [(host, port) for host, port in connection.execute(query)]


def begin_distribution(connection: Connection, shards: int) -> None:
    """Within a transaction. From now on `distribute` spreads whatever it is given."""
    try:
        found = workers(connection)
    except errors.UndefinedFunction:
        raise LedgerError(
            "This database has no Citus; run `CREATE EXTENSION citus` in it, on the coordinator "
            "and on each worker, and add the workers with `citus_add_node`."
        ) from None
    if not found:
        raise LedgerError("This Citus database has no workers; add them with `citus_add_node`.")
    _go_sequential(connection)
    if not is_distributed(connection):
        connection.execute(
            "SELECT create_distributed_table(%s, 'group_id', shard_count => %s)", (_ANCHOR, shards)
        )


def distribute(connection: Connection, tables: Iterable[str]) -> None:
    """Put tables beside their groups, with their rows. Does nothing on a single Postgres."""
    if not is_distributed(connection):
        return
    for table in tables:
        if not is_distributed(connection, table):
            connection.execute(
                "SELECT create_distributed_table(%s, 'group_id', colocate_with => %s)",
                (table, _ANCHOR),
            )


def push_appends_down(connection: Connection) -> None:
    """An append then runs whole on its group's worker, in one round trip."""
    if is_distributed(connection):
        connection.execute(
            "SELECT create_distributed_function('append_events'::regproc, '$1', %s)", (_ANCHOR,)
        )


def drop_local_copies(connection: Connection, tables: Sequence[str]) -> None:
    """Distributing copies the rows, and leaves the coordinator's own behind, unreachable."""
    with connection.transaction():
        connection.execute("SET LOCAL session_replication_role = replica")  # Past the trigger.
        for table in tables:
            connection.execute("SELECT truncate_local_data_after_distributing_table(%s)", (table,))
