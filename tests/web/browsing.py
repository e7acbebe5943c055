"""A person at a browser, watched for console errors and for requests to other hosts."""

import os
import re
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.web.tools import PACKAGES, npm_packages

HOSTILE = "<img src=x onerror=alert(1)>"
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 800}
THEMES = ("light", "dark")
PATIENCE_MS = 30_000

_AXE = """async (options) => (await axe.run({...options, resultTypes: ["violations"]})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map((n) => `${id} at ${n.target}: ${n.failureSummary}`))"""


@cache
def _axe_source():
    npm_packages()
    return (PACKAGES / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


class Visitor:
    """One browser profile with one tab, which is Playwright's `page`."""

    def __init__(self, browser, address, size=PHONE):
        self.address = address
        self.context = browser.new_context(viewport=size, locale="en-GB", reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.requests = []
        self.problems = []
        self.tolerated = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: self.requests.append(f"http{socket.url[2:]}"))
        self.page.on("pageerror", lambda error: self.problems.append(error.stack or error.message))
        self.page.on("console", self._heard)

    def _heard(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def tolerate(self, pattern):
        """Expect such console errors: Chromium logs each failed request, such as a 422."""
        self.tolerated.append(pattern)

    def follow(self, link):
        self.page.goto(link)
        self.settle()

    def go(self, path):
        """Load the page afresh at a route, such as `/records`."""
        self.page.goto("about:blank")
        self.follow(f"{self.address}/#{path}")

    def settle(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        expect(self.page.locator(".loading")).to_have_count(0)

    def tap(self, name, within=None):
        """Click the one button, link or fold that has this name."""
        scope = within or self.page
        button, link = (
            scope.get_by_role(role, name=name, exact=True) for role in ("button", "link")
        )
        button.or_(link).or_(scope.locator("summary").get_by_text(name, exact=True)).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def check(self, name):
        """axe-core in both themes, and no sideways scroll. With SCREENSHOTS=FOLDER, pictures."""
        self.settle()
        if folder := os.environ.get("SCREENSHOTS"):
            self._photograph(Path(folder), name)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe_source())
        # A theme changes only colours.
        colours = {"runOnly": ["color-contrast", "link-in-text-block"]}
        for theme, options in (("dark", colours), ("light", {})):
            self.page.emulate_media(color_scheme=theme)
            violations = self.page.evaluate(_AXE, {"preload": False, **options})
            assert not violations, f"{name}, {theme}:\n" + "\n".join(violations)
        widths = "[document.documentElement.scrollWidth, document.documentElement.clientWidth]"
        content, window = self.page.evaluate(widths)
        assert content <= window, f"{name} scrolls sideways"
        expect(self.page.locator("img[src=x]")).to_have_count(0)

    def _photograph(self, folder, name):
        before = self.page.viewport_size
        for device, size in (("phone", PHONE), ("laptop", LAPTOP)):
            self.page.set_viewport_size(size)
            for theme in THEMES:
                self.page.emulate_media(color_scheme=theme)
                self.page.screenshot(path=folder / f"{name}-{device}-{theme}.png", full_page=True)
        self.page.set_viewport_size(before)

    def leave(self):
        """Close the browser, and return all that went wrong in it."""
        self.context.close()
        own = (f"{self.address}/", f"blob:{self.address}/", "data:")
        return [f"a request to {url}" for url in self.requests if not url.startswith(own)] + [
            problem
            for problem in self.problems
            if not any(re.search(pattern, problem) for pattern in self.tolerated)
        ]
