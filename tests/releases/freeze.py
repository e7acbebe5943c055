"""`python -m tests.releases.freeze` keeps what this release stores, for later ones to open.

The group is made up, and so are its players and its token. It holds every kind of event.
"""

import gzip
import json
import re
import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path

from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.api.services.ledger import open_ledger
from tests.api.access.people import Club, do
from tests.client import accepted
from tests.commands import serving
from tests.shared_data import EXAMPLES

FOLDER = Path(__file__).parent
# Stored facts only: the wording of sentences may change from release to release.
READING = """{
    players { id name }
    seasons { id name }
    titleMerges { title into }
    statistics { plays players { player { id } plays wins } }
    records(first: 200) { items { record {
        id version revision text first: text(revision: 1) state { json }
        entries { id outcomes { data } } disputes { id claim status } rulings { id reason }
    } } }
}"""
CORRECTION = """[{kind: REPLACE, entry: 4, line: "Ann score 80"},
                 {kind: INSERT_AFTER, entry: 6, line: "Ann flip W5 A"}]"""


def _mutate(client, call, fields=""):
    [answer] = client.query(f"mutation {{ {call} {{ __typename {fields} }} }}").values()
    return accepted(answer)


def _dispute(client, record):
    call = f'dispute(record: "{record}", entry: 4, claim: "It adds up to 80", edits: {CORRECTION})'
    return _mutate(client, call, "... on Dispute { id }")["id"]


def _live(club):
    owner, ann, _ = club.owner, club.join(name="Ann"), club.join(name="Ben")
    records = {p.stem: owner.store(p.read_text("utf-8")) for p in sorted(EXAMPLES.glob("*.record"))}
    record = records["moonsaga-dispute"]
    do(ann, "withdraw", record=record, dispute=_dispute(ann, record))
    do(ann, "comment", record=record, dispute=(dispute := _dispute(ann, record)), text="See photo")
    about = f'record: "{record}", dispute: "{dispute}"'
    _mutate(owner, f'rule({about}, reason: "The sheet says 80", edits: {CORRECTION})')

    do(ann, "dealRecord", text="game: tigris\nplayers: Ann, Ben")
    sheet = owner.store("game: result\nname: Chess\nplayers: Annie, Eve\nEve win")
    accepted(owner.act(sheet, "Eve win waive=RS-SHEET-1"))
    accepted(owner.act(sheet, "Annie win"))
    do(owner, "undo", record=sheet)
    accepted(owner.act(sheet, "table finish"))
    owner.post("/import", content="Date,Game,Ann,Ben\n2026-01-02,Schach,1,0").raise_for_status()

    do(owner, "renamePlayer", player=club.player("Cy"), name="Cyra")
    do(owner, "mergePlayers", player=(annie := club.player("Annie")), into=club.player("Ann"))
    do(owner, "unmergePlayer", player=annie)
    do(owner, "erasePlayerName", player=club.player("Eve"))
    do(owner, "mergeTitles", title="Schach", into="Chess")
    do(owner, "unmergeTitle", title="Schach")
    do(owner, "mergeTitles", title="Schach", into="Chess")
    kept, dropped = (
        _mutate(owner, f'createSeason(terms: {{name: "{name}"}})', "... on Season { id }")["id"]
        for name in ("Spring", "Summer")
    )
    do(owner, "changeSeasonRecords", season=kept, add=[record, sheet])
    do(owner, "deleteSeason", season=dropped)


def freeze(into):
    with (
        tempfile.TemporaryDirectory() as folder,
        open_ledger(Path(folder)) as ledger,
        serving("--data-dir", folder) as server,
        Club(str(server.base_url).rstrip("/"), ledger, "A made-up club") as club,
    ):
        _live(club)
        owner = club.owner
        kept = {
            "token": owner.token,
            "checkpoint": owner.query("{ checkpoint { text } }")["checkpoint"]["text"],
            "query": READING,
            "answer": owner.query(READING),
        }
        plainly = "--no-owner", "--no-privileges", "--rows-per-insert=100"
        dump = subprocess.check_output(
            [ledger.postgres.programs / "pg_dump", *plainly, ledger.database.url]
        )
        files = {
            # Without psql's own commands, it is plain SQL for any client and any version.
            "database.sql": re.sub(rb"(?m)^\\.*\n", b"", dump),
            "bundle.jsonl": owner.get("/export/bundle").content,
            "reading.json": json.dumps(kept).encode(),
            "schema.graphql": schema().as_str().encode(),
        }
    into.mkdir()
    for name, content in files.items():
        (into / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    freeze(FOLDER / version("campaign-ledger"))
