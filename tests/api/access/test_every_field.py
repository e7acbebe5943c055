"""Every root field of the schema, tried by everyone."""

import json

import pytest

from campaign_ledger.api.graphql.declare import Needs
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.discovery import modules_of
from tests.api.access.people import RESULT, Club, code, do, revoke
from tests.api.access.sockets import connected, opened
from tests.api.access.walking import ROOTS, downloads, every_query, shallow
from tests.shared_data import ROOT

FIELDS = [(operation, name) for operation, root in ROOTS.items() for name in root.fields]
# Written out, so that loosening a rule takes two changes.
SHARED = {"me", "record", "campaign", "rulesets", "recordEvents"}
VIEWERS_MUTATIONS = {"createToken", "linkDevice", "revokeToken"}
AT_LEAST = {
    Role.ARBITER: {"rule"},
    Role.OWNER: {
        *("invite", "setRole", "tieMember", "removeMember", "renameGroup"),
        *("mergePlayers", "unmergePlayer", "erasePlayerName"),
    },
}
PRIVATE = "game: result\nname: Unshared\ntitle: Unshared\nplayers: Unshared\n"


def rule_of(operation, name):
    declared = ROOTS[operation].fields[name].extensions["strawberry-definition"]
    rules = [each for each in declared.extensions if isinstance(each, Needs)]
    assert len(rules) == 1, f"`{name}` has no access rule: declare it with `@operation(Role.…)`"
    return rules[0]


@pytest.fixture(scope="module")
def world(address, ledger):
    with Club(address, ledger) as club, Club(address, ledger) as other:
        club.record = club.owner.store(RESULT + "title: Ours alone\nAnn score 1")
        club.owner.store(PRIVATE + "Unshared win\ntable finish")
        club.roles = {role: club.join(role.name) for role in Role}
        club.shared, club.stranger = club.share(club.record), other.owner
        revoked = do(club.owner, "createToken")
        assert revoke(club.owner, revoked["token"]["id"])
        club.unknown = [club.client(revoked["secret"]), club.client()]
        yield club


def ask(client, operation, name, record):
    query = shallow(operation, name, record)
    if operation != "subscription":
        return client.ask(query)
    with connected(client) as socket:
        socket.start(query.replace("(", "(after: 0, ", 1))
        message = socket.receive()
        return {"errors": message["payload"]} if message["type"] == "error" else message["payload"]


@pytest.mark.parametrize(("operation", "name"), FIELDS)
def test_a_field_answers_those_whom_its_rule_admits_and_no_others(world, operation, name):
    rule = rule_of(operation, name)
    assert rule.shared == (name in SHARED)
    assert all(rule.role >= role for role, names in AT_LEAST.items() if name in names)
    assert operation != "mutation" or rule.role > Role.VIEWER or name in VIEWERS_MUTATIONS
    admitted = {client: role >= rule.role for role, client in world.roles.items()}
    for client, may in {**admitted, world.shared: rule.shared}.items():
        answer = ask(client, operation, name, world.record)
        if may:
            assert "errors" not in answer or code(answer) == "BAD_REQUEST", answer
        else:
            assert code(answer) == "FORBIDDEN"
            assert not (answer.get("data") or {}).get(name)


@pytest.mark.parametrize(("operation", "name"), FIELDS)
def test_a_field_gives_another_groups_owner_nothing_of_ours(world, operation, name):
    def ours():
        return world.owner.query("{ checkpoint { position } members { id role } tokens { id } }")

    before = ours()
    answer = json.dumps(ask(world.stranger, operation, name, world.record))
    never_was = "00000000-0000-4000-8000-000000000000"
    if operation != "mutation" and name != "checkpoint":  # A checkpoint is signed with its time.
        unknown = json.dumps(ask(world.stranger, operation, name, never_was))
        assert answer.replace(world.record, never_was) == unknown
    assert not any(word in answer for word in ("Ours alone", "Ann", "Unshared", "INTERNAL"))
    assert ours() == before


@pytest.mark.parametrize(("operation", "name"), FIELDS)
def test_a_field_is_closed_to_a_revoked_token_and_to_none(world, operation, name):
    query = shallow(operation, name, world.record)
    for client in world.unknown:
        if operation != "subscription":
            answer = client.post("/graphql", json={"query": query})
            assert answer.status_code in (401, 429)
            assert "data" not in answer.json()
            continue
        with opened(client) as socket:
            socket.send("connection_init", payload={"token": client.token})
            socket.start(query)
            assert socket.close_code() in (4401, 4403)


@pytest.mark.parametrize("example", ["moonsaga", "nomad-solo"])
def test_a_share_link_reads_all_of_its_record_and_nothing_of_another(world, example):
    record = world.owner.store((ROOT / f"examples/{example}.record").read_text(encoding="utf-8"))
    do(world.owner, "dispute", record=record, entry=1, claim="Was it so?")
    do(world.owner, "rule", record=record, reason="It was.")
    shared = world.share(record)
    for query in every_query(record, SHARED - {"recordEvents"}):
        answer = shared.ask(query)
        assert "Unshared" not in json.dumps(answer), query
        assert "errors" not in answer or code(answer) == "BAD_REQUEST", query
    assert shared.record(world.record, "id") is None
    with connected(shared) as socket:
        socket.follow(world.record, 0)
        assert socket.receive()["type"] == "error"


def test_downloads_are_for_members_alone(world):
    paths = downloads(world.record)
    assert paths
    for path in paths:
        assert world.roles[Role.VIEWER].get(path).status_code == 200, path
        assert "Ours alone" not in world.stranger.get(path).text
        assert "Unshared" not in world.shared.get(path).text
        assert all(client.get(path).status_code in (401, 429) for client in world.unknown)


def test_no_other_route_writes_for_a_viewer_or_a_share_link(world):
    for module in modules_of("campaign_ledger.api.http.routes").values():
        for route in module.router.routes:
            methods = (getattr(route, "methods", None) or set()) - {"GET", "HEAD"}
            for method in () if route.path in ("/graphql", "/session") else methods:
                for client in (world.roles[Role.VIEWER], world.shared):
                    assert client.request(method, route.path, content=RESULT).status_code == 403
    assert world.owner.get("/graphql?query=mutation{linkDevice{__typename}}").status_code in (
        404,
        405,
    )
