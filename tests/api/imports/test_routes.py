"""Upload and download, over real HTTP."""

import csv
from dataclasses import replace
from uuid import uuid4

import pytest

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.recording import draft_record, judged
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.events.records import Deal
from campaign_ledger.infra.access.groups import create_group
from campaign_ledger.infra.access.members import insert_member
from campaign_ledger.infra.access.tokens import first_owner, issue_token
from campaign_ledger.infra.importers import limits
from tests.api.imports.importing import bring, counts, head, winners
from tests.client import Client
from tests.infra.importers.reading import bgstats, seat
from tests.shared_data import EXAMPLES

SHEET = "Date,Ann,=1+1\n2026-01-13,5,-3\n"
DOWNLOADS = ["/export/results.csv", "/export/plays.bgsplay"]


def test_an_upload_is_asked_about_then_previewed_then_stored(client, desk):
    asked = client.post("/import", content=SHEET)
    assert (asked.status_code, asked.json()["questions"][0]["option"]) == (422, "game")
    answers = {"game": "Go", "player": ["Ann=Annabel", "=1+1=Ben"]}
    preview = client.post("/import", content=SHEET, params=answers | {"dry-run": "true"}).json()
    assert (preview["added"], head(desk)) == (1, None)
    assert [match["becomes"] for match in preview["files"][0]["players"]] == ["Ben", "Annabel"]
    assert client.post("/import", content=SHEET, params=answers).json() == preview
    assert client.post("/import", content=SHEET, params=answers).json()["unchanged"] == 1
    assert winners(desk) == [["Annabel"]]


@pytest.mark.parametrize(
    ("query", "body", "cause"),
    [
        ("dryrun=true", SHEET, "unknown field `dryrun`"),
        ("dates=any", SHEET, "Invalid enum value"),
        ("", "", "empty"),
        ("game=%00", SHEET, "no game is named"),
        ("", "game: chess", "write `game: result` and `name: chess`"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(client, desk, query, body, cause):
    answer = client.post(f"/import?{query}", content=body)
    assert (answer.status_code, head(desk)) == (400, None)
    assert cause in answer.json()["errors"][0]["message"]


def test_an_upload_past_the_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    assert client.post("/import?game=Go", content=SHEET * 100).status_code == 413


def test_a_stranger_gets_nothing_and_a_player_may_download_but_not_import(address, ledger, owner):
    with Client(address) as stranger:
        assert stranger.post("/import", content=SHEET).status_code == 401
        for path in [*DOWNLOADS, f"/export/records/{uuid4()}.record"]:
            assert stranger.get(path).status_code == 401
    member = ledger.database.run(lambda c: insert_member(c, owner.group, Role.PLAYER, None))
    with Client(address, issue_token(ledger.database, replace(owner, member=member))) as player:
        assert player.post("/import?game=Go", content=SHEET).status_code == 403
        assert [player.get(path).status_code for path in DOWNLOADS] == [200, 200]


def test_a_name_that_looks_like_a_formula_stays_text(client):
    client.post("/import?game=Go", content=SHEET)
    rows = csv.DictReader(
        client.get("/export/results.csv").content.decode("utf-8-sig").splitlines()
    )
    assert [(row["player"], row["score"], row["won"]) for row in rows] == [
        ("Ann", "5", "yes"),
        ("'=1+1", "-3", "no"),
    ]


@pytest.mark.parametrize("path", DOWNLOADS)
def test_an_export_is_nothing_new_here_and_the_same_plays_elsewhere(client, desk, path):
    client.store((EXAMPLES / "moonsaga.record").read_text())
    logged = {"uuid": str(uuid4()), "playerScores": [seat(2, winner=True), seat(9)]}
    bring(desk, bgstats(logged, logged | {"uuid": "no-uuid", "ignored": True}))
    exported = client.get(path).content
    assert logged["uuid"].encode() in exported
    assert counts(desk, exported) == (0, 0, 5)
    database = desk.ledger.database
    other = Desk(desk.ledger, first_owner(database, create_group(database, path).id))
    assert counts(other, exported) == (5, 0, 0)
    assert winners(other) == winners(desk)
    assert counts(other, exported) == (0, 0, 5)


def test_a_record_downloads_as_its_text_unless_it_is_a_dealt_game_in_play(client, desk):
    record = client.store(text := "game: result\nplayers: Zoë\n\nZoë win\n")
    assert client.get(f"/export/records/{record}.record").text == text
    lines = (EXAMPLES / "tigris-dealt.record").read_text().splitlines()
    header = judged("\n".join(line for line in lines if line.partition(" ")[0].endswith(":")))
    dealt = desk.write(lambda draft: draft_record(draft, header, deal=Deal("", ""))).stream
    assert "not over" in client.get(f"/export/records/{dealt}.record").text
    assert [dealt.encode() in client.get(path).content for path in DOWNLOADS] == [False, False]
