from contextlib import contextmanager

import pytest

from campaign_ledger.api.demo import loading, visiting
from campaign_ledger.api.services.ledger import open_ledger
from campaign_ledger.infra.access import groups, tokens
from tests.client import Client
from tests.commands import serving

SHOWN = """{
  records(first: 200) { total items { ruleset title status winners { name } awaited { name } } }
  disputes { items { status entry { line } ruling { decision record { title } } } }
  seasons { table { points } }
  statistics { timeline { start } ratings { value } seats { position } modes { mode }
    measures { ruleset } }
}"""
GAMES = {"moonsaga", "tigris", "nomad", "koguya"}


@contextmanager
def browser(address, token):
    with Client(address) as client:
        client.headers["Origin"] = address
        if token:
            assert client.post("/session", json={"token": token}).status_code == 200
        yield client


def test_serve_demo_shows_every_game_a_ruling_a_dispute_a_season_and_two_years():
    with serving("--demo") as client:
        shown = client.query(SHOWN)
        assert client.query("{ verification { ok } }")["verification"]["ok"]
    records, figures = shown["records"]["items"], shown["statistics"]
    assert {r["ruleset"] for r in records if r["status"] == "FINISHED"} == GAMES | {"result"}
    assert {r["ruleset"] for r in records if r["status"] == "PLAYING"} == GAMES
    assert any(r["awaited"] == [{"name": "Ann"}] for r in records)
    [spring] = (r for r in records if r["title"] == "Spring campaign")
    assert spring["winners"] == [{"name": "Ann"}]  # As first written, Ben won.
    disputes = {dispute["status"]: dispute for dispute in shown["disputes"]["items"]}
    assert disputes["RULED"]["ruling"]["decision"] == "CORRECTED"
    assert disputes["OPEN"]["entry"]["line"].startswith("Ann pick Medic")
    assert shown["seasons"] and all(season["table"] for season in shown["seasons"])
    assert len(figures["timeline"]) >= 24 and figures["ratings"] and figures["seats"]
    assert len(figures["modes"]) == 4
    assert {measure["ruleset"] for measure in figures["measures"]} == GAMES


def test_a_visit_to_the_demo_only_reads_and_leaves_the_real_group_empty(address, client):
    total = "{ records { total } }"
    with browser(address, client.token) as visitor:
        assert visitor.post("/session", json={"demo": True}).status_code == 200
        assert visitor.query(total)["records"]["total"] > 150
        for mutation in ("createToken", "linkDevice", 'addPlayer(name: "Zed")'):
            [error] = visitor.ask(f"mutation {{ {mutation} {{ __typename }} }}")["errors"]
            assert "can only be read" in error["message"]
        assert visitor.post("/import", content="game: result").status_code == 403
        assert visitor.get("/export/bundle").status_code == 400
        visitor.delete("/session")
        assert visitor.query(total) == client.query(total) == {"records": {"total": 0}}


def test_a_stranger_cannot_open_the_demo(address):
    with browser(address, None) as stranger:
        assert stranger.post("/session", json={"demo": True}).status_code == 401


def test_the_demo_resumes_after_a_failure_stays_bounded_and_needs_no_group_option(
    new_database, tmp_path, monkeypatch
):
    with open_ledger(tmp_path, new_database()) as ledger:
        real = groups.first_group(ledger.database)
        with monkeypatch.context() as broken, pytest.raises(TypeError):
            broken.setattr(loading, "_SEASONS", None)
            visiting.visit(ledger)
        recorder = ledger.log(groups.DEMO.id).recorder
        before = recorder.max_notification_id()
        monkeypatch.setattr(visiting, "VISITS_AT_ONCE", 2)
        secrets = [visiting.visit(ledger) for _ in range(3)]
        assert recorder.max_notification_id() == before + 2  # The two seasons, and nothing twice.
        assert [bool(tokens.bearer_of(ledger.database, s)) for s in secrets] == [False, True, True]
        assert groups.choose_group(ledger.database, None) == real
