"""A group whose members join as real ones do."""

import json
from contextlib import ExitStack

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.infra.access.groups import create_group
from campaign_ledger.infra.access.tokens import first_owner, issue_token
from tests.client import REFUSAL, Client, accepted

NEW_TOKEN = "... on NewToken { secret link qrCode token { id } }"
RESULT = "game: result\nname: Chess\nplayers: Ann, Ben\n"
_ANSWERS = {
    "... on Player { id name }": "addPlayer renamePlayer erasePlayerName",
    "... on Member { id name role }": "claimPlayer tieMember setRole removeMember",
    "... on Receipt { record { id } }": "dealRecord",
    NEW_TOKEN: "invite createToken linkDevice shareRecord",
}


def call(client, name, /, **arguments):
    """A mutation's answer. Strings are quoted, except a role."""
    written = ", ".join(
        f"{key}: {value if key == 'role' else json.dumps(value)}"
        for key, value in arguments.items()
    )
    fields = next((fields for fields, names in _ANSWERS.items() if name in names.split()), "")
    given = f"({written})" if written else ""
    return client.query(f"mutation {{ {name}{given} {{ __typename {fields} {REFUSAL} }} }}")[name]


def do(client, name, /, **arguments):
    return accepted(call(client, name, **arguments))


def revoke(client, token):
    return client.query("mutation($id: ID!) { revokeToken(id: $id) }", id=token)["revokeToken"]


def me(client):
    return client.query("{ me { member { id name role } } }")["me"]["member"]


def code(answer):
    """Of an answer's first error."""
    return answer["errors"][0].get("extensions", {}).get("code") if "errors" in answer else None


def sign_in(browser, secret):
    return browser.post("/session", json={"token": secret})


class Club(ExitStack):
    def __init__(self, address, ledger, name="A club"):
        super().__init__()
        self.address = address
        owner = first_owner(ledger.database, create_group(ledger.database, name).id)
        self.desk = Desk(ledger, owner)
        self.owner = self.client(issue_token(ledger.database, owner))

    def client(self, token=None):
        return self.enter_context(Client(self.address, token))

    def browser(self, secret=None):
        """It keeps cookies, and names its page's origin."""
        browser = self.client()
        browser.headers["Origin"] = self.address
        if secret:
            answer = sign_in(browser, secret)
            assert answer.status_code == 200, answer.text
        return browser

    def player(self, name):
        """The id of the player of this name, who is added if need be."""
        known = {p["name"]: p["id"] for p in self.owner.query("{ players { id name } }")["players"]}
        return known.get(name) or do(self.owner, "addPlayer", name=name)["id"]

    def join(self, role="PLAYER", name=None):
        """A new member's program."""
        player = {"player": self.player(name)} if name else {}
        browser = self.browser(do(self.owner, "invite", role=role, **player)["secret"])
        return self.client(do(browser, "createToken")["secret"])

    def share(self, record):
        return self.client(do(self.owner, "shareRecord", record=record)["secret"])
