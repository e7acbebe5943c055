"""`python -m tests.web.screenshots` photographs `serve --demo` for the README."""

from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.commands import serving
from tests.web.browsing import LAPTOP, PATIENCE_MS, Visitor
from tests.web.tools import chromium

IMAGES = Path(__file__).parents[2] / "docs" / "images"
TALL_PHONE = {"width": 412, "height": 915}
FIND = "query($title: String) { records(filter: {text: $title}) { items { id } } }"
# The file, the record's title, the address, the window and the theme.
SHOTS = [
    ("replay.png", "Two rivers, three dynasties", "/records/{}/replay?at=161", LAPTOP, "light"),
    ("table.png", "A rematch between the rivers", "/records/{}", TALL_PHONE, "dark"),
    ("statistics.png", None, "/statistics", LAPTOP, "light"),
]


def main():
    expect.set_options(timeout=PATIENCE_MS)
    with serving("--demo") as client, sync_playwright() as playwright:
        address = str(client.base_url).rstrip("/")
        visitor = Visitor(playwright.chromium.launch(executable_path=chromium()), address)
        visitor.follow(f"{address}/#token={client.token}")
        for name, title, path, size, theme in SHOTS:
            record = client.query(FIND, title=title)["records"]["items"][0]["id"]
            visitor.page.set_viewport_size(size)
            visitor.page.emulate_media(color_scheme=theme)
            visitor.go(path.format(record))
            visitor.page.screenshot(path=IMAGES / name)
            print(IMAGES / name)
        if problems := visitor.leave():
            raise SystemExit("\n".join(problems))


if __name__ == "__main__":
    main()
