"""`serve`, `group`, `link` and `token`."""

from campaign_ledger.infra.access.groups import first_group
from campaign_ledger.infra.access.tokens import tokens_of
from tests.api.access.people import me, sign_in
from tests.client import Client
from tests.commands import at, run, run_json, serving


def secret_in(text):
    return text.partition("#token=")[2].split()[0]


def test_the_printed_link_works_once_and_a_restart_leaves_only_the_new_one(ledger):
    where = "--database-url", ledger.database.url, "--data-dir", ledger.data_dir
    with serving(*where) as server:
        stale = secret_in(server.process.stdout.readline())
    with serving(*where) as server, Client(server.base_url) as browser:
        secret = secret_in(server.process.stdout.readline())
        live = tokens_of(ledger.database, first_group(ledger.database).id)
        assert [token.kind for token in live if token.expires_at] == ["sign-in"]
        assert sign_in(browser, stale).status_code == 401
        assert sign_in(browser, secret).status_code == 200
        browser.cookies.clear()
        assert sign_in(browser, secret).status_code == 401
        assert sign_in(browser, server.token).status_code == 200


def test_the_host_recovers_an_owners_link_a_players_link_and_a_bearer_token(club):
    ann = club.join(name="Ann")
    owners = run("link", *at(club.desk), "--public-url", "https://ledger.example/", "--qr").stdout
    assert owners.startswith("https://ledger.example/#token=") and "█" in owners
    assert me(club.browser(secret_in(owners))) == me(club.owner)
    anns = run("link", *at(club.desk), "--player", "ann").stdout
    assert me(club.browser(secret_in(anns))) == me(ann)
    assert me(club.client(run("token", *at(club.desk)).stdout.strip())) == me(club.owner)


def test_the_host_makes_a_further_group(club):
    where = at(club.desk)[:4]
    made = run_json("group", "add", "Chess club", *where)
    owner = club.browser(secret_in(made["link"])).query("{ me { role group { id name } } }")["me"]
    assert owner == {"role": "OWNER", "group": {"id": made["id"], "name": "Chess club"}}
    assert run_json("group", "list", *where)["groups"][-1] == owner["group"]
    assert "already" in run("group", "add", "chess  CLUB", *where).stderr


def test_a_link_sent_as_a_bearer_token_is_told_where_to_get_one(club):
    program = club.client(secret_in(run("link", *at(club.desk)).stdout))
    [error] = program.ask("{ me { role } }")["errors"]
    assert "`campaign-ledger token` makes one" in error["message"]
