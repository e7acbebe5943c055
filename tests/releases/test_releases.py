"""What each release stored and offered still opens and works. Its folder is never changed."""

import gzip
import io
import json

import pytest
from graphql import build_schema, find_breaking_changes

from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.api.services.bundles import import_bundle
from campaign_ledger.api.services.ledger import open_ledger
from campaign_ledger.api.services.proof import verify_groups
from campaign_ledger.domain.events import bodies
from campaign_ledger.domain.proof.kept import read_kept
from campaign_ledger.infra.database import connect
from tests.client import Client, accepted
from tests.commands import run_json, serving
from tests.releases.freeze import FOLDER

RELEASES = sorted(path.parent.name for path in FOLDER.glob("*/bundle.jsonl.gz"))
each_release = pytest.mark.parametrize("release", RELEASES)


def frozen(release, name):
    return gzip.decompress((FOLDER / release / f"{name}.gz").read_bytes())


def as_far_as(old, new):
    """The new answer without the keys that were added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in old.keys() & new.keys()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_every_kind_of_event_is_in_some_releases_fixtures():
    lines = [line for release in RELEASES for line in frozen(release, "bundle.jsonl").splitlines()]
    topics = {json.loads(line).get("topic") for line in lines} - {None}
    assert topics == set(bodies()), "raise the version, and run `python -m tests.releases.freeze`"


@each_release
def test_the_schema_has_no_breaking_change(release):
    old, new = frozen(release, "schema.graphql").decode(), schema().as_str()
    assert find_breaking_changes(build_schema(old), build_schema(new)) == []


@each_release
def test_the_database_opens_whole_and_takes_new_entries(release, new_database, tmp_path):
    kept, url = json.loads(frozen(release, "reading.json")), new_database(distributed=False)
    with connect(url) as connection:
        connection.execute(frozen(release, "database.sql"))
    where = "--database-url", url, "--data-dir", tmp_path
    with serving(*where) as server, Client(server.base_url, kept["token"]) as owner:
        assert as_far_as(kept["answer"], owner.query(kept["query"])) == kept["answer"]
        run_json("rebuild", *where)
        assert as_far_as(kept["answer"], owner.query(kept["query"])) == kept["answer"]
        for item in kept["answer"]["records"]["items"]:
            accepted(owner.act(item["record"]["id"], 'table note "Years later"'))
        query = "query($kept: String) { verification(kept: $kept) { problems { message } } }"
        assert owner.query(query, kept=kept["checkpoint"]) == {"verification": {"problems": []}}


@each_release
def test_the_bundle_imports_with_its_hashes(release, new_database, tmp_path):
    kept = json.loads(frozen(release, "reading.json"))
    with open_ledger(tmp_path, new_database()) as ledger:
        imported = import_bundle(ledger, io.BytesIO(frozen(release, "bundle.jsonl")))
        checkpoint = read_kept(kept["checkpoint"], "the checkpoint")
        assert verify_groups(ledger.database, [imported.group.id], checkpoint).problems == []
    unfinished_dealt_games = 1
    assert imported.added == len(kept["answer"]["records"]["items"]) - unfinished_dealt_games
