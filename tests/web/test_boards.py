"""The boards at the table and in the replay, and a campaign's history."""

import pytest
from playwright.sync_api import expect

from tests.client import accepted
from tests.web.browsing import HOSTILE
from tests.web.examples import example
from tests.web.table import entered, fill_in, take

# Steps to the end, and returns each position whose board shows a value that was never meant to be.
SWEEP = """(slider) => Array.from({length: Number(slider.max) + 1}, (_, at) => {
    slider.value = at;
    slider.dispatchEvent(new Event("input", {bubbles: true}));
    const drawn = document.querySelector(".board").outerHTML;
    return drawn.match(/.{0,60}(undefined|NaN|\\bnull\\b|\\[object).{0,20}/)?.[0];
}).flatMap((slip, at) => slip ? [[at, slip]] : [])"""

# By example: what the board says at some positions. The first is also checked by axe-core.
SAYS = {
    "moonsaga": {
        9: ["Before Scholars", "AnnStartsNo Silver", f"{HOSTILE}2 Silver", "Cy3 Silver"],
        13: ["Major by 15", "Abilities in force: W1, W2, W5"],
        24: ["Ann1st7 Goal Cards", f"{HOSTILE}2nd6 Goal Cards"],
    },
    "moonsaga-solo": {12: ["Home by the full moon"], 3: ["Follow the river", "68–74Lost"]},
    "tigris": {
        170: ["War of priests", f"{HOSTILE}94 on board + 5", "Still at war: farmers"],
        0: ["125 tiles in the bag", "10 treasures on the board"],
    },
    "nomad": {
        7: ["Ore runAttempting", "On offer241", f"{HOSTILE}A die showing 11 Shield111"],
        20: ["PolicyBravado Mandate", "On offer232"],
    },
    "nomad-solo": {0: ["Round 1 of 10"]},
    "koguya": {
        45: ["Vine pull 2Under way", "Ridge → Windy Bough → Hollow", HOSTILE],
        0: ["No node is revealed yet", "Vines pull in 3"],
    },
}


@pytest.mark.parametrize("name", SAYS)
def test_a_board_draws_every_position_of_a_replay(phone, client, name):
    phone.go(f"/records/{client.store(example(name))}/replay")
    slider, board = phone.page.get_by_role("slider"), phone.page.locator(".board")
    assert slider.evaluate(SWEEP) == []
    for at, texts in reversed(SAYS[name].items()):
        slider.fill(str(at))
        for text in texts:
            expect(board).to_contain_text(text)
    phone.check(f"board-{name}")


def test_a_tap_claims_an_offered_card_whatever_the_players_are_called(phone, client):
    record = client.store("""game: moonsaga
        players: constructor, __proto__, Cora
        table begin wayfarers
        table offer "Far East" A B""")
    phone.go(f"/records/{record}")
    phone.tap("Give Far East to __proto__")
    entered(phone, 3)
    held = phone.page.get_by_role("list", name="Cards held").get_by_role("listitem")
    expect(held.nth(1).get_by_role("img")).to_have_accessible_name(
        "Far East, a Wayfarers card with A and B"
    )
    expect(phone.page.locator(".ms-now b")).to_have_text(["–"] * 3)
    assert [mark.get_attribute("data-initial") for mark in held.locator(".counter").all()] == [
        "C1",
        "_",
        "C3",
    ]


def test_a_turn_of_nomad_by_clicks(phone, client):
    phone.go(f"/records/{client.store(example('nomad').partition('Ann event')[0])}")
    take(phone, "Ann", "event", name="Touring Merchant")
    phone.check("nomad-travel")
    phone.tap("Fly to Ventus")
    entered(phone, 2)
    take(phone, "Ann", "contract", name="Ore run", prestige=2, credits=4, dice=1)
    take(phone, HOSTILE, "ally", prestige=1, credits=1, dice=1)
    deal = phone.page.get_by_role("region", name="Contract").get_by_role("row")
    expect(deal.filter(has_text="Ann").get_by_role("cell")).to_have_text(["1", "3", "–"])
    phone.tap("Hazards", phone.page.get_by_role("group", name=HOSTILE, exact=True))
    phone.sees(f"{HOSTILE} has 1 die to roll.")
    fill_in(phone, dice=[1], shields=1)
    entered(phone, 5)
    take(phone, "Ann", "succeed")
    take(phone, "Ann", "buy", kind="part", name="Long lens", cost=4)
    take(phone, "Ann", "end")

    ships = f"The sectors: Ann at Ventus, {HOSTILE} at Ventus and Cy at the base"
    expect(phone.page.get_by_role("group", name=ships)).to_be_visible()
    ann = phone.page.get_by_role("list", name="Captains").get_by_role("listitem").first
    expect(ann).to_contain_text("1Prestige1CreditsPartsLong lens")
    phone.sees("Turn 2")


def test_a_vine_pull_by_clicks(phone, client):
    before = example("koguya").partition("table time 3")[0]
    phone.go(f"/records/{client.store(before)}")
    take(phone, "table", "time", spaces=3)
    phone.sees("The vines pull!")
    take(phone, HOSTILE, "roll", first=2, second=3)
    take(phone, "Cy", "roll", first=2, second=2)
    expect(phone.page.locator(".kg-open")).to_have_count(3)
    phone.tap("1,0: hidden")
    phone.check("koguya-resisting")
    phone.tap("Place Cy here")
    phone.tap("Reveal this node")
    fill_in(phone, name="Spring Shelf", push="west")
    entered(phone, 26)
    take(phone, "Ann", "roll", first=1, second=1)

    pull = phone.page.get_by_role("region", name="Vine pull")
    expect(pull.locator("li small")).to_have_text(
        [
            "Stays put · +1 distress",
            "Landing → Spring Shelf → Roots · +1 distress",
            "Roots → Landing",
        ]
    )
    expect(phone.page.locator(".kg-map .bd-arrow")).to_have_count(3)
    phone.tap("0,2: Ridge")
    phone.sees("Tunnels: square.")


def test_a_history_tells_the_campaign_as_ruled_and_leads_to_the_replay(phone, client):
    record = client.store(example("moonsaga-dispute"))
    ruling = """mutation($id: ID!) { rule(record: $id, reason: "It was misadded.", edits: [
        {kind: REPLACE, entry: 4, line: "Ann score 80"},
        {kind: INSERT_AFTER, entry: 6, line: "Ann flip W5 A"}]) { __typename } }"""
    accepted(client.query(ruling, id=record)["rule"])
    phone.go(f"/records/{record}")
    phone.tap("History")
    expect(phone.page.locator(".history-head h2")).to_have_text(
        ["Wayfarers", "Scholars", "Inventors", "Rulings"]
    )
    expect(phone.page.locator(".history-crowning").last).to_contain_text("Ann wins the campaign")
    phone.sees("It was misadded.")
    phone.check("history")

    stops = phone.page.locator(".history-line > li")
    score = stops.filter(has_text="Ann scores 80")
    expect(score).to_have_count(0)
    phone.tap("Everything")
    phone.page.reload()
    phone.tap("Entry 4", score)
    expect(phone.page.get_by_role("slider")).to_have_value("4")


def test_a_history_says_when_there_is_none(phone, client):
    for game, text in (("moonsaga", "Nothing has happened yet"), ("nomad", "a single game")):
        record = client.store(f"game: {game}\nplayers: Ann, Ben")
        phone.go(f"/records/{record}/history")
        phone.sees(text)
