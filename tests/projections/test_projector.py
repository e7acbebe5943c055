import random
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import open_ledger
from campaign_ledger.api.services.recording import act, open_record
from campaign_ledger.domain.access import Caller, Role
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.notation.characters import clean_lines
from campaign_ledger.domain.notation.header import HEADER_LINE
from campaign_ledger.infra.access.groups import first_group
from campaign_ledger.projections.projector import Projector
from campaign_ledger.projections.rebuilding import rebuild
from campaign_ledger.projections.views import boards
from tests.databases import assert_rebuilt_equals_live, view_rows

SHEET = "game: result\nplayers: Ann, Ben"
TOTAL = "{ records { total } }"


def test_tailing_projectors_miss_nothing_under_concurrent_writers(ledger, owner, desk):
    def write(_):
        own = Desk(ledger, owner)
        record = open_record(own, SHEET).stream
        for number in range(30):
            act(own, record, f"table note {number}")

    def tail():
        projector = Projector(ledger.database, batch=7)
        while not all(writer.done() for writer in writers):
            projector.catch_up(owner.group)

    with ThreadPoolExecutor(8) as pool:
        writers = [pool.submit(write, number) for number in range(6)]
        for task in [*writers, pool.submit(tail), pool.submit(tail)]:
            task.result()
    assert len(view_rows(desk)["boards"]) == 6 * 30
    assert_rebuilt_equals_live(desk)


@pytest.mark.parametrize("seed", range(3))
def test_rebuilt_equals_live_however_games_and_batches_interleave(desk, seed):
    chance, pending = random.Random(seed), {}
    for game in ("moonsaga", "tigris", "nomad", "koguya"):
        text = import_module(f"tests.domain.games.{game}.random_play").random_record(seed)
        lines = [line for _, line in clean_lines(text)]
        header = [line for line in lines if HEADER_LINE.fullmatch(line)]
        # All but the last lines go in at once, to keep the test quick.
        cut = max(len(header), len(lines) - 25)
        pending[open_record(desk, "\n".join(lines[:cut])).stream] = lines[cut:]
    while unfinished := [record for record, lines in pending.items() if lines]:
        record = chance.choice(unfinished)
        act(desk, record, pending[record].pop(0))
        if chance.random() < 0.2:
            Projector(desk.ledger.database, batch=chance.randint(1, 200)).catch_up(desk.group)
    assert_rebuilt_equals_live(desk)


def test_the_old_views_answer_during_a_rebuild_and_what_is_written_meanwhile_is_kept(client, desk):
    client.store(SHEET)
    totals = []

    def meanwhile(*_):
        client.store(SHEET)
        totals.append(client.query(TOTAL)["records"]["total"])

    rebuild(desk.ledger.database, meanwhile)
    assert totals == list(range(2, len(totals) + 2))
    assert client.query(TOTAL)["records"]["total"] == totals[-1]


def test_a_rebuild_mends_damaged_views(client, desk):
    client.store(SHEET + "\nAnn win")
    sound = view_rows(desk)
    desk.ledger.database.execute("DELETE FROM views.boards; UPDATE views.records SET title = 'x'")
    rebuild(desk.ledger.database)
    assert view_rows(desk) == sound


def eventually_ready(client, status):
    deadline = time.monotonic() + 30
    while (answer := client.get("/readyz")).status_code != status:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return answer.json()


def test_a_failing_projection_says_so_and_drops_nothing(client, desk, caplog, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(boards, "encoded", lambda _: 1 / 0)
        client.store(SHEET + "\nAnn win")
        assert "projections of 1 group" in eventually_ready(client, 503)["problems"][0]
        assert "ZeroDivisionError" in caplog.text
        assert "projections are stuck" in client.ask(TOTAL)["errors"][0]["message"]
        assert client.get("/healthz").status_code == 200
    eventually_ready(client, 200)
    assert len(view_rows(desk)["boards"]) == 1


def test_a_release_with_other_views_starts_them_afresh_and_the_old_one_stops_writing_them(
    new_database, tmp_path, monkeypatch
):
    with open_ledger(tmp_path, url := new_database()) as old:
        caller = Caller(first_group(old.database).id, Role.OWNER)
        open_record(Desk(old, caller), SHEET)
        before = view_rows(Desk(old, caller))
        monkeypatch.setattr(type(rulesets()["result"]), "version", 99)
        with open_ledger(tmp_path, url) as new:
            assert new.database.rows("SELECT FROM views.records") == []
            with pytest.raises(LedgerError, match="another release"):
                Desk(old, caller).views()
            assert view_rows(Desk(new, caller)) == before
