"""Recording at the table."""

from playwright.sync_api import expect

from tests.client import accepted
from tests.web.browsing import HOSTILE
from tests.web.table import attempt, entered, fill_in, start, take

BEGUN = "game: moonsaga\nplayers: Ann, Ben, Cy\ntable begin wayfarers"


def lines(client, record):
    return [entry["line"] for entry in client.record(record, "entries { line }")["entries"]]


def sit(visitor, record, entries):
    visitor.page.goto(f"{visitor.address}/#/records/{record}")
    entered(visitor, entries)


def test_a_whole_moonsaga_campaign_by_clicks(phone, client):
    ben = HOSTILE
    record = start(phone, "Moonsaga", ["Ann", ben, "Cy"])

    def scores(*pairs):
        for name, points in pairs:
            take(phone, name, "score", points=points)

    take(phone, "table", "begin", first="Ann")
    take(phone, "table", "offer", label="W1", trinkets=["A", "B"], objective='Two "full" sets')
    take(phone, "Ann", "claim", label="W1")
    phone.tap("Claim", phone.page.get_by_role("group", name="Ann").first)
    phone.check("step-form")
    expect(phone.page.get_by_role("textbox", name="Label")).to_have_value("W2")
    fill_in(phone, trinkets=["A"])
    entered(phone, 4)
    phone.check("table")
    scores(("Ann", 80), (ben, 65), ("Cy", 60))
    take(phone, "Ann", "flip", label="W5", trinkets=["A"])
    take(phone, "Cy", "token", trinket="B")
    take(phone, "table", "begin")
    take(phone, "Cy", "claim", label="S1", trinkets=["B"])
    take(phone, "Cy", "claim", label="S2", trinkets=["B", "C"])
    take(phone, ben, "claim", label="S3", trinkets=["C"])
    scores(("Cy", 70), (ben, 62), ("Ann", 58))
    take(phone, "Ann", "token", trinket="C")
    take(phone, "table", "begin")
    take(phone, "Ann", "claim", label="I1", trinkets=["C"])
    take(phone, ben, "claim", label="I2", trinkets=["A"])
    scores((ben, 100), ("Ann", 90), ("Cy", 88))
    take(phone, "Cy", "token", trinket="A")

    phone.sees("Ann wins")
    phone.sees(HOSTILE)
    players = client.record(record, "state { json }")["state"]["json"]["players"]
    assert {name: player["cards"] for name, player in players.items()} == {
        "Ann": 7,
        ben: 6,
        "Cy": 5,
    }


def test_a_refused_line_can_stand_as_played_and_be_undone(phone, client):
    first_game = "\nAnn score 70\nBen score 65\nCy score 60\nCy token B\ntable begin scholars"
    record = client.store(BEGUN + first_game)
    sit(phone, record, 6)
    attempt(phone, "Ben", "silver", amount=9)
    expect(phone.page.get_by_role("alert")).to_contain_text("MS-SILVER")
    phone.check("refusal")
    phone.tap("It stands as played")
    entered(phone, 7)
    assert lines(client, record)[-1].startswith("Ben silver 9 waive=MS-SILVER")
    phone.sees("Stands as played")
    phone.tap("Undo")
    entered(phone, 6)
    assert lines(client, record)[-1] == "table begin scholars"
    phone.tap("Put it back")
    entered(phone, 7)


def test_a_table_types_skips_notes_and_stops(phone, client):
    record = client.store(BEGUN + "\nBen score 65\nCy score 60")
    sit(phone, record, 3)
    phone.tap("Type a line")
    line = phone.page.get_by_role("textbox", name="Line")
    line.fill("ann sc")
    line.press("Tab")
    line.press_sequentially("70")
    line.press("Enter")
    entered(phone, 4)
    expect(line).to_have_value("")
    phone.tap("More steps")
    phone.check("more-steps")
    phone.tap("Skip Cy’s step")
    entered(phone, 5)
    expect(phone.page.locator(".table-echo")).to_contain_text("Cy")
    expect(phone.page.locator(".table-echo")).to_be_in_viewport()
    phone.tap("More steps")
    phone.tap("Add a note")
    fill_in(phone, text="Pizza #2 came")
    entered(phone, 6)
    phone.tap("Stop recording moves")
    phone.tap("Stop")
    entered(phone, 7)
    take(phone, "Ben", "win")
    take(phone, "table", "finish")
    phone.sees("Ben wins")
    assert lines(client, record)[3:] == [
        *("Ann score 70", "Cy skip", 'table note "Pizza #2 came"'),
        *("table stop", "Ben win", "table finish"),
    ]


def test_the_last_entries_can_be_asked_for_alone(client):
    record = client.store(BEGUN + "\nBen score 65\nCy score 60")
    for last, numbers in ((2, [2, 3]), (9, [1, 2, 3]), (0, []), (-1, [])):
        entries = client.record(record, f"entries(last: {last}) {{ number }}")["entries"]
        assert [entry["number"] for entry in entries] == numbers


def test_two_phones_follow_each_other_live(phone, visit, client):
    record, other = client.store(BEGUN), visit(client.token)
    for visitor in (phone, other):
        sit(visitor, record, 1)
    take(phone, "Ann", "score", points=80)
    entered(other, 2)
    other.sees("Waiting for Ben and Cy")
    other.tap("Undo")
    entered(phone, 1)

    # Both reach for the same step: the slower one is asked, and nothing counts twice.
    other.page.locator("[data-actor=Ben] [data-verb=claim]").click()
    take(phone, "Ben", "claim", label="W1", trinkets=["A"])
    entered(other, 2)
    fill_in(other, label="Stars", trinkets=["A"])
    other.sees("Someone else got there first")
    assert lines(client, record)[1:] == ["Ben claim W1 A"]


def test_an_entry_made_offline_waits_outlasts_a_reload_and_is_stored_once(phone, client):
    record = client.store(BEGUN)
    sit(phone, record, 1)
    phone.tolerate("ERR_INTERNET_DISCONNECTED|ERR_FAILED")
    phone.context.set_offline(True)
    attempt(phone, "Ann", "score", points=80)
    phone.sees("Waiting to be sent")
    attempt(phone, "Ben", "score", points=65)
    phone.sees("Ben score 65")
    assert len(lines(client, record)) == 1

    # The worst case: the ledger takes the line, and its answer is lost on the way back.
    def lose_the_answer(route):
        if "act(" in route.request.post_data:
            client.post("/graphql", json=route.request.post_data_json)
            route.abort()
        else:
            route.continue_()

    phone.page.route("**/graphql", lose_the_answer)
    phone.context.set_offline(False)
    phone.page.reload()
    entered(phone, 2)
    phone.sees("Waiting to be sent")
    phone.check("outbox")
    phone.page.unroute_all(behavior="wait")
    entered(phone, 3)
    expect(phone.page.get_by_text("Waiting to be sent")).to_have_count(0)
    assert lines(client, record)[1:] == ["Ann score 80", "Ben score 65"]


def test_an_entry_that_was_overtaken_while_offline_is_put_to_its_writer(phone, client):
    record = client.store(BEGUN)
    sit(phone, record, 1)
    phone.tolerate("ERR_INTERNET_DISCONNECTED")
    phone.context.set_offline(True)
    attempt(phone, "Ann", "score", points=80)
    phone.sees("Waiting to be sent")
    accepted(client.act(record, "Ben score 65"))
    phone.context.set_offline(False)
    phone.sees("Someone else got there first")
    entered(phone, 2)
    phone.tap("Enter it anyway")
    entered(phone, 3)
    assert lines(client, record)[1:] == ["Ben score 65", "Ann score 80"]
