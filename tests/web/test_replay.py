"""The replay."""

import re

from playwright.sync_api import expect

from tests.client import accepted
from tests.web.browsing import HOSTILE, LAPTOP
from tests.web.examples import example

RULE = """mutation($record: ID!, $edits: [Edit!]!) {
    rule(record: $record, reason: "It was forgotten.", edits: $edits) { __typename } }"""


def stands_at(visitor, position, line=""):
    expect(visitor.page.get_by_role("slider")).to_have_value(str(position))
    expect(visitor.page.locator(".replay-caption")).to_contain_text(line)
    expect(visitor.page.locator("[aria-current=step]")).to_contain_text(line)


def test_every_way_of_stepping_needs_no_request(visit, client):
    record = client.store(example("moonsaga"))
    laptop = visit(client.token, LAPTOP)
    page = laptop.page
    laptop.go(f"/records/{record}/replay")
    stands_at(laptop, 24, "Cy token A")
    laptop.sees(HOSTILE)
    laptop.check("replay")
    asked = len(laptop.requests)

    page.keyboard.press("ArrowLeft")
    stands_at(laptop, 23, "Cy score 88")
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    stands_at(laptop, 1, "table begin wayfarers")
    page.get_by_role("slider").fill("5")
    stands_at(laptop, 5, "Ann score 80")
    page.get_by_role("button", name="Cy claim S1 B").click()
    stands_at(laptop, 11, "Cy claim S1 B")
    laptop.tap("Next key moment")
    expect(page.locator("[aria-current=step] .notable").first).to_be_visible()
    page.get_by_role("img", name="after each entry").click(position={"x": 5, "y": 20})
    stands_at(laptop, 0, "The start")
    laptop.tap("Play")
    expect(page.get_by_role("slider")).not_to_have_value("0")
    laptop.tap("Pause")
    assert laptop.requests[asked:] == []

    page.get_by_role("slider").fill("8")
    expect(page).to_have_url(re.compile(r"at=8$"))
    page.reload()
    stands_at(laptop, 8, "Ann flip W5 A")


def test_the_revision_switch_keeps_to_the_same_entry(phone, client):
    record = client.store(example("moonsaga"))
    edits = [{"kind": "INSERT_AFTER", "entry": 4, "line": "Cy claim W3 C"}]
    accepted(client.query(RULE, record=record, edits=edits)["rule"])
    phone.go(f"/records/{record}/replay?at=6")
    stands_at(phone, 6, "Ann score 80")
    phone.check("replay-ruled")
    phone.tap("As first recorded")
    stands_at(phone, 5, "Ann score 80")
    expect(phone.page.get_by_text("Cy claim W3 C")).to_have_count(0)
    expect(phone.page.get_by_role("link", name="Challenge")).to_have_count(0)


def test_a_share_link_follows_its_one_record_and_passes_on_a_position(visit, client):
    record = client.store("game: tigris\nplayers: Ann, Cy\nAnn leader king F2")
    share = "mutation($record: ID!) { shareRecord(record: $record) { ... on NewToken { link } } }"
    reader, friend = visit(), visit()
    reader.context.grant_permissions(["clipboard-read", "clipboard-write"])
    reader.follow(client.query(share, record=record)["shareRecord"]["link"])
    expect(reader.page.get_by_role("navigation", name="Main")).to_have_count(0)
    accepted(client.act(record, "Ann pass"))
    stands_at(reader, 2, "Ann pass")
    reader.tap("Back")
    reader.tap("Copy link")
    reader.sees("Copied")
    friend.follow(reader.page.evaluate("navigator.clipboard.readText()"))
    stands_at(friend, 1, "Ann leader")
