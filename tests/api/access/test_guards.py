"""Limits, origins, hosts and masking."""

import threading
from contextlib import contextmanager

import pytest
from graphql import get_introspection_query

from campaign_ledger.api.graphql import execution
from campaign_ledger.api.http import addresses
from campaign_ledger.api.http.addresses import Addresses, network_address
from campaign_ledger.api.http.serving import address_of, listen, server_for
from campaign_ledger.api.http.site import Site
from campaign_ledger.api.services.desk import Desk
from tests.api.access.people import RESULT, Club, code, do, me, sign_in

ME = {"query": "{ me { role } }"}


@contextmanager
def club_at(site):
    """Of a server of its own, on loopback whatever the site believes."""
    with listen("127.0.0.1", 0) as listener:
        server = server_for(site)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with Club(address_of(listener), site.ledger) as club:
                yield club
        finally:
            server.should_exit = True
            thread.join()


def fragments(count, body):
    """Each spreads the one before it."""
    chain = (f"fragment F{n} on Query {{ {body % {'n': n - 1}} }}" for n in range(1, count + 1))
    return f"{{ ...F{count} }} fragment F0 on Query {{ me {{ role }} }} {' '.join(chain)}"


TOO_MUCH = {
    "depth": "{ __schema { types { " + "ofType { " * 18 + "name" + " }" * 21,
    "repeats": "{ " + "me { role } " * 1400 + "}",
    "aliases": "{ " + " ".join(f"a{n}: __typename" for n in range(201)) + " }",
    "fields": fragments(40, "...F%(n)s ...F%(n)s"),
    "nested too deeply": fragments(500, "...F%(n)s"),
    "cost": "{ " + " ".join(f"a{n}: verification {{ ok }}" for n in range(4)) + " }",
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_a_query_past_a_limit_is_refused_before_it_runs(club, limit):
    answer = club.owner.ask(TOO_MUCH[limit])
    assert (answer["data"], code(answer)) == (None, "LIMIT")
    assert limit in answer["errors"][0]["message"]


@pytest.mark.parametrize(
    "query",
    [
        "{ " + "a " * 20_000 + "}",
        "{ a " * 2000 + "}" * 2000,
        "{ ...A } fragment A on Query { ...A }",
        "{ ...Missing }",
    ],
    ids=["long", "deep", "circular", "missing"],
)
def test_a_query_that_makes_no_sense_is_told_so(club, query):
    answer = club.owner.ask(query)
    assert answer["errors"] and code(answer) != "INTERNAL"


def test_a_variable_that_cannot_be_read_is_the_callers_mistake(club):
    answer = club.owner.ask("query($d: Date) { records(filter: {since: $d}) { total } }", d="soon")
    assert "soon" in answer["errors"][0]["message"]


def test_full_introspection_is_within_the_limits(club):
    query = get_introspection_query(
        specified_by_url=True, directive_is_repeatable=True, input_value_deprecation=True
    )
    assert club.owner.query(query)["__schema"]["subscriptionType"]["name"] == "Subscription"


@pytest.mark.parametrize("fields", ["entries { number }", "text", "compactReplay"])
def test_an_answer_is_cut_off_when_it_grows_past_the_limit(club, monkeypatch, fields):
    record = club.owner.store(RESULT + f'table note "{"x" * 64}"\n' * 100)
    monkeypatch.setattr(execution, "VALUES", 99)
    answer = club.owner.ask(f'{{ record(id: "{record}") {{ {fields} }} }}')
    assert (answer["data"], code(answer)) == (None, "LIMIT")


@pytest.mark.parametrize("announced", [True, False])
def test_a_body_past_the_limit_is_refused(club, announced):
    pieces = [b" " * 100_000] * 41
    answer = club.owner.post("/graphql", content=b"".join(pieces) if announced else iter(pieces))
    assert (answer.status_code, code(answer.json())) == (413, "LIMIT")


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://127.0.0.1:1", None])
def test_a_cookie_counts_only_from_our_own_page(club, origin):
    phone = club.browser(club.owner.token)
    assert phone.post("/graphql", json=ME).status_code == 200
    del phone.headers["Origin"]
    phone.headers.update({"Origin": origin} if origin else {})
    assert phone.post("/graphql", json=ME).status_code == 403


def test_another_sites_page_cannot_sign_a_browser_in_or_out(club):
    phone = club.browser(club.owner.token)
    phone.headers["Origin"] = "https://evil.example"
    assert sign_in(phone, club.owner.token).status_code == 403
    assert phone.delete("/session").status_code == 403


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost:8000", "192.168.1.20:8000", "[::1]:8000")),
        *((host, 400) for host in ("evil.example", "localhost.evil.example", "[")),
    ],
)
def test_a_foreign_host_name_is_refused(club, host, status):
    assert club.owner.post("/graphql", json=ME, headers={"Host": host}).status_code == status
    assert club.owner.get("/healthz", headers={"Host": host}).status_code == 200


def test_behind_a_proxy_links_and_cookies_use_the_public_url(ledger):
    public = "https://ledger.example"
    with club_at(Site(ledger, addresses=Addresses(public_url=public))) as club:
        invitation = do(club.owner, "invite")
        assert invitation["link"].startswith(f"{public}/#token=")
        phone = club.browser()
        phone.headers.update({"Host": "ledger.example", "Origin": public})
        assert "Secure" in sign_in(phone, invitation["secret"]).headers["Set-Cookie"]


def test_on_every_interface_a_link_made_at_the_server_has_an_address_for_phones(
    ledger, monkeypatch
):
    assert "127.0.0.1" in addresses._own_addresses() or addresses.sys.platform != "linux"
    assert network_address(["127.0.0.1", "169.254.3.3"]) is None
    found = ["127.0.0.1", "172.17.0.1", "192.168.1.20"]
    monkeypatch.setattr(addresses, "_own_addresses", lambda: found)
    with club_at(Site(ledger, addresses=Addresses("0.0.0.0"))) as club:
        link = do(club.owner, "invite")["link"]
    assert link.startswith(club.address.replace("127.0.0.1", "192.168.1.20") + "/#token=")


def test_a_member_past_the_rate_is_told_to_wait_and_others_are_not(ledger):
    with club_at(Site(ledger, rate=1)) as club:
        other = club.join()
        answers = [club.owner.post("/graphql", json=ME) for _ in range(30)]
        assert answers[0].status_code == 200
        assert "1" in {a.headers["Retry-After"] for a in answers if a.status_code == 429}
        assert me(other)["role"] == "PLAYER"


def test_guessing_is_throttled_and_locks_no_member_out(ledger):
    with club_at(Site(ledger, "pässword with spaces")) as club:
        owner = {"Authorization": "Bearer pässword with spaces".encode()}
        afar = {"X-Forwarded-For": "192.0.2.7"}
        guesser = club.client("a-guess")

        def status(client, **headers):
            return client.post("/graphql", json=ME, headers=headers).status_code

        assert status(guesser, **afar, **owner) == 200
        for where in (afar, {}):
            assert {status(guesser, **where) for _ in range(130)} == {401, 429}
            assert status(club.owner, **where) == 200
            right = set()
            for _ in range(5):  # A further attempt comes free each second.
                status(guesser, **where)
                right.add(status(guesser, **where, **owner))
            assert (429 in right) == (where is afar)


def test_an_internal_error_is_masked_and_logged_under_its_id_without_tokens(
    club, monkeypatch, caplog
):
    def fail(*_):
        raise ValueError(f"a private detail about {club.owner.token}")

    monkeypatch.setattr(Desk, "roster", fail)
    in_a_field = club.owner.ask("{ players { id } }")
    monkeypatch.setattr(Desk, "refresh", fail)
    in_a_route = club.owner.post("/graphql", json=ME)
    assert in_a_route.status_code == 500
    for answer in (in_a_field, in_a_route.json()):
        assert code(answer) == "INTERNAL" and "private" not in str(answer)
        assert answer["errors"][0]["extensions"]["id"] in caplog.text
    assert "a private detail" in caplog.text and club.owner.token not in caplog.text
