from importlib import resources

from tests.web.browsing import HOSTILE


def example(name, lines=None):
    """An example record, or its first lines, with Ben given a name that looks like markup."""
    text = (resources.files("campaign_ledger.examples") / f"{name}.record").read_text("utf-8")
    kept = [line.partition(" #")[0] for line in text.splitlines() if not line.startswith("#")]
    return "\n".join(kept[:lines]).replace("Ben", f'"{HOSTILE}"')
