"""Invitations, sessions, tokens and roles."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.access.people import RESULT, Club, call, code, do, me, revoke, sign_in
from tests.client import accepted, refused

TOKENS = "{ tokens { id kind label current member { name } } }"


def signed_out(client):
    return code(client.ask("{ me { role } }")) == "UNAUTHENTICATED"


def test_an_invitation_becomes_a_session_of_a_member_who_is_named_on_their_entries(club):
    invitation = do(club.owner, "invite", player=club.player("Ann"))
    assert invitation["link"] == f"{club.address}/#token={invitation['secret']}"
    assert invitation["qrCode"].startswith("data:image/svg+xml")
    phone = club.browser()
    cookie = sign_in(phone, invitation["secret"]).headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and "Secure" not in cookie
    assert (me(phone)["name"], me(phone)["role"]) == ("Ann", "PLAYER")
    record = phone.store(RESULT + "Ann win")
    assert [event.by for event in club.desk.log.stream(record)] == [me(phone)["id"]] * 2


def test_an_invitation_admits_one_of_those_who_race_for_it(club):
    secret = do(club.owner, "invite")["secret"]
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda b: sign_in(b, secret), [club.browser() for _ in range(6)])
        assert sorted(answer.status_code for answer in answers) == [200, *[401] * 5]
    assert len(club.owner.query("{ members { id } }")["members"]) == 2


def test_a_whole_table_joins_at_once_by_one_code_and_each_says_who_they_are(club):
    secret = do(club.owner, "invite", reusable=True)["secret"]
    with ThreadPoolExecutor(6) as pool:
        phones = list(pool.map(lambda _: club.browser(secret), range(6)))
    assert sorted(me(phone)["name"] for phone in phones) == [f"Member {n}" for n in range(2, 8)]
    club.player("Ann")
    assert do(phones[0], "claimPlayer", name="ann")["name"] == "Ann"
    assert do(phones[1], "claimPlayer", name="Zoë")["name"] == "Zoë"
    assert refused(call(phones[2], "claimPlayer", name="Ann")) == ["TIED"]
    assert refused(call(phones[0], "claimPlayer", name="Ben")) == ["TIED"]


def test_opening_a_link_again_changes_nothing_and_uses_nothing_up(club):
    first, second = (do(club.owner, "invite")["secret"] for _ in range(2))
    phone = club.browser(first)
    member = me(phone)
    assert [sign_in(phone, secret).json()["opened"] for secret in (first, second)] == [False] * 2
    assert me(phone) == member
    assert me(club.browser(second)) != member


def test_an_expired_or_revoked_invitation_admits_nobody(club, ledger):
    expired, revoked = do(club.owner, "invite", hours=1), do(club.owner, "invite", reusable=True)
    where, token = " WHERE token_id = %s", expired["token"]["id"]
    query = "SELECT expires_at - interval '61 minutes' FROM tokens"
    [earlier] = ledger.database.row(query + where, (token,))
    ledger.database.execute("UPDATE tokens SET expires_at = %s" + where, (earlier, token))
    assert revoke(club.owner, revoked["token"]["id"])
    for secret in (expired["secret"], revoked["secret"], revoked["secret"][:-3], "", "\0"):
        assert sign_in(club.browser(), secret).status_code == 401


@pytest.mark.parametrize(
    "wish", [{"hours": 0}, {"hours": 10**6}, {"reusable": True, "role": "OWNER"}]
)
def test_an_invitation_that_would_be_unsafe_is_refused(club, wish):
    assert refused(call(club.owner, "invite", **wish)) == ["LIMIT"]


def test_a_link_is_no_bearer_token_and_a_share_link_opens_no_session(club):
    for name in ("invite", "linkDevice"):
        assert signed_out(club.client(do(club.owner, name)["secret"]))
    shared = club.share(club.owner.store(RESULT))
    assert sign_in(club.browser(), shared.token).status_code == 401


def test_a_second_device_is_the_same_member(club):
    ann = club.join(name="Ann")
    secret = do(ann, "linkDevice")["secret"]
    assert me(club.browser(secret)) == me(ann)
    assert sign_in(club.browser(), secret).status_code == 401


def test_inviting_a_player_again_signs_their_lost_phone_out(club):
    lost = club.join(name="Ann")
    member = me(lost)
    secret = do(club.owner, "invite", player=club.player("Ann"))["secret"]
    assert not signed_out(lost)
    assert me(club.browser(secret)) == member
    assert signed_out(lost)


def test_one_browser_belongs_to_two_groups_and_signs_out_of_one(club, address, ledger):
    with Club(address, ledger, "Another club") as other:
        phone = club.browser(do(club.owner, "invite")["secret"])
        groups = sign_in(phone, do(other.owner, "invite")["secret"]).json()["groups"]
    assert [group["name"] for group in groups] == ["Another club", "A club"]
    phone.post("/session", json={"group": club.desk.group})
    assert phone.query("{ me { group { name } } }")["me"]["group"] == {"name": "A club"}
    assert phone.delete("/session").json() == {"groups": groups[:1]}
    assert phone.get("/session").json() == {"groups": groups[:1]}
    assert [token["kind"] for token in club.owner.query(TOKENS)["tokens"]] == ["BEARER"]


def test_members_list_and_revoke_their_own_tokens_and_an_owner_anyones(club):
    ann, ben = club.join(name="Ann"), club.join(name="Ben")
    listed = ann.query(TOKENS)["tokens"]
    assert [(t["kind"], t["current"]) for t in listed] == [("SESSION", False), ("BEARER", True)]
    assert len(club.owner.query(TOKENS)["tokens"]) == 5
    assert not revoke(ben, listed[1]["id"]) and not revoke(ben, "nonsense")
    assert not signed_out(ann)
    assert revoke(club.owner, listed[1]["id"])
    assert signed_out(ann)


def test_only_hashes_are_stored(club, ledger):
    secrets = [do(club.owner, name)["secret"] for name in ("invite", "createToken", "linkDevice")]
    stored = str(ledger.database.rows("SELECT t::text FROM tokens t"))
    for secret in secrets:
        assert secret[-43:] not in stored and secret[-43:].encode().hex() not in stored


def test_a_new_role_counts_at_once_and_a_former_owners_invitations_end(club):
    second = club.join("OWNER")
    secret = do(second, "invite")["secret"]
    do(club.owner, "setRole", member=me(second)["id"], role="VIEWER")
    assert code(second.ask('mutation { addPlayer(name: "Cy") { __typename } }')) == "FORBIDDEN"
    assert sign_in(club.browser(), secret).status_code == 401


def test_a_removed_member_is_out_with_all_their_links(club):
    ann = club.join(name="Ann")
    shared = club.client(do(ann, "shareRecord", record=ann.store(RESULT))["secret"])
    removed = do(club.owner, "removeMember", member=me(ann)["id"])
    assert (removed["name"], removed["role"]) == ("Ann", None)
    assert signed_out(ann) and signed_out(shared)
    assert me(club.join(name="Ann"))["id"] != removed["id"]


def test_the_first_owner_cannot_be_demoted_removed_or_replaced(club):
    founder, second = do(club.owner, "claimPlayer", name="Ann")["id"], club.join("OWNER")
    assert refused(call(second, "setRole", member=founder, role="ARBITER")) == ["OWNER"]
    assert refused(call(second, "removeMember", member=founder)) == ["OWNER"]
    assert refused(call(second, "invite", player=club.player("Ann"))) == ["OWNER"]


def test_another_groups_owner_cannot_touch_our_members_players_or_tokens(club, address, ledger):
    ann = club.join(name="Ann")
    member, player = me(ann), club.player("Ann")
    with Club(address, ledger) as other:
        for name, arguments in {
            "removeMember": {"member": member["id"]},
            "setRole": {"member": member["id"], "role": "OWNER"},
            "tieMember": {"member": me(other.owner)["id"], "player": player},
            "invite": {"player": player},
            "erasePlayerName": {"player": player},
        }.items():
            assert refused(call(other.owner, name, **arguments)) == ["UNKNOWN"]
        assert not any(revoke(other.owner, t["id"]) for t in ann.query(TOKENS)["tokens"])
    assert me(ann) == member


def test_an_owner_renames_the_group(club):
    accepted(call(club.owner, "renameGroup", name="  Thursday  night "))
    assert club.owner.query("{ me { group { name } } }")["me"]["group"]["name"] == "Thursday night"
    assert refused(call(club.owner, "renameGroup", name="a\0b")) == ["NAME"]
