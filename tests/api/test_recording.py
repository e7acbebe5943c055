from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.client import Client, accepted, refused
from tests.databases import assert_rebuilt_equals_live

AZUL = "game: result\nplayers: Ann, Ben, Cy\nname: Azul\n"
FINISHED = AZUL + "\nAnn score 40\nBen score 52\ntable finish\n"


def events(desk):
    return desk.log.recorder.max_notification_id() or 0


def test_a_record_sent_line_by_line_reads_back_as_it_was_typed(client, desk):
    record = client.play(FINISHED)
    read = client.record(
        record, "__typename version revision text status state { winners { name } }"
    )
    assert read == {
        "__typename": "Game",
        "version": 4,
        "revision": 1,
        "text": FINISHED,
        "status": "FINISHED",
        "state": {"winners": [{"name": "Ben"}]},
    }
    assert_rebuilt_equals_live(desk)


def test_a_receipt_gives_the_last_entry_and_the_version(client):
    opened = client.open_record(AZUL)
    assert (opened["entry"], opened["version"]) == (0, 1)
    acted = client.act(opened["record"]["id"], "Ann score 3")
    assert (acted["entry"], acted["version"]) == (1, 2)
    assert len(acted["hash"]) == 64
    assert acted["hash"] != opened["hash"]


def test_a_player_is_one_person_in_any_spelling_and_keeps_the_first(client):
    first = client.store("game: result\nplayers: Zoë, Guest")
    second = client.store("game: result\nplayers: ZOE\u0308, guest 2\nzoë win")
    fields = "text players { id name guest }"
    one, two = client.record(first, fields), client.record(second, fields)
    assert one["players"][0] == two["players"][0]
    assert two["players"][1] == {"id": "Guest 2", "name": "Guest 2", "guest": True}
    assert two["text"].endswith("Zoë win\n")


def test_a_record_that_fails_on_its_thirtieth_line_stores_nothing_not_even_its_players(
    client, desk
):
    answer = client.open_record(AZUL + 'table note "x"\n' * 26 + "Anne score 3")
    assert refused(answer) == ["SYNTAX"]
    assert answer["message"] == "Line 30: no player `Anne`; did you mean `Ann`?"
    assert events(desk) == 0


def test_a_broken_rule_is_refused_with_its_facts_and_stands_when_waived(client):
    record = client.store(AZUL + "Ann score 3")
    answer = client.act(record, "Ann score 4")
    assert refused(answer) == ["RS-SHEET-1"]
    assert answer["message"].startswith("Ann has already scored 3. RS-SHEET-1: A player has one")
    assert accepted(client.act(record, "Ann score 4 waive=RS-SHEET-1"))["version"] == 3
    findings = client.record(record, "findings { entry rule waived }")["findings"]
    assert findings == [{"entry": 2, "rule": "RS-SHEET-1", "waived": True}]


@pytest.mark.parametrize(
    "text",
    [
        AZUL + "#" * 1_000_000,
        AZUL + "#\n" * 20_000,
        AZUL + "Ann win " + "x" * 2_000,
        "game: result\nplayers: " + ", ".join(f"P{n}" for n in range(101)),
    ],
    ids=["bytes", "lines", "line", "players"],
)
def test_a_record_past_a_limit_is_refused_with_the_limit(client, text):
    assert "at most" in client.open_record(text)["message"]


@pytest.mark.parametrize("record", ["nonsense", "00000000-0000-0000-0000-000000000001", "\0"])
def test_an_unknown_record_is_null_to_read_and_refused_to_write(client, record):
    client.store(AZUL)
    assert client.record(record, "id") is None
    assert refused(client.act(record, "Ann win")) == ["UNKNOWN"]


def at_once(client, *requests):
    def send(request):
        with Client(client.base_url, client.token) as phone:
            return request(phone)

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def test_of_writers_who_expect_one_version_exactly_one_wins(client):
    record = client.store(AZUL)
    for version in range(1, 11):
        answers = at_once(client, *[lambda c, v=version: c.act(record, "table note hi", v)] * 4)
        losers = [answer for answer in answers if answer["__typename"] == "Refusal"]
        assert [refused(loser) for loser in losers] == [["STALE"]] * 3
    assert client.record(record, "version") == {"version": 11}


def test_writers_who_expect_nothing_are_judged_one_after_another(client):
    record = client.store(AZUL)
    lines = ["Ann score 1", "Ann score 1", "Ben score 2", "Cy score 3"]
    answers = at_once(client, *[lambda c, line=line: c.act(record, line) for line in lines])
    assert sorted(answer.get("version", 0) for answer in answers) == [0, 2, 3, 4]


def test_records_opened_at_once_share_their_new_players(client):
    records = at_once(client, *[lambda c: c.store(AZUL)] * 4)
    players = [client.record(record, "players { id }") for record in records]
    assert players == [players[0]] * 4


def test_a_retried_key_returns_the_first_receipt_even_after_play_went_on(client, desk):
    opened = client.open_record(AZUL, key="open")
    record = opened["record"]["id"]
    scored = client.act(record, "Ann score 1", 1, "score")
    noted = client.act(record, "table note hi", key="note")
    client.act(record, "Ben score 2")
    before = events(desk)
    assert client.open_record(AZUL, key="open") == opened
    assert client.act(record, "Ann score 1", 1, "score") == scored
    assert client.act(record, "table note hi", key="note") == noted
    assert events(desk) == before


def test_one_key_sent_at_once_stores_one_entry(client):
    record = client.store(AZUL)
    answers = at_once(client, *[lambda c: c.act(record, "table note hi", key="k")] * 4)
    assert answers == [accepted(answers[0])] * 4
    assert client.record(record, "version") == {"version": 2}


def test_a_key_with_another_request_is_refused(client):
    record = client.store(AZUL)
    client.act(record, "Ann score 1", key="k")
    assert refused(client.act(record, "Ben score 1", key="k")) == ["KEY"]
    assert refused(client.open_record(AZUL, key="k")) == ["KEY"]
    assert refused(client.act(record, "Ben score 1", key="\0")) == ["KEY"]
    assert client.record(record, "version") == {"version": 2}


def test_a_refused_request_does_not_use_up_its_key(client):
    record = client.store(AZUL)
    assert refused(client.act(record, "Ann scor 1", key="k")) == ["SYNTAX"]
    accepted(client.act(record, "Ann score 1", key="k"))
