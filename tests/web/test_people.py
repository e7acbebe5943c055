from playwright.sync_api import expect

from tests.api.rulings import asking
from tests.client import Client, accepted
from tests.web.browsing import HOSTILE
from tests.web.examples import example
from tests.web.ruling import card, dialog, turn_to


def revealed(visitor, label="Link"):
    secret = dialog(visitor).get_by_label(label, exact=True).input_value()
    visitor.tap("Close")
    return secret


def test_an_invited_browser_joins_is_promoted_and_is_removed(client, phone, visit):
    client.store(example("moonsaga-dispute"))
    turn_to(phone, "/members")
    phone.tap("Invite")
    phone.page.get_by_label("Who").select_option(label=HOSTILE)
    phone.page.get_by_label("Role").select_option(label="Viewer")
    phone.tap("Make the invitation")
    code = phone.page.get_by_role("img", name="The link as a QR code")
    expect(code).not_to_have_js_property("naturalWidth", 0)
    phone.check("invitation")
    link = revealed(phone)
    expect(card(phone, "Open invitations")).to_contain_text(f"{HOSTILE}, as viewer")

    friend = visit()
    friend.follow(link)
    turn_to(friend, "/members")
    me = friend.page.get_by_role("listitem").filter(has_text="You")
    expect(me).to_contain_text(f"{HOSTILE}Viewer")
    expect(friend.page.locator("main").get_by_role("button")).to_have_count(0)

    phone.page.reload()
    phone.tap(f"Edit {HOSTILE}")
    phone.page.get_by_label("Role").select_option(label="Arbiter")
    phone.tap("Save")
    expect(dialog(phone)).to_have_count(0)
    phone.check("members")
    friend.page.reload()
    expect(me).to_contain_text("Arbiter")

    phone.tap(f"Edit {HOSTILE}")
    phone.tap("Remove from the group")
    phone.tap("Remove")
    expect(phone.page.get_by_text(HOSTILE)).to_have_count(0)
    friend.page.reload()
    friend.sees("You need a link")


def test_a_share_link_opens_one_record_until_it_is_revoked(client, phone, visit):
    record = client.store(example("moonsaga-dispute"))
    turn_to(phone, f"/records/{record}/share")
    phone.tap("Make a share link")
    link = revealed(phone)
    phone.check("share")

    reader = visit()
    reader.follow(link)
    reader.sees("Spring campaign")
    reader.tap("Audit")
    reader.sees("Played by the book")
    expect(reader.page.get_by_role("button", name="Save a checkpoint")).to_have_count(0)
    reader.tap("Disputes")
    reader.sees("Nobody has disputed this record")
    expect(reader.page.locator("main .button")).to_have_count(0)
    accepted(asking.dispute(client, record, "Misadded", entry=4, edits=[asking.RESCORE]))
    reader.page.get_by_role("link", name="Misadded").click()
    expect(card(reader, "Proposed correction")).to_contain_text("major victory")
    expect(reader.page.locator("main .button")).to_have_text("See it in the replay")

    reader.tolerate("401")
    phone.tap("Revoke")
    phone.tap("Revoke", dialog(phone))
    phone.sees("It is not shared.")
    reader.page.reload()
    reader.sees("You need a link")


def test_a_new_token_works_until_it_is_revoked(address, phone):
    turn_to(phone, "/tokens")
    phone.tap("New token")
    phone.page.get_by_label("What is it for?").fill(HOSTILE)
    phone.tap("Make the token")
    with Client(address, revealed(phone, "Token")) as program:
        assert program.query("{ me { role } }") == {"me": {"role": "OWNER"}}
        phone.check("tokens")
        phone.tap("Revoke", phone.page.get_by_role("listitem").filter(has_text=HOSTILE))
        phone.tap("Revoke", dialog(phone))
        phone.sees("Revoked.")
        assert program.ask("{ me { role } }")["errors"][0]["extensions"] == {
            "code": "UNAUTHENTICATED"
        }


def test_players_are_added_merged_parted_renamed_and_erased(client, phone):
    record = client.store(example("moonsaga-dispute"))

    def seated():
        return [player["name"] for player in client.record(record, "players { name }")["players"]]

    def begin(verb, name):
        phone.tap(verb, phone.page.get_by_role("group", name=name, exact=True))

    turn_to(phone, "/players")
    phone.tap("Add a player")
    phone.page.get_by_label("Name").fill("Annie")
    phone.tap("Add")
    begin("Merge", "Ann")
    phone.page.get_by_label("Is the same person as").select_option(label="Cy")
    phone.tap("Merge", dialog(phone))
    expect(dialog(phone).get_by_role("alert")).to_contain_text("Cy")
    phone.page.get_by_label("Is the same person as").select_option(label="Annie")
    phone.tap("Merge", dialog(phone))
    phone.sees("Ann counts as Annie")
    assert seated() == ["Annie", HOSTILE, "Cy"]
    phone.check("players")
    phone.tap("Undo the merge")

    begin("Rename", "Ann")
    dialog(phone).get_by_role("textbox").fill("Anna")
    phone.tap("Rename", dialog(phone))
    begin("Erase", "Cy")
    expect(dialog(phone)).to_contain_text("Free text is permanent")
    phone.page.get_by_label("I understand").check()
    phone.tap("Erase for good")
    phone.sees("The name is erased.")
    assert seated()[:2] == ["Anna", HOSTILE]
    assert "Cy" not in seated()
