"""Joining, the home screen, the list of records, and opening a record."""

from playwright.sync_api import expect

from tests.web.browsing import HOSTILE
from tests.web.examples import example
from tests.web.table import entered, fill_in, pick, take

SHEET = "state { ... on ResultState { name rows { player { name } score won } } }"


def only_record(client, fields):
    [item] = client.query("{ records { items { id } } }")["records"]["items"]
    return client.record(item["id"], fields)


def test_a_result_takes_a_few_taps_and_the_next_one_fewer(phone, client):
    page = phone.page
    for start in ("Start a game", "Import your history", "See the demo"):
        phone.sees(start)
    phone.check("home-empty")
    page.get_by_role("link", name="Start a game").click()
    phone.sees("Move by move")
    phone.check("new-game")
    page.get_by_role("link", name="Just the result").click()
    page.get_by_label("Game", exact=True).fill("Azul #2")
    pick(phone, ["Ann", HOSTILE])
    page.get_by_label("Ann’s score").fill("61")
    page.reload()
    page.get_by_label(f"{HOSTILE}’s score").fill("72.5")
    phone.check("quick-result")
    phone.tap("Save the result")
    phone.sees(f"{HOSTILE} wins")
    phone.check("result")
    sheet = only_record(client, SHEET)["state"]
    assert sheet["name"] == "Azul #2"
    assert [(row["score"], row["won"]) for row in sheet["rows"]] == [(61, False), (72.5, True)]

    for name in ("Home", "Record a result", "Azul #2", "Same as last time", "Ann won"):
        phone.tap(name)
    phone.tap("Save the result")
    phone.sees("Ann wins")


def test_a_result_saved_offline_waits_and_then_arrives(phone, client):
    phone.tolerate("ERR_INTERNET_DISCONNECTED")
    phone.go("/new/result")
    phone.page.get_by_label("Game", exact=True).fill("Hanabi")
    pick(phone, ["Ann", "Ben"])
    phone.tap("Co-op")
    phone.tap("Won")
    phone.context.set_offline(True)
    phone.tap("Save the result")
    phone.sees("Waiting to be sent: Hanabi")
    phone.context.set_offline(False)
    expect(phone.page.locator("#unsent")).to_be_hidden()
    expect(phone.page.get_by_role("link", name="Hanabi")).to_be_visible()
    assert [row["won"] for row in only_record(client, SHEET)["state"]["rows"]] == [True, True]


def test_home_shows_a_waiting_result_that_arrives_while_it_loads(phone):
    phone.tolerate("ERR_FAILED")
    phone.go("/new/result")
    phone.page.get_by_label("Game", exact=True).fill("Hanabi")
    pick(phone, ["Ann", "Ben"])
    phone.tap("Co-op")
    phone.tap("Won")
    stale = []

    def let_the_write_overtake_home(route):
        if stale:
            route.continue_()
        elif "openRecord" in route.request.post_data:
            route.abort()
        elif "playing:" in route.request.post_data:
            stale.append((route, route.fetch(headers=route.request.all_headers())))
        else:
            route.continue_()

    phone.page.route("**/graphql", let_the_write_overtake_home)
    phone.tap("Save the result")
    phone.sees("Waiting to be sent: Hanabi")
    expect(phone.page.locator("#unsent")).to_be_hidden()
    [(route, answer)] = stale
    route.fulfill(response=answer)
    # Sooner than Home's own refresh.
    expect(phone.page.get_by_role("link", name="Hanabi")).to_be_visible(timeout=20_000)


def test_a_game_is_set_up_with_its_headers_and_house_rules(phone, client):
    phone.go("/new/koguya")
    pick(phone, ["Ann"])
    for total, way in (("2", "west"), ("5", "east"), ("6", "north")):
        phone.page.get_by_label(f"Total of {total}").select_option(way)
    phone.page.get_by_label("Timeline").fill("8")
    phone.tap("Start the game")
    phone.sees("Choose 2 to 4 players")
    pick(phone, [HOSTILE])
    phone.tap("House rules and variants")
    phone.page.get_by_label("Loop distress").check()
    phone.check("set-up")
    phone.tap("Start the game")
    entered(phone, 0)
    take(phone, "table", "node", at="-1,2", name="Root Bridge", tunnels=["square", "circle"])
    phone.tap("-1,2: Root Bridge")
    phone.tap("North")
    fill_in(phone, name="Canopy")
    entered(phone, 2)
    text = only_record(client, "text")["text"]
    assert "table node -1,3 Canopy" in text
    assert "pull: 2=west, 3=south, 5=east, 6=north" in text
    assert "options: loop-distress" in text
    assert 'table node -1,2 "Root Bridge" tunnels=square,circle' in text


def test_home_says_whose_turn_it_is_and_the_list_keeps_its_filters(phone, client):
    done = client.store(example("moonsaga"))
    client.store("game: tigris\ntitle: By the river\nplayers: Ann, Cy")
    dispute = "mutation($r: ID!, $c: String!) { dispute(record: $r, claim: $c) { __typename } }"
    client.query(dispute, r=done, c=f"{HOSTILE} miscounted")
    phone.go("/")
    phone.sees("Ann’s turn")
    phone.sees(f"{HOSTILE} miscounted")
    phone.check("home")
    phone.tap("Who are you?")
    phone.tap("Ann")
    phone.sees("Your turn")

    phone.tap("Records")
    phone.sees("2 records")
    phone.check("records")
    phone.page.get_by_label("Player").select_option(label=HOSTILE)
    phone.sees("1 record")
    phone.page.get_by_role("link", name="Winter campaign").click()
    phone.sees("Copy link")
    phone.page.go_back()
    phone.sees("1 record")
    phone.page.get_by_label("Search").fill("chess")
    phone.sees("No record matches")


def test_a_viewer_joins_by_a_link_is_offered_no_writing_and_signs_out(visit, client):
    record = client.store("game: nomad\nplayers: Ann, Cy")
    link = client.query("mutation { invite(role: VIEWER) { ... on NewToken { link } } }")
    viewer = visit()
    viewer.follow(link["invite"]["link"])
    assert "token" not in viewer.page.url
    viewer.go(f"/records/{record}")
    viewer.sees("Ann’s turn")
    for role, name in (("button", "Undo"), ("button", "Event"), ("link", "New game")):
        expect(viewer.page.get_by_role(role, name=name, exact=True)).to_have_count(0)
    viewer.tap("More")
    viewer.tap("Sign out")
    viewer.tap("Sign out", viewer.page.get_by_role("dialog"))
    viewer.sees("You need a link")
    viewer.check("signed-out")
