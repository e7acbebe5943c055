import json

from playwright.sync_api import expect

from campaign_ledger.domain.games.moonsaga import prizes
from tests.api.access.people import do
from tests.api.rulings import asking
from tests.api.rulings.asking import FLIP, RESCORE
from tests.client import Client, accepted
from tests.web.browsing import HOSTILE
from tests.web.examples import example
from tests.web.ruling import card, turn_to

MISADDED = example("moonsaga-dispute")


def test_the_audit_verifies_prints_and_checks_a_kept_checkpoint(client, phone, tmp_path):
    record = client.store(MISADDED)
    accepted(client.act(record, "table note Oops"))
    accepted(asking.undo(client, record))
    raised = asking.dispute(client, record, f"Misadded by {HOSTILE}", entry=4)
    accepted(asking.on_dispute(client, "comment", record, dispute=raised["id"], text="So it was."))
    accepted(asking.rule(client, record, RESCORE, FLIP, dispute=raised["id"]))
    turn_to(phone, f"/records/{record}/audit")
    phone.sees("Verified.")
    expect(card(phone, "Undos")).to_contain_text("Oops")
    phone.check("audit")

    with phone.page.expect_download() as saving:
        phone.tap("Save a checkpoint")
    saving.value.save_as(kept := tmp_path / "kept.json")
    phone.page.get_by_label("Checkpoint file").set_input_files(kept)
    phone.sees("The history that you kept is still there")
    kept.write_text(json.dumps(json.loads(kept.read_text()) | {"hash": "ab" * 32}))
    phone.page.get_by_label("Checkpoint file").set_input_files(kept)
    phone.sees("Verification failed.")
    kept.write_text("A shopping list")
    phone.page.get_by_label("Checkpoint file").set_input_files(kept)
    phone.sees("is no checkpoint or receipt")

    phone.page.emulate_media(media="print")
    phone.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(phone.page.get_by_role("cell", name="Cy token C")).to_be_visible()
    expect(phone.page.get_by_role("button")).to_have_count(0)
    phone.sees("Verified.")

    phone.page.emulate_media(media="screen")
    turn_to(phone, "/verify")
    phone.sees("Every chain of this group is whole.")
    phone.check("verify")


def test_the_audit_lists_waivers_house_rules_and_what_newer_rules_would_change(
    client, phone, monkeypatch
):
    text = MISADDED.replace("players:", "options: flip-no-ability\nplayers:")
    record = client.store(text.replace("Cy token C", "Cy skip"))
    monkeypatch.setattr(prizes, "MAJOR_LEAD", 14)
    turn_to(phone, f"/records/{record}/audit")
    expect(card(phone, "Waived rules")).to_contain_text("Cy skip")
    expect(card(phone, "House rules")).to_contain_text("flip-no-ability")
    expect(card(phone, "Judged otherwise today")).to_contain_text("major victory")


def test_a_dealt_game_can_be_disputed_but_not_edited_and_its_deal_is_checked_at_the_end(
    address, client, phone
):
    do(client, "claimPlayer", name="Ann")
    ben = do(client, "addPlayer", name="Ben")["id"]
    with Client(address) as browser:
        browser.post("/session", json={"token": do(client, "invite", player=ben)["secret"]})
    record = do(client, "dealRecord", text="game: tigris\nplayers: Ann, Ben")["record"]["id"]
    accepted(client.act(record, "Ann pass"))
    turn_to(phone, f"/records/{record}/challenge?entry=1")
    phone.sees("A dealt game cannot be edited")
    phone.page.get_by_label("What is wrong?").fill("I tapped it by mistake.")
    accepted(client.act(record, "table note Meanwhile"))
    phone.tap("Raise the dispute")
    expect(card(phone, "Evidence")).to_contain_text("Ann pass")
    expect(phone.page.get_by_role("link", name="Try edits")).to_have_count(0)
    phone.tap("Audit")
    expect(card(phone, "The deal")).to_contain_text("It is revealed and checked when the game ends")
    accepted(client.act(record, "table abandon"))
    expect(card(phone, "The deal")).to_contain_text("The revealed deal matches")
