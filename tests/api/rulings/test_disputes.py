"""A dispute, from its claim to its end."""

from datetime import UTC, datetime

import pytest

from campaign_ledger.api.services.players import erase_name, rename_player
from campaign_ledger.domain.access import Role
from tests.api.rulings.asking import EDIT, FLIP, RESCORE, dispute, edit, on_dispute, rule, undo
from tests.client import accepted, refused

EVIDENCE = """disputes { entry { number line } evidence { revision before { json } after { json }
    entry { number line outcomes { text } } rules { id text } } }"""


def test_each_step_says_who_and_when_and_a_withdrawal_ends_it(client, member, campaign):
    ann, ben, start = member("Ann"), member("Ben"), datetime.now(UTC)
    id = accepted(dispute(ann, campaign, "It’s 80,\r\nnot 79 ", entry=4, rule="ms-victory-1"))["id"]
    accepted(on_dispute(ben, "comment", campaign, dispute=id, text="Count again"))
    assert refused(on_dispute(ben, "withdraw", campaign, dispute=id)) == ["NOT-YOURS"]
    accepted(on_dispute(ann, "withdraw", campaign, dispute=id, reason="79 it is"))

    step = "at by { name }"
    [read] = client.record(
        campaign,
        f"""disputes {{ claim status rule {{ id }} {step}
            comments {{ text {step} }} withdrawal {{ text {step} }} }}""",
    )["disputes"]
    steps = [read, *read["comments"], read["withdrawal"]]
    times = [datetime.fromisoformat(step["at"]) for step in steps]
    assert [step["by"]["name"] for step in steps] == ["Ann", "Ben", "Ann"]
    assert start < times[0] < times[1] < times[2] < datetime.now(UTC)
    assert (read["claim"], read["status"]) == ("It’s 80,\nnot 79", "WITHDRAWN")
    assert read["rule"] == {"id": "MS-VICTORY-1"}
    assert refused(on_dispute(ben, "comment", campaign, dispute=id, text="But")) == ["CLOSED"]
    assert refused(rule(client, campaign, dispute=id)) == ["CLOSED"]


def test_a_dispute_follows_its_entry_through_rulings_and_keeps_its_evidence(client, campaign):
    accepted(dispute(client, campaign, entry=13))
    [raised] = client.record(campaign, EVIDENCE)["disputes"]
    evidence = raised["evidence"]
    assert raised["entry"] == {"number": 13, "line": "Ben score 58"}
    assert [evidence[at]["json"]["games"][1]["places"] for at in ("before", "after")] == [
        [],
        ["Cy", "Ann", "Ben"],
    ]
    assert "15" in {rule["id"]: rule["text"] for rule in evidence["rules"]}["MS-VICTORY-1"]

    accepted(rule(client, campaign, RESCORE, FLIP, edit("REPLACE", 13, "Ben score 59")))
    [moved] = client.record(campaign, EVIDENCE)["disputes"]
    assert moved == {"entry": {"number": 14, "line": "Ben score 59"}, "evidence": evidence}
    accepted(rule(client, campaign, edit("VOID_FROM", 14)))
    assert client.record(campaign, EVIDENCE)["disputes"] == [{"entry": None, "evidence": evidence}]
    accepted(rule(client, campaign, restore=1))
    assert client.record(campaign, EVIDENCE)["disputes"] == [raised]


def test_the_evidence_of_an_entry_outlives_its_undo(client, campaign):
    accepted(dispute(client, campaign, entry=20))
    [raised] = client.record(campaign, EVIDENCE)["disputes"]
    accepted(undo(client, campaign))
    accepted(client.act(campaign, "Cy token C"))
    assert client.record(campaign, EVIDENCE)["disputes"] == [{**raised, "entry": None}]


def test_a_proposal_is_renumbered_and_renamed_so_that_it_can_still_be_adopted(
    client, desk, campaign
):
    id = accepted(dispute(client, campaign, entry=4, edits=[RESCORE, FLIP]))["id"]
    accepted(rule(client, campaign, edit("INSERT_AFTER", 0, 'table note "At the club"')))
    desk.refresh()
    rename_player(desk, desk.roster().find("Ann").id, "Ann, the elder")
    fields = f"disputes {{ edits {{ {EDIT} }} preview {{ conflicts {{ rule }} }} }}"
    [read] = client.record(campaign, fields)["disputes"]
    assert read["edits"] == [
        edit("REPLACE", 5, '"Ann, the elder" score 80'),
        edit("INSERT_AFTER", 7, '"Ann, the elder" flip W5 A'),
    ]
    assert read["preview"] == {"conflicts": []}
    accepted(rule(client, campaign, *read["edits"], dispute=id))


def test_no_name_enters_the_log_through_edits_or_changes(client, desk, campaign):
    edits = [edit("SET_HEADER", line="players: Ann, Bernadette, Cy"), RESCORE, FLIP]
    accepted(dispute(client, campaign, edits=edits))
    accepted(rule(client, campaign, *edits))
    query = "SELECT e::text FROM events e WHERE group_id = %s"
    assert not [row for row in desk.ledger.database.rows(query, (desk.group,)) if "Bern" in row[0]]
    desk.refresh()
    erase_name(desk, desk.roster().find("Bernadette").id)
    read = str(client.record(campaign, "disputes { edits { line } } rulings { changes { text } }"))
    assert "Bern" not in read and "Former player 4" in read


@pytest.mark.parametrize(
    ("arguments", "ground"),
    [
        ({"entry": 21}, "ENTRY"),
        ({"entry": 0}, "ENTRY"),
        ({"claim": " \n"}, "TEXT"),
        ({"claim": "a\0b"}, "TEXT"),
        ({"claim": "a" * 4001}, "TEXT"),
        ({"rule": "TE-WAR-1"}, "RULE"),
        ({"ruling": "nonsense"}, "UNKNOWN"),
        ({"edits": [edit("REPLACE", 4, "Ann scores 80")]}, "SYNTAX"),
        ({"expect": 3}, "STALE"),
    ],
)
def test_a_bad_dispute_is_refused_and_stores_nothing(client, campaign, arguments, ground):
    assert refused(dispute(client, campaign, **arguments)) == [ground]
    assert client.record(campaign, "version disputes { id }") == {"version": 21, "disputes": []}


def test_a_dispute_of_one_record_cannot_be_answered_on_another(client, campaign):
    other = client.store(client.record(campaign, "text")["text"])
    ours, _ = (dispute(client, record)["id"] for record in (campaign, other))
    assert refused(rule(client, other, dispute=ours)) == ["UNKNOWN"]


def test_a_repeated_key_raises_one_dispute_and_makes_one_ruling(client, campaign):
    first = accepted(dispute(client, campaign, key="d"))
    assert dispute(client, campaign, key="d") == first
    ruled, again = (
        rule(client, campaign, RESCORE, FLIP, dispute=first["id"], key="r") for _ in range(2)
    )
    assert accepted(ruled) == again
    assert client.record(campaign, "version revision") == {"version": 23, "revision": 2}


def test_a_player_may_dispute_but_not_rule_and_a_viewer_may_do_neither(member, campaign):
    ruling = 'mutation($id: ID!) { rule(record: $id, reason: "So") { __typename } }'
    disputing = 'mutation($id: ID!) { dispute(record: $id, claim: "No") { __typename } }'
    player, viewer = member("Ann"), member("Ben", Role.VIEWER)
    assert "errors" not in player.ask(disputing, id=campaign)
    for client, query in ((player, ruling), (viewer, ruling), (viewer, disputing)):
        assert client.ask(query, id=campaign)["errors"][0]["extensions"]["code"] == "FORBIDDEN"
