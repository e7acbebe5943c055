"""Real Chromium on the real server. A console error or a foreign request fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browsing import PATIENCE_MS, PHONE, Visitor
from tests.web.tools import chromium

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    """Per module, because Playwright's event loop would be in the way of other tests' asyncio."""
    program = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, address):
    """Call it for another person's browser, signed in with a token or not at all."""
    visitors = []

    def arrive(token=None, size=PHONE, at=address):
        visitors.append(visitor := Visitor(browser, at, size))
        if token:
            visitor.follow(f"{at}/#token={token}")
        return visitor

    yield arrive
    problems = [problem for visitor in visitors for problem in visitor.leave()]
    assert not problems, "\n".join(problems)


@pytest.fixture
def phone(visit, client):
    """The owner of `client`'s group, on the home screen of a small phone."""
    return visit(client.token)
