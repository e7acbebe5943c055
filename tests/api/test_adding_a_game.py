"""The ruleset that the manual shows, through the whole service."""

import re
import sys
from types import ModuleType

import pytest

from campaign_ledger.domain.games import rulesets
from tests.client import accepted, refused
from tests.databases import assert_rebuilt_equals_live
from tests.shared_data import ROOT


@pytest.fixture(scope="module", autouse=True)
def sticks():
    page = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "sticks", module := ModuleType("sticks"))
        exec(re.search(r"```python\n(.*?)```", page, re.S)[1], vars(module))
        patch.setitem(rulesets(), "sticks", module.RULESET)
        yield


def test_the_manuals_game_is_refereed_replayed_ruled_on_and_counted(client, desk):
    record = client.play("game: sticks\nplayers: Ann, Ben\nAnn take 3\nBen take 2")
    awaiting = "state { awaiting { prefix choices { arguments { values } } } }"
    assert client.record(record, awaiting)["state"]["awaiting"] == [
        {"prefix": "Ann take", "choices": [{"arguments": [{"values": ["1", "2"]}]}]}
    ]
    assert refused(client.act(record, "Ben take 1")) == ["ST-1"]
    accepted(client.act(record, "Ann take 2"))
    frames = client.record(record, "replay { state { json } }")["replay"]
    assert [frame["state"]["json"]["sticks"] for frame in frames] == [4, 2, 0]

    ruling = client.query(
        """mutation($record: ID!) { rule(record: $record, reason: "Ann left one", edits: [
            {kind: REPLACE, entry: 3, line: "Ann take 1"},
            {kind: INSERT_AFTER, entry: 3, line: "Ben take 1"}
        ]) { ... on Ruling { changes { text } } } }""",
        record=record,
    )
    assert "Winner: Ann → Ben" in " ".join(change["text"] for change in ruling["rule"]["changes"])
    players = client.query("{ statistics { players { player { name } wins } } }")["statistics"]
    assert {p["player"]["name"]: p["wins"] for p in players["players"]} == {"Ann": 0, "Ben": 1}
    assert_rebuilt_equals_live(desk)
