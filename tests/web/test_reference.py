from playwright.sync_api import expect

from tests.web.browsing import HOSTILE
from tests.web.examples import example
from tests.web.ruling import card, turn_to


def test_a_cited_rule_is_brought_into_view_and_rules_can_be_searched(phone):
    turn_to(phone, "/rules/moonsaga?rule=MS-SILVER-2")
    expect(phone.page.locator(".cited")).to_contain_text("MS-SILVER-2")
    expect(phone.page.locator(".cited")).to_be_in_viewport()
    phone.page.get_by_label("Search").fill("silver")
    phone.page.reload()
    phone.sees("MS-SILVER-2")
    expect(phone.page.get_by_text("CL-END-1")).to_have_count(0)
    phone.check("rules")
    phone.tap("Notation")
    phone.sees("PLAYER score")


def test_every_example_of_the_explorer_runs(client, phone):
    record = client.store(example("moonsaga-dispute"))
    turn_to(phone, "/explorer")
    examples, answer = phone.page.get_by_label("Examples"), card(phone, "Answer")
    for index, expected in enumerate(
        (HOSTILE, "Ann score 79", '"conflicts"', '"ok": true', '"winRate"', '"hash"'), 1
    ):
        examples.select_option(index=index)
        phone.tap("Run")
        if phone.page.get_by_label("Query").input_value().startswith("mutation"):
            phone.tap("Run it")
        expect(answer).to_contain_text(expected)
        expect(answer.get_by_role("alert")).to_have_count(0)
    expect(examples.locator("option")).to_have_count(index + 1)
    assert "Pizza" in client.record(record, "text")["text"]
    phone.check("explorer")


def test_the_explorer_completes_explains_and_browses_the_schema(phone):
    turn_to(phone, "/explorer")
    page = phone.page
    query, offers = page.get_by_label("Query"), page.get_by_role("group", name="Completions")
    for typed, expected in {
        '{ records(filter: {ids: ["a"], status: F': ["FINISHED"],
        "query($n: Int) { latest: records(first: $n) { items { id } t": ["total"],
        "mutation { undo(record: 1) { ... on Refusal { m": ["message"],
        "{ record(id: 1) { whatIf(edits: [{kind: VOID}, {e": ["entry:"],
        "{ me { # r": [],
        "{ me { ro": ["role"],
    }.items():
        query.fill(typed)
        expect(offers.get_by_role("button")).to_have_text(expected)
    phone.tap("role", offers)
    query.press_sequentially(" } }")
    query.press("Control+Enter")
    expect(card(phone, "Answer")).to_contain_text('"role": "OWNER"')

    page.get_by_label("Variables").fill("{id: 1}")
    phone.tap("Run")
    phone.sees("The variables are not JSON")
    page.get_by_label("Find a type or field").fill("overturnedby")
    page.get_by_role("button", name="Ruling", exact=True).first.click()
    page.reload()
    phone.sees("An arbiter's decision on a record.")
    expect(query).to_have_value("{ me { role } }")
