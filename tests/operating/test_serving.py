import json
import logging
import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.faults.stage import wait_until
from campaign_ledger.api.monitoring.logs import Lines
from campaign_ledger.api.services import recording
from campaign_ledger.infra.database import connect
from campaign_ledger.infra.postgres import processes
from tests.client import Client, accepted, refused
from tests.commands import OWNER_TOKEN, serving

METRICS_TOKEN = "a-token-for-metrics-only"
GAME = "game: result\nplayers: Ann, Ben"


def scrape(address):
    with Client(address, METRICS_TOKEN) as client:
        families = text_string_to_metric_families(client.get("/metrics").raise_for_status().text)
    return {
        (
            sample.name.removeprefix("campaign_ledger_"),
            *sorted(sample.labels.values()),
        ): sample.value
        for family in families
        for sample in family.samples
    }


def test_metrics_are_off_until_the_host_gives_a_token_and_no_member_may_read_them(
    client, address, monkeypatch
):
    assert client.get("/metrics").status_code == 404
    monkeypatch.setenv("CAMPAIGN_LEDGER_METRICS_TOKEN", METRICS_TOKEN)
    assert client.get("/metrics").status_code == 401
    with Client(address) as stranger:
        assert stranger.get("/metrics").status_code == 401
    assert scrape(address)["database_up",] == 1


def test_labels_hold_nothing_that_a_client_chose(client, address, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_LEDGER_METRICS_TOKEN", METRICS_TOKEN)
    record = client.store(GAME)
    client.query("query chosen { chosen: records { total } }")
    client.get("/chosen")
    client.get("/export/records/chosen.record")
    refused(client.act(record, "Ann score 1 waive=chosen"))
    labels = {label for _, *labels in scrape(address) for label in labels}
    assert {"records", "unknown", "/export/records/{record}.record"} <= labels
    assert not [label for label in labels if "chosen" in label.lower()]


def test_projection_lag_is_the_events_not_yet_taken(desk, address, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_LEDGER_METRICS_TOKEN", METRICS_TOKEN)
    wait_until(lambda: scrape(address)["projection_lag_events",] == 0, "the follower")
    with connect(desk.ledger.database.url) as connection, connection.transaction():
        desk.ledger.projector.hold(connection, desk.group)
        events = recording.open_record(desk, GAME).position
        found = scrape(address)
    assert (found["projection_lag_events",], found["projection_lag_groups",]) == (events, 1)
    wait_until(lambda: scrape(address)["projection_lag_events",] == 0, "the follower")


@pytest.mark.parametrize("as_json", [True, False])
def test_no_secret_reaches_the_log(as_json, client, monkeypatch):
    monkeypatch.setenv("CAMPAIGN_LEDGER_OWNER_TOKEN", "hunter2 (owner)")
    text = (
        f"/#join={client.token} hunter2 (owner) postgresql://ann:hunter2@db/ledger "
        "password=hunter2 password='a hunter2' Bearer hunter2 kept"
    )
    try:
        raise ValueError(text)
    except ValueError:
        fields = {"msg": "%s", "args": (text,), "cause": text, "exc_info": sys.exc_info()}
    line = Lines(as_json).format(logging.makeLogRecord({**fields, "levelname": "ERROR"}))
    assert "hunter2" not in line
    assert client.token[-20:] not in line
    assert line.count("kept") == 3


def test_workers_count_together_are_replaced_and_finish_their_requests_when_stopped(
    new_database, tmp_path, capfd
):
    url, lines = new_database(), []
    options = "--database-url", url, "--data-dir", tmp_path, "--workers", 2, "--log-requests"

    def logged(message):
        lines.extend(map(json.loads, capfd.readouterr().err.splitlines()))
        return [line for line in lines if line["message"] == message]

    with serving(*options, CAMPAIGN_LEDGER_METRICS_TOKEN=METRICS_TOKEN) as owner:
        address, record, sent = str(owner.base_url), owner.store(GAME), 0

        def act(line, **more):
            with Client(address, OWNER_TOKEN) as client:  # A new connection, to either worker.
                return client.act(record, line, **more)

        first, second = (line["worker"] for line in logged("A worker has started"))
        for paused in (first, second):
            os.kill(paused, signal.SIGSTOP)
            try:
                for _ in range(3):
                    assert refused(act("Ann score 1", expect=99)) == ["STALE"]
                    sent += 1
            finally:
                os.kill(paused, signal.SIGCONT)
        wait_until(lambda: len(logged("Request")) == sent + 1, "the requests' lines")
        assert {line["process"] for line in lines if "refused" in line} == {first, second}

        os.kill(first, signal.SIGKILL)
        wait_until(lambda: len(logged("A worker has started")) == 3, "a new worker")
        counts = scrape(address)
        assert counts["refusals_total", "STALE"] == sent
        assert counts["request_seconds_count", "200", "act"] == sent

        with connect(url) as connection, ThreadPoolExecutor() as pool:
            with connection.transaction():
                connection.execute("UPDATE heads SET position = position")
                under_way = pool.submit(act, "Ann score 5")
                wait_until(lambda: waits_to_append(url), "the write to arrive")
                owner.process.terminate()
                time.sleep(0.5)
                assert not under_way.done()
            accepted(under_way.result())
        assert owner.process.wait(30) == 0
        with pytest.raises(httpx.ConnectError):
            act("Ben score 3")
    assert logged("Stopping")
    for secret in (OWNER_TOKEN, METRICS_TOKEN, "cl_", "Ann", urlsplit(url).password or "://ledger"):
        assert secret not in json.dumps(lines)


def waits_to_append(url):
    query = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND state = 'active'"
    with connect(url) as connection:
        return connection.execute(query + " AND query LIKE '%append' || '_events%'").fetchone()


def test_workers_do_not_outlive_a_killed_supervisor(ledger, tmp_path, capfd):
    options = "--database-url", ledger.database.url, "--data-dir", tmp_path, "--workers", 2
    with serving(*options) as owner:
        assert owner.get("/readyz").status_code == 200
        lines = map(json.loads, capfd.readouterr().err.splitlines())
        workers = [line["worker"] for line in lines if "worker" in line]
        owner.process.kill()
        assert len(workers) == 2
        wait_until(lambda: not any(map(processes.title_of, workers)), "the workers to stop")
