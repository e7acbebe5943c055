"""Reading and working the screens of disputes and rulings."""

from playwright.sync_api import expect


def card(visitor, title):
    page = visitor.page
    return page.locator("section.card").filter(has=page.get_by_role("heading", name=title))


def turn_to(visitor, path):
    """As a link does, which is quicker than loading the page afresh."""
    visitor.follow(f"{visitor.address}/#{path}")


def dialog(visitor):
    return visitor.page.get_by_role("dialog")


def previewed(visitor):
    expect(visitor.page.locator(".trial-result")).to_have_attribute("aria-busy", "false")


def choose_entry(visitor, number):
    visitor.page.locator(f'.sheet [data-key="entry {number}"]').click()


def rule(visitor, reason):
    previewed(visitor)
    visitor.page.get_by_label("Reason").fill(reason)
    visitor.tap("Rule")
    expect(visitor.page.locator(".workbench")).to_have_count(0)
    visitor.settle()


def winners(client, record):
    state = client.record(record, "state { winners { name } }")["state"]
    return [player["name"] for player in state["winners"]]
