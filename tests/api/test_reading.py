import pytest

from tests.client import Client

SHEET = "game: result\nplayers: Ann, Ben\nAnn score 40\nBen score 52\ntable finish"
PAGE = """query($filter: RecordFilter, $first: Int! = 20, $after: String) {
    records(filter: $filter, first: $first, after: $after) { total cursor items { title } } }"""


def scores(state):
    return [row["score"] for row in state["json"]["players"].values()]


def test_any_position_is_one_query(client):
    fields = "start: state(at: 0) { json } middle: state(at: 1) { json } end: state { json }"
    read = client.record(client.store(SHEET), fields)
    assert [scores(state) for state in read.values()] == [[None, None], [40, None], [40, 52]]


def test_a_replay_gives_the_frames_that_there_are_between_its_ends(client):
    record = client.store(SHEET)
    for ends, numbers in {"": [1, 2, 3], "(from: 2, to: 2)": [2], "(from: 3, to: 9)": [3]}.items():
        frames = client.record(record, f"replay{ends} {{ entry {{ number }} }}")["replay"]
        assert [frame["entry"]["number"] for frame in frames] == numbers
    assert client.record(record, "replay(from: 4) { entry { number } }") == {"replay": []}


def test_the_compact_replay_unfolds_to_the_full_one_and_follows_new_entries(client):
    record = client.store(SHEET)
    client.record(record, "compactReplay")
    client.act(record, "table note late")
    read = client.record(record, "compactReplay replay { entry { id line } state { json } }")
    state = read["compactReplay"][0]["state"]
    for item, frame in zip(read["compactReplay"][1:], read["replay"], strict=True):
        state |= item["state"]
        assert state == frame["state"]["json"]
        assert {"id": item["id"], "line": item["line"]} == frame["entry"]


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("state(at: 4) { json }", "Revision 1 has no position 4; ask for 0 to 3."),
        ("text(revision: 2)", "This record has no revision 2; ask for 1 to 1."),
    ],
)
def test_a_place_that_does_not_exist_is_an_error_that_gives_the_range(client, field, message):
    answer = client.ask(f'{{ record(id: "{client.store(SHEET)}") {{ {field} }} }}')
    assert [error["message"] for error in answer["errors"]] == [message]


def test_awaiting_says_how_each_line_begins(client):
    record = client.store('game: result\nplayers: "A: B"')
    steps = client.record(record, "state { awaiting { actor prefix } }")["state"]["awaiting"]
    assert [step["prefix"] for step in steps] == ['"A: B" score', '"A: B" win', "table finish"]


def test_records_are_paged_by_date_with_no_gap_or_repeat(client):
    for day in (3, 1, 5, 2, 4):
        client.store(f"title: {day}\ndate: 2026-03-0{day}\n{SHEET}")
    titles, after = [], None
    for _ in range(3):
        page = client.query(PAGE, first=2, after=after)["records"]
        titles += [item["title"] for item in page["items"]]
        after = page["cursor"]
    assert (titles, after, page["total"]) == (list("54321"), None, 5)


def test_records_are_filtered(client):
    client.store(f"title: Old 100%\ndate: 2025-12-31\n{SHEET}")
    new = client.store("title: New\ndate: 2026-01-01\ngame: result\nplayers: Cy")
    cy = client.record(new, "players { id }")["players"][0]["id"]
    for wanted, titles in [
        ({"status": "PLAYING"}, ["New"]),
        ({"player": cy}, ["New"]),
        ({"player": "nobody"}, []),
        ({"ids": [new, "nonsense"]}, ["New"]),
        ({"until": "2025-12-31"}, ["Old 100%"]),
        ({"since": "2026-01-01", "ruleset": "Result"}, ["New"]),
        ({"text": "%"}, ["Old 100%"]),
    ]:
        items = client.query(PAGE, filter=wanted)["records"]["items"]
        assert [item["title"] for item in items] == titles, wanted


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"first": 201}, "1 to 200"),
        ({"after": "é"}, "not a cursor"),
        ({"filter": {"ruleset": "reslut"}}, "did you mean `result`?"),
    ],
)
def test_a_bad_page_request_names_its_cause(client, variables, cause):
    assert cause in client.ask(PAGE, **variables)["errors"][0]["message"]


def test_rulesets_list_their_verbs_rules_and_options(client):
    query = """{ rulesets { name verbs { name usage parameters { words } }
        rules { id } options { name } settings { name } } }"""
    [result] = [game for game in client.query(query)["rulesets"] if game["name"] == "result"]
    assert {"score", "skip", "note", "stop", "abandon"} <= {v["name"] for v in result["verbs"]}
    assert {"id": "RS-WIN-3"} in result["rules"]
    assert {"name": "lowest-wins"} in result["options"]


@pytest.mark.parametrize("token", [None, "wrong", "cl_" + "0" * 32 + "_" + "a" * 43])
def test_a_request_needs_a_valid_token(address, token):
    with Client(address, token) as stranger:
        assert stranger.post("/graphql", json={"query": "{ __typename }"}).status_code == 401


@pytest.mark.parametrize("body", [b"", b"[]", b'{"query": 1}', b'{"query": ""}', b"\xff"])
def test_a_body_that_is_no_request_is_a_400(client, body):
    answer = client.post("/graphql", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code == 400


def test_records_are_filtered_by_a_players_name_as_statistics_are(client):
    with_ben = client.store("game: result\nplayers: Ann, Ben")
    client.store("game: result\nplayers: Ann, Cy")
    query = "query($player: ID) { records(filter: {player: $player}) { items { id } } }"
    assert client.query(query, player="ben")["records"]["items"] == [{"id": with_ben}]
