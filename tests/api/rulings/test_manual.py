"""The examples of the README and docs/disputes.md run as they are printed."""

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


def test_the_readmes_example_gives_the_changes_that_it_shows(client, campaign):
    readme = (EXAMPLES.parent / "README.md").read_text()
    trying, ruling = re.findall(r"```graphql\n(.*?)```", readme, re.DOTALL)
    shown = re.search(r"```text\n(.*?)```", readme, re.DOTALL)[1].splitlines()
    preview = client.query(trying, record=campaign)["record"]["whatIf"]
    assert texts(preview["changes"])[: len(shown)] == shown
    assert client.query(ruling, record=campaign) == {"rule": {"revision": 2}}
