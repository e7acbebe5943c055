"""Whole stories, as a table lives them through GraphQL."""

import pytest

from campaign_ledger.domain.access import Role
from campaign_ledger.domain.games import rulesets
from tests.api.rulings.asking import (
    EDIT,
    FLIP,
    RESCORE,
    dispute,
    edit,
    on_dispute,
    rule,
    texts,
    what_if,
)
from tests.client import accepted, refused
from tests.databases import assert_rebuilt_equals_live
from tests.domain.games.tigris.test_corrections import RECORD as WAR
from tests.domain.rulings.test_properties import random_record
from tests.playing import play

RIPPLE = [
    "Wayfarers becomes a major victory",
    "Ann gains Bonus Card A",
    "Ben's Silver for Inventors: 1 → 2",
    "Ben was handed 1 Silver, which cannot be taken back",
    "Winner: Ben → Ann",
]


def winners(client, record, revision="null"):
    state = client.record(record, f"state(revision: {revision}) {{ winners {{ name }} }}")["state"]
    return [player["name"] for player in state["winners"]]


def test_a_misadded_score_is_disputed_tried_and_ruled_and_ripples_to_the_winner(
    client, desk, member, campaign
):
    ann, ben, cy = member("Ann"), member("Ben"), member("Cy", Role.ARBITER)
    written = client.record(campaign, "text")["text"]
    raised = accepted(dispute(ann, campaign, "My score adds up to 80", entry=4, edits=[RESCORE]))
    on_dispute(ben, "comment", campaign, dispute=raised["id"], text="The sheet does say 80")

    [conflict] = (first_try := what_if(ben, campaign, RESCORE))["conflicts"]
    assert (conflict["entry"], conflict["rule"]) == (7, "MS-VICTORY-6")
    assert "`Ann flip …`" in conflict["message"] and "`Ann skip`" in conflict["message"]
    assert [mend["kind"] for mend in first_try["details"][0]["mends"]][:2] == ["TYPE", "SKIP"]
    assert refused(rule(cy, campaign, RESCORE, dispute=raised["id"])) == ["MS-VICTORY-6"]

    preview = what_if(ben, campaign, RESCORE, FLIP)
    assert (preview["conflicts"], preview["drift"]) == ([], [])
    assert texts(preview["changes"], "FACT", "STANDS") == RIPPLE
    assert winners(client, campaign) == ["Ben"]

    ruling = rule(cy, campaign, RESCORE, FLIP, dispute=raised["id"], expect=preview["version"])
    assert (ruling["revision"], ruling["changes"]) == (2, preview["changes"])
    assert ruling["ownGame"]
    now = client.record(
        campaign,
        """version text first: text(revision: 1) state { json } disputes { status ruling { id } }
        ... on Campaign { games { silver { player { name } amount paid } } }""",
    )
    assert now["version"] == preview["version"] + 1
    assert (now["text"], now["state"], now["first"]) == (preview["text"], preview["state"], written)
    assert now["disputes"] == [{"status": "RULED", "ruling": {"id": ruling["id"]}}]
    assert {"player": {"name": "Ben"}, "amount": 2, "paid": 1} in now["games"][2]["silver"]
    assert (winners(client, campaign, 1), winners(client, campaign)) == (["Ben"], ["Ann"])
    assert_rebuilt_equals_live(desk)


def test_the_group_may_skip_the_flip_instead_and_the_audit_lists_it(client, campaign):
    skip = what_if(client, campaign, RESCORE)["details"][0]["mends"][1]
    accepted(rule(client, campaign, *skip["edits"]))
    waived = client.record(campaign, "audit { waived { entry rule } }")["audit"]["waived"]
    assert (waived, winners(client, campaign)) == ([{"entry": 7, "rule": "MS-VICTORY-2"}], ["Ben"])


def test_a_corrected_commit_turns_a_war_and_voiding_or_waiving_completes_the_ruling(client):
    record = client.store(WAR.format(committed=2, treasure="Ann treasure F3", waiver=""))
    commit = edit("REPLACE", 8, "Ben commit 4")
    preview = what_if(client, record, commit)
    listed = [(conflict["entry"], conflict["rule"]) for conflict in preview["conflicts"]]
    assert listed == [(10, "TE-TREASURE-3"), (12, "TE-LEADER-1")]
    assert "Ben's green points: 0 → 4" in texts(preview["changes"])
    assert refused(rule(client, record, commit)) == ["TE-TREASURE-3", "TE-LEADER-1"]

    accepted(rule(client, record, commit, edit("VOID", 10), edit("WAIVE", 12, rule="TE-LEADER-1")))
    mended = play(WAR.format(committed=4, treasure="", waiver="waive=TE-LEADER-1"))
    assert client.record(record, "state { json }")["state"]["json"] == mended.state
    assert accepted(client.act(record, "Ann pass"))["entry"] == 12


@pytest.mark.parametrize("game", rulesets())
def test_a_full_game_takes_a_ruling_and_reads_the_same_after_a_rebuild(client, desk, game):
    record = client.play(text := random_record(game, 2))
    lines = [entry["line"] for entry in client.record(record, "entries { line }")["entries"]]
    middle = len(lines) // 2
    edits = [
        edit("INSERT_AFTER", 0, 'table note "Checked against the photos"'),
        edit("REPLACE", middle, f'{lines[middle - 1]} note="Confirmed"'),
        edit("SET_HEADER", line="date: 2026-01-02"),
    ]
    assert accepted(rule(client, record, *edits))["revision"] == 2
    fields = f"""text state {{ json }} compactReplay first: compactReplay(revision: 1)
        rulings {{ edits {{ {EDIT} }} }} audit {{ drift {{ judgedBy }} }}"""
    live = client.record(record, fields)
    assert live["state"]["json"] == play(text).state == play(live["text"]).state
    assert (live["rulings"], live["audit"]) == ([{"edits": edits}], {"drift": []})
    assert len(live["compactReplay"]) == len(live["first"]) + 1
    assert_rebuilt_equals_live(desk)
    assert client.record(record, fields) == live
