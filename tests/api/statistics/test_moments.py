"""Statistics follow the log at once, and in the order of play."""

import random

from campaign_ledger.api.services import recording
from campaign_ledger.domain.events.records import Source
from campaign_ledger.projections.statistics import history
from tests.api.statistics.history import by_player, result, rows, rule, scored, statistics
from tests.client import accepted


def test_two_mutations_in_one_request_each_see_the_statistics_of_their_own_moment(client):
    answer = "{ ... on Receipt { statistics { plays players { wins } ratings { plays } } } }"
    found = client.query(
        f"mutation($text: String!) {{ a: openRecord(text: $text) {answer}"
        f" b: openRecord(text: $text) {answer} }}",
        text=scored("2026-01-01", "Go", Ann=1, Ben=0),
    )
    for moment, count in (("a", 1), ("b", 2)):
        assert rows([found[moment]["statistics"]]) == [
            (count, [{"wins": count}, {"wins": 0}], [{"plays": count}] * 2)
        ]


def test_the_plays_of_one_day_keep_the_order_in_which_they_were_entered(client, desk):
    winners = ["Ann"] * 4 + ["Ben"] * 3
    texts = [result("2026-01-01", "Go", "Ann, Ben", f"{name} win") for name in winners]
    reports = [recording.judged(text) for text in texts]
    desk.write(lambda draft: [recording.draft_record(draft, report) for report in reports])
    streaks = by_player(client, "currentStreak { won length }")
    assert rows(streaks.values()) == [(False, 3), (True, 3)]


def test_an_imported_play_without_a_date_is_counted_but_has_no_day(client, desk):
    report = recording.judged("game: result\nname: Go\ntable finish")
    desk.write(lambda draft: recording.draft_record(draft, report, Source("a", "b")))
    client.store(scored("0001-01-01", "Go", Ann=1, Ben=0))
    found = statistics(client, "plays firstPlayed timeline(by: WEEK) { start plays }")
    assert rows([found]) == [(2, "0001-01-01", [{"start": "0001-01-01", "plays": 1}])]
    assert statistics(client, "plays", until="2100-01-01") == {"plays": 1}


def test_a_history_kept_up_to_date_equals_one_read_afresh(client, desk):
    chance, records = random.Random(7), []
    for _ in range(30):
        day = f"2026-01-{chance.randint(1, 9):02}"
        if records and chance.random() < 0.4:
            rule(client, records.pop(0), kind="SET_HEADER", line=f"date: {day}")
        else:
            names = chance.sample(["Ann", "Ben", "Cy", "Guest"], 2)
            game = chance.choice(["Go", "GO", "go", "Hex"])
            records.append(client.store(result(day, game, ", ".join(names), f"{names[0]} win")))
        desk.refresh()
        desk.views()
        kept = history.history_of(desk.log, desk.ledger.histories)
        assert kept.plays == history.read_history(desk.log, kept.position).plays


def test_a_play_counts_from_its_last_line(client):
    record = client.store(result("2026-01-01", "Go", "Ann, Ben", end="Ann win"))
    assert statistics(client, "plays") == {"plays": 0}
    accepted(client.act(record, "table finish"))
    assert by_player(client, "wins") == {"Ann": 1, "Ben": 0}
