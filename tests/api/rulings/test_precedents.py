"""Searching and counting a group's disputes and rulings, and the `audit` command."""

import json

import pytest

from campaign_ledger.domain.access import Role
from tests.api.rulings.asking import FLIP, MISADDED, RESCORE, dispute, edit, on_dispute, rule, undo
from tests.client import accepted
from tests.commands import at, run, run_json
from tests.databases import assert_rebuilt_equals_live

TWICE = """game: result\ntitle: Quiz [b]night\nplayers: Ann, Ben\noptions: lowest-wins
    Ann score 1\nAnn score 2 waive=RS-SHEET-1\nAnn score 3 waive=RS-SHEET-1\nBen score 9"""


@pytest.fixture
def history(client, member):
    """Three records, four disputes and three rulings. Gives the records' ids."""
    campaign, quiz, struck = (client.store(text) for text in (MISADDED, TWICE, TWICE))
    sum_ = dispute(client, campaign, "The café's sheet was misadded", entry=4, rule="MS-VICTORY-1")
    on_dispute(client, "comment", campaign, dispute=sum_["id"], text="See the photo")
    cy = member("Cy", Role.ARBITER)
    accepted(rule(cy, campaign, RESCORE, FLIP, dispute=sum_["id"], reason="It’s 80"))
    accepted(dispute(client, campaign, "A lead of 15 is not enough", rule="MS-VICTORY-1"))
    again = dispute(client, quiz, "Scored twice", entry=2)
    accepted(rule(client, quiz, dispute=again["id"], reason="The last score counts, 100%"))
    accepted(undo(client, quiz))
    accepted(dispute(client, struck, "A double"))
    accepted(rule(client, struck, edit("STRIKE"), edit("SET_HEADER", line="title:"), reason="Twin"))
    return campaign, quiz, struck


def test_rulings_are_found_by_rule_and_by_words(client, desk, history):
    def reasons(arguments):
        page = client.query(f"{{ precedents({arguments}) {{ items {{ reason }} }} }}")
        return [item["reason"] for item in page["precedents"]["items"]]

    for arguments in (
        'rule: "ms-victory-1"',
        'rule: "MS-VICTORY"',
        'rule: "MS-BONUS-1"',
        'words: "PHOTO CAFÉ"',
        """words: "it's" """,
        'records: {ruleset: "moonsaga"}',
    ):
        assert reasons(arguments) == ["It’s 80"], arguments
    assert reasons('words: "%"') == reasons('rule: "RS-SHEET-1"') == ["The last score counts, 100%"]
    for arguments in ('rule: "MS-VIC"', 'words: "photo twice"', 'rule: "RS", words: "photo"'):
        assert reasons(arguments) == [], arguments
    assert_rebuilt_equals_live(desk)


def test_disputes_are_listed_newest_first_by_page_and_by_status(client, history):
    query = """query($after: String, $status: DisputeStatus) {
        disputes(first: 3, after: $after, status: $status) {
            total cursor items { claim record { id } } } }"""
    first = client.query(query)["disputes"]
    second = client.query(query, after=first["cursor"])["disputes"]
    records = [item["record"]["id"] for item in first["items"] + second["items"]]
    assert records == [history[2], history[1], history[0], history[0]]
    assert (first["total"], second["cursor"]) == (4, None)
    assert client.query(query, status="OPEN")["disputes"]["total"] == 2
    assert "not a cursor" in client.ask(query, after="x")["errors"][0]["message"]


def test_statistics_count_rules_and_decisions_and_lead_to_their_records(client, history):
    campaign, quiz, struck = history
    figures = client.query(
        """{ statistics { disputes { statuses { status count }
            disputedRules { rule count recordIds } waivedRules { rule count recordIds }
            decisions { decision count overturned recordIds } } } }"""
    )["statistics"]["disputes"]
    rows = {name: [tuple(row.values()) for row in rows] for name, rows in figures.items()}
    assert rows == {
        "statuses": [("RULED", 2), ("OPEN", 1)],
        "disputedRules": [("MS-VICTORY-1", 2, [campaign]), ("RS-SHEET-1", 1, [quiz])],
        "waivedRules": [("RS-SHEET-1", 2, [quiz])],
        "decisions": [
            ("CORRECTED", 1, 0, [campaign]),
            ("STANDS", 1, 0, [quiz]),
            ("STRUCK", 1, 0, [struck]),
        ],
    }


def test_the_command_audits_one_record_or_all_and_searches_precedents(client, desk, history):
    client.store("game: result\ntitle: Clean")
    quiz = run_json("audit", history[1], *at(desk))
    assert [(each["entry"], each["rule"]) for each in quiz["waived"]] == [
        (2, "RS-SHEET-1"),
        (3, "RS-SHEET-1"),
    ]
    assert [option["name"] for option in quiz["houseRules"]] == ["lowest-wins"]
    assert [each["line"] for each in quiz["undos"]] == ["Ben score 9"]
    assert [each["status"] for each in quiz["disputes"]] == ["ruled"]

    shown = run("audit", *at(desk)).stdout
    for text in ("Quiz [b]night", "REPLACE 4 Ann score 80", "Winner: Ben → Ann", "had a seat"):
        assert text in shown
    assert "Clean" not in shown

    found = run("audit", "spring", "--rule", "MS-VICTORY", "--json", *at(desk)).stdout
    assert [json.loads(line)["by"] for line in found.splitlines()] == ["Cy"]
    missing = run("audit", "autumn", *at(desk))
    assert missing.returncode and "no record with the id or title `autumn`" in missing.stderr
