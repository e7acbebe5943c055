import shlex

from playwright.sync_api import expect

from tests.api.access.people import do
from tests.api.rulings import asking
from tests.api.rulings.asking import FLIP, RESCORE
from tests.client import accepted
from tests.domain.games.tigris.test_corrections import RECORD as WAR
from tests.web.browsing import HOSTILE, LAPTOP
from tests.web.examples import example
from tests.web.ruling import card, choose_entry, dialog, previewed, rule, turn_to, winners

MISADDED = example("moonsaga-dispute")
SHEET = f'game: result\nname: Azul\nplayers: Ann Lee, "{HOSTILE}"\n\nAnn Lee score 50\n'


def lines(client, record):
    return [entry["line"] for entry in client.record(record, "entries { line }")["entries"]]


def test_a_lead_of_15_not_14_gives_the_campaign_another_winner(client, visit):
    record = client.store(MISADDED)
    assert winners(client, record) == [HOSTILE]
    player = visit(do(client, "invite")["secret"])

    turn_to(player, f"/records/{record}/replay?at=4")
    player.tap("Challenge")
    player.page.get_by_label("What is wrong?").fill(f"I added it up again: 80. {HOSTILE}")
    player.sees("Free text is permanent")
    player.tap("Change")
    player.tap("Points: more")
    player.tap("Try it")
    expect(card(player, "Conflicts")).to_contain_text("does not fit")
    player.check("challenge")
    player.tap("Raise it with these edits")
    expect(card(player, "Evidence")).to_contain_text("Ann score 79")
    expect(card(player, "Proposed correction")).to_contain_text("Replace entry 4 with Ann score 80")
    expect(player.page.get_by_role("button", name="Let it stand")).to_have_count(0)
    player.page.get_by_label("Your comment").fill("Half a thought")

    arbiter = visit(client.token, size=LAPTOP)
    arbiter.page.get_by_role("link", name="I added it up again").click()
    arbiter.page.get_by_label("Your comment").fill("The score pad says 80 too.")
    arbiter.tap("Comment")
    expect(card(player, "Discussion")).to_contain_text("The score pad says 80 too.")
    expect(player.page.get_by_label("Your comment")).to_have_value("Half a thought")
    player.check("dispute")

    arbiter.tap("Try edits and rule")
    expect(arbiter.page.get_by_role("button", name="Rule", exact=True)).to_be_disabled()
    arbiter.tap("Insert the missing Ann flip …")
    form = dialog(arbiter)
    form.locator("[data-parameter=label] input").fill("W5")
    arbiter.tap("A", form)
    arbiter.tap("Try it")
    expect(card(arbiter, "Consequences")).to_contain_text(f"Winner: {HOSTILE} → Ann")
    arbiter.page.reload()
    expect(card(arbiter, "Conflicts")).to_contain_text("every entry fits")
    arbiter.check("what-if")
    assert winners(client, record) == [HOSTILE]
    rule(arbiter, "The pad says 80, so the lead was 15.")

    assert winners(client, record) == ["Ann"]
    assert lines(client, record)[3:7:3] == ["Ann score 80", "Ann flip W5 A"]
    expect(card(player, "Ruling")).to_contain_text(f"Winner: {HOSTILE} → Ann")
    player.tap("Compare")
    expect(player.page.locator(".difference").first).to_contain_text("Ann score 79")
    expect(player.page.locator(".difference").first).to_contain_text("Ann score 80")
    player.check("compare")


def test_a_stale_preview_is_explained_and_its_edits_follow_their_entries(client, phone):
    record = client.store(MISADDED)
    turn_to(phone, f"/records/{record}/what-if?entry=11")
    phone.tap("Change")
    dialog(phone).get_by_role("spinbutton").first.fill("71")
    phone.tap("Try it")
    expect(card(phone, "Edits")).to_contain_text("Replace entry 11 with Cy score 71")
    previewed(phone)
    accepted(asking.rule(client, record, RESCORE, FLIP))

    phone.page.get_by_label("Reason").fill("One more point.")
    phone.tap("Rule")
    phone.sees("a ruling made revision 2")
    phone.sees("Nothing was ruled.")
    expect(card(phone, "Edits")).to_contain_text("Replace entry 12 with Cy score 71")
    assert "Cy score 70" in lines(client, record)
    rule(phone, "One more point.")
    assert lines(client, record)[11] == "Cy score 71"


def test_a_commit_turns_a_war_and_the_later_moves_are_mended_at_once(client, phone):
    record = client.store(WAR.format(committed=2, treasure="Ann treasure F3", waiver=""))
    turn_to(phone, f"/records/{record}/what-if")
    choose_entry(phone, 8)
    phone.tap("Change")
    phone.tap("4", dialog(phone))
    phone.tap("Try it")
    expect(card(phone, "Conflicts").get_by_role("listitem")).to_contain_text(
        ["TE-TREASURE-3", "TE-LEADER-1"]
    )
    phone.check("conflicts")
    phone.tap("Mend all 2 as assumed")
    expect(card(phone, "Conflicts")).to_contain_text("every entry fits")
    rule(phone, "Ben laid down four.")
    assert lines(client, record)[7::2] == [
        "Ben commit 4",
        "Ann treasure F3 waive=TE-TREASURE-3",
        "Ann withdraw green waive=TE-LEADER-1",
    ]


def test_a_ruling_is_found_as_a_precedent_disputed_and_overturned(client, phone):
    record = client.store(MISADDED)
    accepted(asking.rule(client, record, RESCORE, FLIP, reason=f"Misadded, says {HOSTILE}"))
    turn_to(phone, "/precedents")
    phone.page.get_by_label("Words").fill("pizza")
    phone.tap("Search")
    phone.sees("No ruling matches")
    phone.page.get_by_label("Words").fill("misadded")
    phone.tap("Search")
    phone.sees(f"Misadded, says {HOSTILE}")
    phone.check("precedents")

    phone.page.get_by_role("link", name="Spring campaign").click()
    phone.tap("Dispute this ruling")
    phone.page.get_by_label("What is wrong?").fill("That was another evening's pad.")
    phone.tap("Raise the dispute")
    expect(card(phone, "Precedents")).to_contain_text("Misadded")
    phone.tap("Overturn the ruling")
    expect(card(phone, "Consequences")).to_contain_text(f"Winner: Ann → {HOSTILE}")
    rule(phone, "It was 79 after all.")
    assert winners(client, record) == [HOSTILE]
    phone.tap("Disputes")
    phone.sees("Overturned")
    phone.check("disputes")


def test_a_header_is_corrected_and_a_strike_is_made_and_lifted(client, phone):
    record = client.store(SHEET)
    turn_to(phone, f"/records/{record}/disputes")
    phone.tap("Correct the record")
    phone.tap("Correct the header")
    phone.page.get_by_label("Day").fill("2026-05-01")
    phone.check("header")
    phone.tap("Try it")
    expect(card(phone, "Edits").get_by_role("listitem")).to_have_text("Set the date to 2026-05-01")
    phone.tap("Strike the record")
    rule(phone, "A teaching game.")
    assert client.record(record, "date struck") == {"date": "2026-05-01", "struck": True}
    phone.tap("Lift the strike")
    rule(phone, "It counts after all.")
    assert client.record(record, "date struck") == {"date": "2026-05-01", "struck": False}


def test_changing_a_line_keeps_the_rest_of_it_and_can_give_it_to_another(client, phone):
    detail = r'50 tags=30 space=20 note="A \"good\" one"'
    record = client.store(MISADDED.split("Ann score")[0] + f"Ann score {detail}")
    turn_to(phone, f"/records/{record}/what-if?entry=4")
    phone.tap("Change")
    phone.tap("Another step or player")
    phone.tap("Score", dialog(phone).get_by_role("group", name=HOSTILE))
    phone.tap("Try it")
    expect(card(phone, "Edits")).to_contain_text("Replace entry 4")
    phone.tap("Insert after")
    phone.check("choosing-a-step")
    phone.tap("Write it in the notation")
    phone.page.get_by_label("Line", exact=True).fill("Ann scroe 3")
    phone.tap("Try it")
    expect(card(phone, "Conflicts")).to_contain_text("scroe")
    phone.tap("Drop edit 2")
    expect(card(phone, "Conflicts")).to_contain_text("every entry fits")
    rule(phone, "The wrong column.")
    assert lines(client, record)[3:] == [f'"{HOSTILE}" score {detail}']


_THROUGH_THE_FORM = """async ({lines, names, ruleset}) => {
    const module = (path) => import(performance.getEntriesByType("resource")
        .map(({name}) => name).find((name) => name.endsWith("/main.js")).replace("main.js", path));
    const [{readLine}, {lineFor}, {quote}, {rulesetNamed}] = await Promise.all(
        ["rulings/line-values.js", "table/choices.js", "core/words.js", "core/rulesets.js"]
        .map(module));
    const {verbs} = await rulesetNamed(ruleset);
    return lines.map((line) => {
        const {actor, verb, values, pairs, note} = readLine(line, names, verbs);
        const rest = pairs.map(({key, value}) => `${key}=${value}`);
        if (note) rest.push(`note=${quote(note)}`);
        return lineFor({prefix: `${quote(actor)} ${verb.name}`}, verb, values, rest);
    });
}"""


def test_every_line_of_the_examples_comes_back_from_its_form_unchanged(client, phone):
    for name in ("moonsaga", "moonsaga-solo", "tigris", "nomad", "koguya"):
        record = client.store(example(name).replace(f'"{HOSTILE}"', '"Ben van Dijk"'))
        stored = client.record(record, "ruleset text players { name }")
        names = [player["name"] for player in stored["players"]]
        plain = [line for line in lines(client, record) if "waive=" not in line]
        given = {"lines": plain, "names": names, "ruleset": stored["ruleset"]}
        again = phone.page.evaluate(_THROUGH_THE_FORM, given)
        assert list(map(_words, again)) == list(map(_words, plain))


def _words(line):
    """The ledger and a form differ in which names and notes they put in quotes."""
    return shlex.split(line.replace("Ben van Dijk", "Ben").replace("'", ""))


def test_disputes_end_withdrawn_or_standing(client, phone):
    record = client.store(SHEET)
    for verb, status in (("Withdraw", "Withdrawn"), ("Let it stand", "It stands")):
        accepted(asking.dispute(client, record, entry=1))
        turn_to(phone, f"/records/{record}/disputes")
        phone.page.get_by_role("link").filter(has_text="Open").click()
        phone.tap(verb)
        dialog(phone).get_by_label("Reason").fill("It was right.")
        phone.tap(verb, dialog(phone))
        phone.sees(status)
    assert client.record(record, "revision disputes { status }") == {
        "revision": 1,
        "disputes": [{"status": "WITHDRAWN"}, {"status": "RULED"}],
    }
