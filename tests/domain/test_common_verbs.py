import pytest

from tests.playing import attempt, play

HEADERS = {
    "moonsaga": "game: moonsaga\nplayers: Ann, Ben",
    "tigris": "game: tigris\nplayers: Ann, Ben",
    "nomad": "game: nomad\nplayers: Ann, Ben",
    "koguya": "game: koguya\nplayers: Ann, Ben\npull: 2=north,3=south,5=east,6=west\ntimeline: 9",
    "result": "game: result\nplayers: Ann, Ben",
}
each_game = pytest.mark.parametrize("header", HEADERS.values(), ids=HEADERS)


@each_game
def test_a_note_changes_nothing(header):
    assert play(header, 'table note "Pizza"').state == play(header).state


@each_game
def test_an_abandoned_record_awaits_nobody_and_takes_only_notes(header):
    abandoned = play(header, "table abandon", 'Ann note "A pity"')
    assert [abandoned.state[key] for key in ("status", "winners", "awaiting")] == [
        "abandoned",
        [],
        [],
    ]
    assert abandoned.then("Ann skip").broken == ["CL-END-1"]


@each_game
def test_after_stopping_the_table_can_still_give_the_outcome(header):
    finished = play(header, "table stop", "Ann score 3", "Ben win", "table finish")
    winners = ["Ann", "Ben"] if "koguya" in header else ["Ben"]
    assert (finished.state["status"], finished.state["winners"]) == ("finished", winners)
    assert finished.then("table abandon").broken == ["CL-END-2"]


def test_a_step_that_nobody_awaits_cannot_be_skipped():
    assert attempt(HEADERS["result"], "Ann skip").broken == ["CL-SKIP-1"]


def test_checking_plays_on_past_a_waivable_breach_and_stops_at_any_other():
    lines = "Ann score 1", "Ann score 2", "table finish", "Ben score 9", "Ben score 9"
    played = attempt(HEADERS["result"], *lines)
    assert [(f.line, f.rule) for f in played.findings] == [(4, "RS-SHEET-1"), (6, "RS-END-1")]
    assert played.state["players"]["Ann"]["score"] == 2


def test_a_rule_that_cannot_be_waived_is_still_refused():
    played = attempt(HEADERS["result"], "table finish", "Ann win waive=RS-END-1")
    assert played.broken == ["RS-END-1"]
