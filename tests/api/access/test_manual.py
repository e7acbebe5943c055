"""The manual's examples run, and its limits are the real ones."""

import re

from campaign_ledger.api.graphql import cost, execution
from campaign_ledger.api.http import site
from tests.api.access.people import do
from tests.api.access.sockets import connected
from tests.shared_data import ROOT

API, ACCESS = ((ROOT / f"docs/{name}.md").read_text(encoding="utf-8") for name in ("api", "access"))


def test_every_graphql_example_runs(club):
    do(club.owner, "claimPlayer", name="Ann")
    club.join(name="Ben")
    opening, *others = re.findall(r"```graphql\n(.*?)```", API + ACCESS, re.DOTALL)
    record = club.owner.query(opening)["openRecord"]["record"]["id"]
    for example in others:
        if example.startswith("subscription"):
            with connected(club.owner) as socket:
                socket.start(example, id=record, after=1)
                assert socket.events(1)[0]["entry"] == {"number": 1, "line": "Ann win"}
        else:
            [answer] = club.owner.query(example, id=record).values()
            assert answer and "message" not in answer, example


def test_the_stated_limits_are_those_in_force():
    for stated in (
        f"{execution.QUERY_TOKENS:,} tokens, depth {cost.DEPTH}, {cost.ALIASES} aliases",
        f"{cost.FIELDS:,} fields",
        f"{cost.COST:,}. A field",
        f"{execution.VALUES:,} values",
        f"{site.TOKEN_RATE:,} requests",
        f"{site.BROWSER_RATE} requests",
    ):
        assert stated in API


def test_every_ground_of_a_refusal_is_explained():
    sources = [path for part in ("api", "domain", "infra") for path in (ROOT / part).rglob("*.py")]
    code = "\n".join(path.read_text(encoding="utf-8") for path in sources)
    grounds = set(re.findall(r'(?:because|Notice)\(\s*"([A-Z]+)"', code))
    assert {"STALE", "CLOSED"} <= grounds
    assert sorted(ground for ground in grounds if f"`{ground}`" not in API) == []
