"""Tigris & Euphrates, played on its board."""

import re

from playwright.sync_api import expect

from campaign_ledger.api.services import dealing
from tests.client import accepted
from tests.web.browsing import HOSTILE, LAPTOP
from tests.web.examples import example
from tests.web.table import entered, start

INVITE = "mutation($id: ID!) { invite(role: PLAYER, player: $id) { ... on NewToken { link } } }"
ADD = "mutation($name: String!) { addPlayer(name: $name) { ... on Player { id } } }"


def region(visitor, name):
    return visitor.page.get_by_role("region", name=name)


def space(visitor, at):
    return visitor.page.get_by_role("button", name=re.compile(f"^{at}:"))


def tap(visitor, *names):
    """Tap pieces and answers beside the board, and spaces on it."""
    for name in names:
        if re.fullmatch(r"[A-P]\d+", name):
            space(visitor, name).click()
        else:
            visitor.tap(name, region(visitor, "Your move"))


def lines(client, record):
    return [entry["line"] for entry in client.record(record, "entries { line }")["entries"]]


def points(visitor, name):
    """Red, blue, green, black, treasures and score, each with its last change."""
    table = visitor.page.get_by_role("table", name="Points")
    return table.get_by_role("row").filter(has_text=name).get_by_role("cell")


def joined(visit, client, name, **browser):
    player = client.query(ADD, name=name)["addPlayer"]["id"]
    visitor = visit(**browser)
    visitor.follow(client.query(INVITE, id=player)["invite"]["link"])
    return visitor


def test_two_browsers_play_a_dealt_game_through_a_war_and_a_monument(visit, client, monkeypatch):
    def stack(bag):
        top = list("ggggrb" + "krggbb")
        for tile in top:
            bag.remove(tile)
        bag[:] = top + sorted(bag)

    monkeypatch.setattr(dealing, "_shuffle", stack)
    ann, ben = joined(visit, client, "Ann"), joined(visit, client, HOSTILE, size=LAPTOP)
    record = start(ann, "Tigris & Euphrates", ["Ann", HOSTILE], dealt=True)
    ben.go(f"/records/{record}")
    hand = region(ben, "Your hand").get_by_role("img")
    expect(hand).to_have_text(["temple", "farm", "farm", "market", "market", "settlement"])
    expect(ben.page.get_by_role("row").filter(has_text="6 tiles")).to_have_count(1)
    expect(region(ben, "Your move")).to_have_count(0)
    count = 0

    def play(visitor, *names):
        nonlocal count
        entered(visitor, count)
        tap(visitor, *names)
        count += 1
        entered(visitor, count)

    play(ann, "Trader", "G3", "Put the trader on G3")
    expect(ann.page.get_by_role("button", name="Settlement")).to_be_disabled()
    expect(ann.page.get_by_role("button", name="Undo")).to_be_enabled()
    tap(ann, "Market", "H2", "H2")  # The thumb lands a row too high, twice.
    ann.check("tigris-aiming")
    assert len(lines(client, record)) == 1
    play(ann, "Down", "Lay the market on H3")
    expect(ann.page.get_by_role("button", name="Undo")).to_be_disabled()  # She has drawn.
    play(ben, "J7", "Trader", "Put the trader on J7")
    play(ben, "Settlement", "I6", "Lay the settlement on I6")
    play(ann, "Market", "I3", "Lay the market on I3")
    play(ann, "Market", "I4", "Lay the market on I4")

    entered(ben, count)
    tap(ben, "Temple", "I5")
    ben.sees("This connects two kingdoms.")
    play(ben, "Lay the temple on I5")
    play(ben, "2", "Commit 2 tiles")
    entered(ann, count)
    expect(ann.page.get_by_role("group", name="Attacker")).to_contain_text(
        f"{HOSTILE}20 on board + 2"
    )
    expect(ann.page.get_by_role("group", name="Defender")).to_contain_text("Ann33 on board + ?")
    ann.check("tigris-war")
    play(ann, "0", "Commit no tiles")
    expect(ann.page.get_by_role("group", name="Defender")).to_contain_text("Wins")
    play(ann, "F3", "Take the treasure on F3")

    entered(ben, count)
    tap(ben, "Swap")
    for farm in region(ben, "Your move").get_by_role("button", name="Farm").all()[:2]:
        farm.click()
    play(ben, "Swap 2 tiles")
    play(ann, "Market", "H4", "Lay the market on H4")
    play(ann, "Red-green", "Build red-green on H3")
    play(ann, "Pass", "End the turn")

    entered(ben, count)
    expect(space(ben, "I4")).to_have_accessible_name("I4: monument")
    # Four markets, the beaten trader, and now the monument.
    expect(points(ben, "Ann")).to_have_text(["0", "0", "6+1", "0", "1", "0"])
    ben.check("tigris-monument")


def test_the_keyboard_plays_and_an_illegal_space_is_explained(visit, client):
    record = client.store("game: tigris\nplayers: Ann, Ben\nAnn leader king G3")
    laptop = visit(client.token, LAPTOP)
    laptop.go(f"/records/{record}")
    keys = laptop.page.keyboard
    for part in (region(laptop, "Your move"), points(laptop, "Ben").first, space(laptop, "P11")):
        expect(part).to_be_in_viewport(ratio=0.99)
    tap(laptop, "G3", "Withdraw", "Withdraw the king")
    entered(laptop, 2)

    laptop.page.get_by_role("button", name="Catastrophe", exact=True).press("Enter")
    for key in ("Shift+Tab",) * 5:
        keys.press(key)
    expect(space(laptop, "A1")).to_be_focused()
    for key in ("ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "Enter", "Tab", "Enter"):
        keys.press(key)
    entered(laptop, 3)

    tap(laptop, "Farm")
    expect(laptop.page.get_by_role("button", name=re.compile("legal$"))).to_have_count(41)
    tap(laptop, "H6")
    laptop.sees("The rules do not allow this space.")
    tap(laptop, "Lay the farm on H6")
    laptop.sees("TE-TILE-2")
    tap(laptop, "Swap", "3")
    accepted(client.act(record, "table note Tea"))
    entered(laptop, 4)
    tap(laptop, "Swap 3 tiles")
    entered(laptop, 5)
    assert lines(client, record)[1:] == [
        "Ann withdraw black",
        "Ben catastrophe C2",
        "table note Tea",
        "Ben swap 3",
    ]


def test_the_next_war_is_picked_beside_the_board(phone, client):
    record = client.store(example("tigris").partition("Ann war red")[0])
    phone.go(f"/records/{record}")
    tap(phone, "Priests", "Fight the war of priests")
    expect(region(phone, "Conflict").get_by_role("heading")).to_have_text("War of priests")
    # The record's comment: Cy wins 15 to 9, after 5 were committed against him.
    expect(phone.page.locator(".te-side.te-attacker")).to_have_count(1 + 4)
    expect(phone.page.locator(".te-side.te-defender")).to_have_count(1 + 15)
