"""Setting a game up and taking its steps, by clicks."""

import json

from playwright.sync_api import expect


def pick(visitor, names):
    """Seat these players, adding those that the group does not know."""
    page = visitor.page
    for name in names:
        known = page.get_by_role("group", name="Players").get_by_role(
            "button", name=name, exact=True
        )
        if known.count():
            known.click()
        else:
            page.get_by_label("Another player").fill(name)
            visitor.tap("Add")


def start(visitor, title, names, *, dealt=False):
    """Open a game from any screen, and return the record's id."""
    page = visitor.page
    visitor.tap("New game", page.get_by_role("navigation", name="Main"))
    page.get_by_role("link", name=title).filter(has_text="players").click()
    visitor.sees("Who plays?")
    pick(visitor, names)
    if dealt:
        page.get_by_label("Let the ledger deal").check()
    visitor.tap("Start the game")
    entered(visitor, 0)
    return page.url.rpartition("/")[2]


def entered(visitor, count):
    """Wait until the table shows this many entries, and takes taps again."""
    table = visitor.page.locator(".table:not([aria-busy=true])")
    expect(table).to_have_attribute("data-entries", str(count))


def _give(group, value):
    """Tap the value if it is on offer, or else type it."""
    offered = group.locator(f".chip[data-value={json.dumps(value, ensure_ascii=False)}]")
    if offered.count():
        chosen = offered.get_attribute("aria-pressed") == "true"
        if not chosen or group.locator(".token").count():
            offered.click()
    elif group.locator("select").count():
        group.locator("select").select_option(label=value)
    else:
        if (other := group.get_by_role("button", name="Other…")).count():
            other.click()
            return _give(group, value)
        inputs = group.locator("input").all()
        for box, part in zip(inputs, value.split(",") if inputs[1:] else [value], strict=True):
            box.fill(part)
        if (add := group.get_by_role("button", name="Add", exact=True)).count():
            add.click()
    return None


def fill_in(visitor, **arguments):
    """Fill in the open form and send it. A list is a parameter that takes several values."""
    form = visitor.page.get_by_role("dialog")
    expect(form).to_be_visible()
    for name, values in arguments.items():
        group = form.locator(f"[data-parameter={name}]")
        if not group.is_visible():
            visitor.tap("More", form)
        for value in values if isinstance(values, list) else [values]:
            _give(group, str(value))
    visitor.tap("Enter", form)


def attempt(visitor, actor, verb, /, **arguments):
    """Tap through a step, whatever comes of it."""
    row = f"[data-actor={json.dumps(actor, ensure_ascii=False)}] [data-verb={verb}]"
    step = visitor.page.locator(row).last
    expect(step).to_be_attached()
    if not step.is_visible():
        visitor.tap("More steps")
    only = json.dumps(str(*arguments.values())) if len(arguments) == 1 else '""'
    if (quick := visitor.page.locator(f"{row}[data-value={only}]")).count():
        quick.click()
        return
    step.click()
    if arguments or visitor.page.get_by_role("dialog").count():
        fill_in(visitor, **arguments)


def take(visitor, actor, verb, /, **arguments):
    """Tap through a step, and wait until it is entered."""
    before = int(visitor.page.locator(".table").get_attribute("data-entries"))
    attempt(visitor, actor, verb, **arguments)
    entered(visitor, before + 1)
