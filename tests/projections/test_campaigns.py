"""The campaign's tables, above all the Silver that was paid before a ruling."""

import pytest

from campaign_ledger.api.services.recording import act, judged, open_record, seat
from campaign_ledger.domain.entering import entries_of
from campaign_ledger.domain.events.rulings import Revised, Ruled
from campaign_ledger.projections.views import campaigns
from tests.databases import assert_rebuilt_equals_live
from tests.domain.games.moonsaga.campaigns import CORRECTED, MISADDED
from tests.domain.games.moonsaga.random_play import random_record
from tests.playing import play

INVENTORS = "table begin inventors date=2026-04-02"


def store(desk, text):
    return open_record(desk, text).stream


def revise(desk, record_id, text):
    """Store a ruling whose new revision is the text."""

    def compose(draft):
        record, report = desk.existing(record_id), judged(text, as_played=True)
        header, seats = report.script.header, seat(draft, report.script.names)
        version = record.version + 1
        tail = tuple(entries_of(report, record.referee, seats, lambda n: f"{version}.{n}"))
        revised = Revised(header, tuple(seats[: header.setup.seats]), 0, tail)
        draft.add(record_id, version, Ruled("Corrected", revised))

    desk.write(compose)


def last_silver(desk, record):
    """(Due, paid) by name."""
    game = campaigns.games_of(desk.views(), desk.group, record)[-1]
    return {desk.roster().name(row.occupant): (row.amount, row.paid) for row in game.silver}


def test_silver_that_was_paid_stands_beside_what_is_now_due(desk):
    record = store(desk, MISADDED)
    assert last_silver(desk, record) == {"Ann": (0, 0), "Ben": (1, 1), "Cy": (3, 3)}
    revise(desk, record, CORRECTED)
    assert last_silver(desk, record) == {"Ann": (0, 0), "Ben": (2, 1), "Cy": (3, 3)}
    revise(desk, record, CORRECTED.replace("\nBen claim S2 A C", ""))
    assert last_silver(desk, record)["Ben"] == (3, 1)
    assert_rebuilt_equals_live(desk)


def test_a_game_begun_after_the_ruling_pays_what_is_due(desk):
    record = store(desk, MISADDED.partition(INVENTORS)[0])
    revise(desk, record, CORRECTED.partition(INVENTORS)[0])
    act(desk, record, INVENTORS)
    assert last_silver(desk, record)["Ben"] == (2, 2)


def test_a_silver_line_says_what_was_paid(desk):
    record = store(
        desk, MISADDED.replace(INVENTORS, f"{INVENTORS}\nBen silver 5 waive=MS-SILVER-3")
    )
    assert last_silver(desk, record)["Ben"] == (1, 5)
    revise(desk, record, CORRECTED.replace(INVENTORS, f"{INVENTORS}\nBen silver 2"))
    assert last_silver(desk, record)["Ben"] == (2, 2)


@pytest.mark.parametrize(
    ("corrected", "name"),
    [
        (CORRECTED.replace("Ann, Ben, Cy", "Ben, Cy, Ann"), "Ben"),
        (CORRECTED.replace("Ben", "Bob"), "Bob"),
        (CORRECTED.partition(INVENTORS)[0] + f"table substitute Ben Di\n{INVENTORS}", "Di"),
        (CORRECTED.partition(INVENTORS)[0] + f"{INVENTORS}\ntable substitute Ben Di", "Di"),
    ],
    ids=["reordered", "another person", "substituted before", "substituted during"],
)
def test_paid_silver_follows_its_seat_when_a_ruling_changes_the_players(desk, corrected, name):
    record = store(desk, MISADDED)
    revise(desk, record, corrected)
    assert last_silver(desk, record) == {"Ann": (0, 0), name: (2, 1), "Cy": (3, 3)}


def test_cards_and_history_follow_a_ruling(desk):
    record = store(desk, MISADDED)
    revise(desk, record, CORRECTED)
    cards = campaigns.cards_of(desk.views(), desk.group, record)
    anns = [card.label for card in cards if desk.roster().name(card.owner) == "Ann" and card.faceup]
    assert anns == ["W1", "W2", "W5", "Bonus A"]
    _, history = campaigns.history_of(desk.views(), desk.group, record)
    assert [h.entry for h in history if h.outcome.kind == "bonus-collected"] == [7]
    assert history[-1].outcome.winners == (0,)


def test_the_tables_hold_what_the_referee_says_of_random_campaigns(desk):
    for seed in range(12):
        played = play(random_record(seed))
        record = store(desk, played.text)
        _, history = campaigns.history_of(desk.views(), desk.group, record)
        assert [happening.outcome for happening in history] == played.outcomes
        cards = campaigns.cards_of(desk.views(), desk.group, record)
        owners = [desk.roster().name(card.owner) for card in cards]
        players = played.state["players"]
        assert sorted(owners) == sorted(n for n, p in players.items() for _ in range(p["cards"]))
        due = played.state["games"][-1]["silver"]
        assert last_silver(desk, record) == {name: (due[name], due[name]) for name in due}
    assert_rebuilt_equals_live(desk)
