"""What `serve --demo` loads: the project's example records, whose players are made up."""

from importlib import resources

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.recording import open_record


def load_demo(desk: Desk) -> None:
    for example in sorted(resources.files("campaign_ledger.examples").iterdir(), key=str):
        if example.name.endswith(".record"):
            open_record(desk, example.read_text(encoding="utf-8"), key=f"demo {example.name}")
