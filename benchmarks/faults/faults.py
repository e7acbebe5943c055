"""The faults. Each does its harm, makes sure that it was felt, and lifts it."""

import signal
import time
from collections.abc import Callable
from contextlib import closing, suppress

from benchmarks.faults.disk import filled
from benchmarks.faults.proxy import Cut
from benchmarks.faults.servers import OWNER_TOKEN, command
from benchmarks.faults.stage import Stage, Stuck, send, wait_until
from campaign_ledger.domain.errors import Unavailable
from campaign_ledger.infra.access.groups import all_groups, create_group
from campaign_ledger.infra.access.tokens import first_owner, issue_token
from campaign_ledger.infra.database import Database, connect, session
from campaign_ledger.projections import schema

GROUPS = 4
CLIENTS_A_GROUP = 2
CUTS = 30
_REBUILD_TRIES = 5


def start_four_at_once(stage: Stage) -> None:
    """On an empty database. Two are then stopped politely, and two stay for the other faults."""
    staying = [
        stage.start_server("--data-dir", stage.data_dir),
        stage.start_server("--database-url", stage.proxied_url),
    ]
    leaving = [stage.start_server("--database-url", stage.url) for _ in range(2)]
    for _ in range(CLIENTS_A_GROUP):
        stage.crowd.add(OWNER_TOKEN)
    stage.wait_for_service()
    with closing(Database(stage.url)) as database:
        if len(all_groups(database)) != 1:
            raise Stuck("The servers made more than one first group.")
        for number in range(2, GROUPS + 1):
            owner = first_owner(database, create_group(database, f"Table {number}").id)
            for _ in range(CLIENTS_A_GROUP):
                stage.crowd.add(issue_token(database, owner))
    if any([server.stop() for server in leaving]):  # noqa: C419 - both must be stopped
        raise Stuck("A server did not stop cleanly on SIGTERM.")
    stage.crowd.servers = staying


def kill_each_server(stage: Stage) -> None:
    """The other one must go on alone."""
    for victim, other in (stage.crowd.servers, stage.crowd.servers[::-1]):
        victim.stop(kill=True)
        killed = time.monotonic()
        wait_until(lambda: stage.crowd.last_served[other] > killed, "the other server")  # noqa: B023
        victim.start()
        stage.wait_for_service()


def kill_postgres(stage: Stage) -> None:
    send(stage.postgres_processes(), signal.SIGKILL)


def kill_a_backend(stage: Stage) -> None:
    """Postgres then drops every connection, and recovers from its log."""
    with closing(connect(stage.url)) as connection:
        send([connection.info.backend_pid], signal.SIGKILL)
    time.sleep(0.5)


def freeze_postgres(stage: Stage) -> None:
    send(stage.postgres_processes()[:1], signal.SIGSTOP)  # First, so that it starts no more.
    frozen = stage.postgres_processes()
    try:
        send(frozen, signal.SIGSTOP)
        _until_unavailable(stage)
    finally:
        send(frozen, signal.SIGCONT)


def cut_commits(stage: Stage) -> None:
    stage.proxy.cuts.extend(list(Cut) * (CUTS // len(Cut)))
    wait_until(lambda: not stage.proxy.cuts, "commits to cut")


def fill_the_disk(stage: Stage) -> None:
    """First the tables cannot grow. Then the write-ahead log cannot, which Postgres dies of."""
    with filled(stage.disk):
        _until_unavailable(stage)
        with suppress(Unavailable), session(stage.url) as connection:
            for _ in range(100):  # Past any segments that it has in reserve.
                connection.execute("SELECT pg_logical_emit_message(true, '', ''), pg_switch_wal()")
            raise Stuck("Postgres outlived a full disk.")
        _until_unavailable(stage)


def kill_a_rebuild(stage: Stage) -> None:
    """While it is filling the new projections. Then another is left to finish."""
    rebuild = "rebuild", "--database-url", stage.url
    with session(stage.url) as connection:

        def has_begun() -> bool:
            return schema.fingerprint_of(connection, schema.NEXT) is not None

        for _ in range(_REBUILD_TRIES):
            with command(*rebuild, log=stage.log) as process:
                try:
                    wait_until(lambda: has_begun() or process.poll() is not None, "a rebuild")
                    time.sleep(0.05)
                finally:
                    process.kill()
            if has_begun():
                break
        else:
            raise Stuck("No rebuild could be killed midway.")
    with command(*rebuild, log=stage.log) as process:
        try:
            wait_until(lambda: process.poll() is not None, "the next rebuild")
        finally:
            process.kill()
    if process.returncode:
        raise Stuck("The rebuild after a killed one failed.")


def _until_unavailable(stage: Stage) -> None:
    answers = stage.crowd.tally.answers
    enough = answers["unavailable"] + 3 * GROUPS * CLIENTS_A_GROUP
    wait_until(lambda: answers["unavailable"] >= enough, 'answers of "unavailable"')


Fault = Callable[[Stage], None]
FIRST: dict[str, Fault] = {"Start four servers at once, stop two": start_four_at_once}
REPEATED: dict[str, Fault] = {
    "kill -9 each of two servers": kill_each_server,
    "kill -9 Postgres": kill_postgres,
    "kill -9 one of its backends": kill_a_backend,
    "Freeze Postgres": freeze_postgres,
    f"Cut {CUTS} connections in mid-commit": cut_commits,
    "Fill the disk": fill_the_disk,
    "kill -9 a rebuild, finish another": kill_a_rebuild,
}
