"""A rule's code changes after a game is stored."""

import pytest

from campaign_ledger.api.services.audits import audit_of
from campaign_ledger.domain.games.moonsaga import prizes
from tests.api.rulings.asking import MISADDED, edit, rule, texts, what_if
from tests.client import accepted, refused
from tests.databases import assert_rebuilt_equals_live

READ = "state { json } replay { entry { outcomes { text } } state { json } }"


@pytest.fixture
def stored(client, monkeypatch):
    """A campaign in its third game, after which a lead of 14 is made a major victory."""
    record = client.store(MISADDED[: MISADDED.index("Ben claim I1")])
    before = client.record(record, READ)
    monkeypatch.setattr(prizes, "MAJOR_LEAD", 14)
    return record, before


def test_replay_and_rebuild_give_the_stored_result_and_the_game_goes_on(client, desk, stored):
    record, before = stored
    assert_rebuilt_equals_live(desk)
    assert client.record(record, READ) == before
    accepted(client.act(record, "Ben claim I1 B"))


def test_correcting_its_date_changes_no_outcome(client, stored):
    record, before = stored
    ruling = accepted(rule(client, record, edit("SET_HEADER", line="date: 2026-03-04")))
    assert (texts(ruling["changes"]), ruling["drift"]) == (["Date: 2026-03-05 → 2026-03-04"], [])
    assert client.record(record, READ) == before


def test_the_audit_reports_the_one_entry_that_would_be_judged_differently(client, desk, stored):
    fields = "audit { drift { entry { number outcomes { text } } outcomes { text } } }"
    [drift] = client.record(stored[0], fields)["audit"]["drift"]
    assert drift["entry"]["number"] == 6
    assert "minor victory" in str(drift["entry"]["outcomes"])
    assert "major victory" in str(drift["outcomes"])
    [listed] = audit_of(desk, desk.reading(desk.record(stored[0])))["drift"]
    assert listed["today"] == texts(drift["outcomes"])


def test_a_difference_that_comes_only_from_the_newer_rule_is_shown_apart(client, stored):
    record, claim = stored[0], edit("REPLACE", 3, "Cy claim W2 C")
    preview = what_if(client, record, claim)
    assert [conflict["newerRules"] for conflict in preview["details"]] == [True]
    assert refused(rule(client, record, claim)) == ["MS-VICTORY-6"]
    ruling = accepted(rule(client, record, *preview["mended"]))
    for answer in (preview, ruling):
        assert "Wayfarers becomes a major victory" in texts(answer["drift"])
        assert "Cy gains Goal Card W2" in texts(answer["changes"])
        assert "victory" not in str(answer["changes"])


def test_entries_before_the_first_edit_keep_their_stored_outcomes(client, stored):
    preview = what_if(client, stored[0], edit("REPLACE", 12, "Ann score 63"))
    assert (preview["conflicts"], preview["drift"]) == ([], [])
    assert preview["state"]["json"]["games"][0]["victory"] == "minor"
