"""The example of docs/disputes.md runs as it is printed."""

import re

from tests.api.rulings.asking import EXAMPLES, texts

PAGE = (EXAMPLES.parent / "docs/disputes.md").read_text()


def test_the_manuals_example_gives_the_changes_that_it_shows(client, campaign):
    disputing, trying, ruling = re.findall(r"```graphql\n(.*?)```", PAGE, re.DOTALL)
    shown = re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1].splitlines()
    dispute = client.query(disputing, record=campaign)["dispute"]["id"]
    preview = client.query(trying, record=campaign)["record"]["whatIf"]
    assert texts(preview["changes"])[: len(shown)] == shown
    ruled = client.query(ruling, record=campaign, dispute=dispute, version=preview["version"])
    assert ruled == {"rule": {"revision": 2}}
