"""Rulings, overturning them, races, and undo."""

import pytest

from campaign_ledger.api.services import recording, rulings
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.players import merge_players
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.refusal import Refused
from tests.api.rulings.asking import (
    FLIP,
    MISADDED,
    RESCORE,
    dispute,
    edit,
    rule,
    texts,
    undo,
    what_if,
)
from tests.client import accepted, refused
from tests.databases import assert_rebuilt_equals_live

UNFINISHED = MISADDED[: MISADDED.index("Ben claim I1")]
RESULT = "game: result\nplayers: Ann, Ben\nAnn score 3\nBen score 2\ntable finish"


def lines(client, record, revision="null"):
    entries = client.record(record, f"entries(revision: {revision}) {{ line }}")["entries"]
    return [entry["line"] for entry in entries]


def test_a_ruling_with_no_edits_lets_the_entry_stand_whatever_was_proposed(client, campaign):
    raised = dispute(client, campaign, entry=4, edits=[RESCORE, FLIP])
    ruling = accepted(rule(client, campaign, dispute=raised["id"]))
    assert (ruling["revision"], ruling["decision"], ruling["changes"]) == (1, "STANDS", [])
    assert lines(client, campaign)[3] == "Ann score 79"


def test_a_what_if_stores_nothing_not_even_a_new_player_and_explains_bad_edits(client, desk):
    record = client.store(RESULT)
    preview = what_if(client, record, edit("SET_HEADER", line="players: Zoe, Ben"))
    assert preview["state"]["json"]["winners"] == ["Zoe"]
    bad = what_if(client, record, edit("VOID", 9))
    assert ([conflict["rule"] for conflict in bad["conflicts"]], bad["state"]) == (["EDIT"], None)
    desk.refresh()
    assert (desk.roster().find("Zoe"), desk.record(record).version) == (None, 4)


def test_a_ruling_made_on_a_stale_preview_is_refused(client):
    record = client.store(UNFINISHED)
    seen = what_if(client, record, RESCORE, FLIP)["version"]
    accepted(client.act(record, "Ben claim I1 B"))
    assert refused(rule(client, record, RESCORE, FLIP, expect=seen)) == ["STALE"]


class Overtaken(Desk):
    """A desk whose first write finds that another phone got a line in just before it."""

    def __init__(self, desk, record, line):
        super().__init__(desk.ledger, desk.caller)
        self.rivals = [lambda: recording.act(desk, record, line)]

    def write(self, compose, key=None, request=None):
        def composed_then_overtaken(draft):
            compose(draft)
            if self.rivals:
                self.rivals.pop()()

        return super().write(composed_then_overtaken, key, request)


def test_a_ruling_that_races_with_an_action_loses_nothing(client, desk):
    record = client.store(UNFINISHED)
    edits = [Edit("replace", 4, "Ann score 80"), Edit("insert-after", 6, "Ann flip W5 A")]
    rulings.rule(Overtaken(desk, record, "Ben claim I1 B"), record, "Misadded", edits)
    assert lines(client, record, 1)[-1] == lines(client, record, 2)[-1] == "Ben claim I1 B"
    assert lines(client, record)[3] == "Ann score 80"


def test_an_undo_that_races_with_an_action_does_not_take_that_action_back(client, desk):
    record = client.store(UNFINISHED)
    with pytest.raises(Refused, match="has changed"):
        rulings.undo(Overtaken(desk, record, "Ben claim I1 B"), record)
    assert lines(client, record)[-2:] == ["table begin inventors date=2026-04-02", "Ben claim I1 B"]


def test_a_ruling_is_disputed_and_overturned_and_the_play_since_is_kept(client, desk):
    record = client.store(UNFINISHED)
    first = accepted(rule(client, record, RESCORE, FLIP))
    accepted(client.act(record, "Ben claim I1 B"))
    accepted(client.act(record, "Ben silver 2"))
    appeal = accepted(dispute(client, record, "It was 79 after all", ruling=first["id"]))

    preview = what_if(client, record, restore=1)
    assert [(c["entry"], c["rule"]) for c in preview["conflicts"]] == [(18, "MS-SILVER-3")]
    assert refused(rule(client, record, RESCORE, restore=1)) == ["EDIT"]
    second = rule(client, record, *preview["mended"], restore=1, dispute=appeal["id"])
    assert (second["decision"], second["revision"]) == ("RESTORED", 3)
    played_since = ["Ben claim I1 B", "Ben silver 2 waive=MS-SILVER-3"]
    assert lines(client, record) == lines(client, record, 1) + played_since

    def overturned():
        read = client.record(record, "rulings { overturnedBy { id } }")["rulings"]
        return [ruling["overturnedBy"] and ruling["overturnedBy"]["id"] for ruling in read]

    assert overturned() == [second["id"], None]
    third = accepted(rule(client, record, restore=2))
    assert overturned() == [None, third["id"], None]
    assert lines(client, record) == lines(client, record, 2)
    assert_rebuilt_equals_live(desk)


def test_going_back_does_not_bring_back_a_line_that_was_undone_since(client):
    record = client.store(RESULT)
    accepted(rule(client, record, edit("REPLACE", 1, "Ann score 1")))
    accepted(undo(client, record))
    accepted(client.act(record, "table abandon"))
    accepted(rule(client, record, restore=1))
    assert lines(client, record) == ["Ann score 3", "Ben score 2", "table abandon"]


def test_statistics_follow_a_correction_a_strike_and_its_lifting(client):
    def wins():
        players = client.query("{ statistics { players { player { name } wins } } }")
        return {row["player"]["name"]: row["wins"] for row in players["statistics"]["players"]}

    record = client.store(RESULT)
    accepted(rule(client, record, edit("REPLACE", 2, "Ben score 20")))
    assert wins() == {"Ann": 0, "Ben": 1}
    accepted(rule(client, record, edit("SET_HEADER", line="players: Ann, Bo")))
    assert wins() == {"Ann": 0, "Bo": 1}
    assert accepted(rule(client, record, edit("STRIKE")))["decision"] == "STRUCK"
    assert (wins(), client.record(record, "struck")) == ({}, {"struck": True})
    accepted(rule(client, record, restore=3))
    assert wins() == {"Ann": 0, "Bo": 1}


def test_any_two_revisions_can_be_compared(client, campaign):
    accepted(rule(client, campaign, RESCORE, FLIP))
    accepted(rule(client, campaign, edit("VOID", 17)))
    fields = "entries { kind before { number } after { number } } changes { text kind }"
    read = client.record(
        campaign,
        f"""revisions {{ number entryCount ruling {{ revision }} }}
        forth: compare(before: 1) {{ {fields} }}
        back: compare(before: 2, after: 1) {{ {fields} }}""",
    )
    assert [(each["number"], each["entryCount"]) for each in read["revisions"]] == [
        (1, 20),
        (2, 21),
        (3, 20),
    ]
    edited = [each for each in read["forth"]["entries"] if each["kind"] != "REJUDGED"]
    assert edited == [
        {"kind": "REPLACED", "before": {"number": 4}, "after": {"number": 4}},
        {"kind": "ADDED", "before": None, "after": {"number": 7}},
        {"kind": "REMOVED", "before": {"number": 16}, "after": None},
    ]
    token = {"kind": "REJUDGED", "before": {"number": 14}, "after": {"number": 15}}
    assert token in read["forth"]["entries"]
    assert "Winner: Ann → Ben" in texts(read["back"]["changes"])


def test_an_undo_stays_within_the_revision_and_leaves_a_trace(client, desk, member):
    record, ann = client.store(RESULT), member("Ann")
    assert [accepted(undo(ann, record, key=key))["entry"] for key in "aab"] == [2, 2, 1]
    accepted(ann.act(record, "Ben score 5"))
    read = client.record(record, "revision audit { undos { entry { number line } by { name } } }")
    assert read["revision"] == 1
    assert read["audit"]["undos"] == [
        {"entry": {"number": 3, "line": "table finish"}, "by": {"name": "Ann"}},
        {"entry": {"number": 2, "line": "Ben score 2"}, "by": {"name": "Ann"}},
    ]
    assert lines(client, record) == ["Ann score 3", "Ben score 5"]
    assert_rebuilt_equals_live(desk)


def test_there_is_nothing_to_undo_in_an_empty_record(client):
    assert refused(undo(client, client.store("game: result"))) == ["UNDO"]


def test_only_an_arbiter_undoes_what_a_ruling_settled_and_the_old_revision_keeps_it(client, member):
    record, ann, cy = client.store(RESULT), member("Ann"), member("Cy", Role.ARBITER)
    assert not accepted(rule(cy, record, edit("REPLACE", 2, "Ben score 9")))["ownGame"]
    accepted(undo(ann, record))
    assert refused(undo(ann, record)) == ["UNDO"]
    accepted(undo(cy, record))
    assert (len(lines(client, record)), len(lines(client, record, 1))) == (1, 3)


def test_going_back_cannot_seat_one_person_twice_after_a_merge(client, desk):
    record = client.store(RESULT)
    accepted(rule(client, record, edit("SET_HEADER", line="players: Ann, Bo")))
    desk.refresh()
    merge_players(desk, *(desk.roster().find(name).id for name in ("Ben", "Ann")))
    assert refused(rule(client, record, restore=1)) == ["PLAYERS"]
