"""Disputes, rulings and undo in a game whose hands are secret."""

import pytest

from campaign_ledger.api.services.recording import draft_record, judged
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.events.records import Deal
from tests.api.rulings.asking import EXAMPLES, dispute, edit, rule, undo, what_if
from tests.client import ANSWER, accepted, refused

COLOURS = {"r": "red", "b": "blue", "g": "green", "k": "black"}


@pytest.fixture
def dealt(member):
    """Ann is also an arbiter, which must give her no edge."""
    ann, ben = member("Ann", Role.ARBITER), member("Ben")
    query = f"mutation($text: String!) {{ dealRecord(text: $text) {{ {ANSWER} }} }}"
    answer = ann.query(query, text="game: tigris\nplayers: Ann, Ben")["dealRecord"]
    return accepted(answer)["record"]["id"], ann, ben


def test_until_it_ends_there_is_no_what_if_and_no_edit(dealt):
    record, ann, _ = dealt
    accepted(ann.act(record, "Ann pass"))
    preview = what_if(ann, record, edit("VOID", 1))
    assert [conflict["rule"] for conflict in preview["conflicts"]] == ["SEALED"]
    assert (preview["state"], preview["text"]) == (None, None)
    assert refused(dispute(ann, record, edits=[edit("VOID", 1)])) == ["SEALED"]
    assert refused(rule(ann, record, edit("STRIKE"))) == ["SEALED"]
    assert refused(rule(ann, record, restore=1)) == ["SEALED"]
    accepted(rule(ann, record, dispute=accepted(dispute(ann, record, entry=1))["id"]))


def test_evidence_shows_an_opponent_no_tile(dealt):
    record, ann, ben = dealt
    accepted(ann.act(record, "Ann pass"))
    hand = ben.record(record, "state { json }")["state"]["json"]["players"]["Ben"]["hand"]
    accepted(ben.act(record, f"Ben swap {COLOURS[hand[0]]}"))
    accepted(dispute(ann, record, entry=2))
    fields = """audit { dealHolds disputes { evidence {
        entry { line outcomes { data } } before { json } after { json } } } }"""
    hers, his = (client.record(record, fields)["audit"] for client in (ann, ben))
    evidence = hers["disputes"][0]["evidence"]
    assert (evidence["entry"]["line"], hers["dealHolds"]) == ("Ben swap 1", None)
    assert not any(outcome["data"].get("tiles") for outcome in evidence["entry"]["outcomes"])
    assert [evidence[at]["json"]["players"]["Ben"]["hand"] for at in ("before", "after")] == [
        None
    ] * 2
    assert his["disputes"][0]["evidence"]["before"]["json"]["players"]["Ben"]["hand"] == hand


def test_a_player_undoes_only_their_own_entry_and_none_that_drew_a_tile(dealt):
    record, ann, ben = dealt
    accepted(ann.act(record, "Ann pass"))
    accepted(ben.act(record, "Ben leader king F2"))
    assert refused(undo(ann, record)) == ["SEALED"]
    accepted(undo(ben, record))
    hand = ben.record(record, "state { json }")["state"]["json"]["players"]["Ben"]["hand"]
    accepted(ben.act(record, f"Ben swap {COLOURS[hand[0]]}"))
    assert refused(undo(ben, record)) == ["SEALED"]


def test_once_its_secrets_are_out_it_can_be_corrected_but_never_played_on(dealt, desk):
    record, ann, _ = dealt
    accepted(ann.act(record, "Ann pass"))
    accepted(ann.act(record, "table abandon"))
    assert refused(undo(ann, record)) == ["DEALT"]
    assert refused(rule(ann, record, edit("VOID", 2))) == ["DEALT"]
    assert refused(rule(ann, record, edit("SET_HEADER", line="bag:"))) == ["EDIT"]
    accepted(rule(ann, record, *what_if(ann, record, edit("VOID_FROM", 1))["mended"]))
    assert ann.record(record, "status audit { dealHolds }") == {
        "status": "ABANDONED",
        "audit": {"dealHolds": True},
    }


def test_the_audit_catches_a_bag_that_is_not_the_one_committed_to(client, desk):
    text = (EXAMPLES / "tigris-dealt.record").read_text()
    record = desk.write(lambda d: draft_record(d, judged(text), deal=Deal("0" * 64, "salt"))).stream
    assert client.record(record, "audit { dealHolds }") == {"audit": {"dealHolds": False}}
