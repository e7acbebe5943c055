import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from eventsourcing.persistence import IntegrityError, StoredEvent

from campaign_ledger.api.services.ledger import open_ledger
from campaign_ledger.api.services.recording import act, open_record
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.access.groups import all_groups, create_group
from campaign_ledger.infra.cache import Cache
from campaign_ledger.infra.database import Database, connect
from campaign_ledger.infra.store.appending import Append, append

SHEET = "game: result\nplayers: Ann, Ben\nAnn score 40"


@pytest.mark.parametrize(
    "statement", ["UPDATE events SET payload = '{}'", "DELETE FROM events", "TRUNCATE events"]
)
def test_the_database_itself_refuses_to_change_an_event(desk, statement):
    open_record(desk, SHEET)
    with pytest.raises(psycopg.errors.RaiseException, match="Events are immutable"):
        desk.ledger.database.execute(statement)


def test_stored_events_are_plain_json_under_stable_topics_and_hold_no_name(desk):
    open_record(desk, SHEET)
    stored = desk.log.recorder.select_notifications(1, 10)
    topics = ["player-added.v1", "player-added.v1", "record-opened.v1", "entry.v1"]
    assert [event.topic for event in stored] == topics
    assert not any(b"Ann" in event.state or b"campaign_ledger" in event.state for event in stored)
    entry = json.loads(stored[-1].state)
    assert entry["by"] == desk.caller.member
    assert entry["data"]["action"] == {"actor": 0, "verb": "score", "args": {"points": 40}}
    assert entry["data"]["outcomes"] == [{"kind": "result-scored", "seat": 0, "score": 40}]


def test_an_event_of_a_newer_version_is_an_error_and_never_skipped(desk):
    record = open_record(desk, SHEET).stream
    desk.log.recorder.insert_events([StoredEvent(record, 3, "entry.v2", b"{}")])
    with pytest.raises(LedgerError, match=r"`entry.v2`, which this release does not know"):
        desk.record(record)


def test_a_gap_in_a_stream_is_refused_and_leaves_none_in_the_log(desk):
    record = open_record(desk, SHEET).stream
    with pytest.raises(IntegrityError):
        desk.log.recorder.insert_events([StoredEvent(record, 9, "entry.v1", b"{}")])
    assert act(desk, record, "Ben score 1").position == 5


class LosingTheFirstAnswer(Database):
    """The commit goes through, and the connection dies before the caller hears of it."""

    def run(self, work):
        answers = []

        def work_then_die(connection):
            answers.append(work(connection))
            if len(answers) == 1:
                connection.execute("SELECT pg_terminate_backend(pg_backend_pid())")
            return answers[-1]

        return super().run(work_then_die)


def test_a_commit_whose_answer_is_lost_is_recognised_and_not_repeated(desk):
    record = open_record(desk, SHEET).stream
    unlucky = LosingTheFirstAnswer(desk.ledger.database.url)
    written = append(unlucky, desk.group, [StoredEvent(record, 3, "t", b"{}")], Append())
    unlucky.close()
    assert written.position == desk.log.recorder.max_notification_id() == 5


def test_a_group_whose_making_is_repeated_after_a_lost_answer_is_made_once(ledger):
    unlucky = LosingTheFirstAnswer(ledger.database.url)
    group = create_group(unlucky, "Unlucky")
    unlucky.close()
    assert [made for made in all_groups(ledger.database) if made.name == "Unlucky"] == [group]


def test_processes_that_start_together_on_an_empty_database_migrate_it_once(new_database, tmp_path):
    url = new_database()

    def start(_):
        with open_ledger(tmp_path, url) as ledger:
            return ledger.database.rows("SELECT name, applied_at FROM migrations ORDER BY name")

    with ThreadPoolExecutor(6) as pool:
        seen = list(pool.map(start, range(6)))
    assert seen[0]
    assert seen == [seen[0]] * 6


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("CREATE TABLE events (theirs int)", "give it an empty database"),
        ("CREATE TABLE migrations AS SELECT '999_future.sql' AS name", "newer release"),
    ],
)
def test_a_database_that_is_not_ours_to_migrate_is_left_alone(
    new_database, tmp_path, statement, cause
):
    with connect(url := new_database(distributed=False)) as connection:
        connection.execute(statement)
        with pytest.raises(LedgerError, match=cause), open_ledger(tmp_path, url):
            pass
        assert connection.execute("SELECT to_regclass('groups')").fetchall() == [(None,)]


def test_a_cache_drops_the_least_recently_used_to_stay_within_its_size():
    cache = Cache(10)
    cache.put("a", "A", 4)
    cache.put("b", "B", 4)
    cache.get("a")
    cache.put("c", "C", 4)
    assert [cache.get(key) for key in "abc"] == ["A", None, "C"]
    cache.put("huge", "H", 11)
    assert cache.get("huge") is None
