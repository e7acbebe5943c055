from playwright.sync_api import expect

from tests.web.browsing import HOSTILE

# Made-up players. Annie wins three of the four plays that can be read.
SHEET = f"""Date,Annie,{HOSTILE},Cy
01/02/2026,10,7,3
02/02/2026,4,9,6
03/03/2026,12,5,8
04/03/2026,6,2,1
45/45/2026,1,2,3
"""


def choose_file(visitor, name, content):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.page.get_by_text("Choose a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})


def answer_questions(visitor):
    visitor.page.get_by_label("Which game is this?").fill("Fewest Crows")
    visitor.page.get_by_label("The day: 31/12/2026").check()
    visitor.tap("Continue")


def test_a_sheet_goes_through_questions_and_a_preview_to_its_charts(phone, client):
    page = phone.page
    phone.tolerate("status of 422")
    client.query('mutation { addPlayer(name: "Ann") { __typename } }')
    page.get_by_role("link", name="Import your history").click()
    choose_file(phone, "scores.csv", SHEET.encode())
    phone.sees("more than one way")
    expect(page.locator("main")).not_to_contain_text("--")
    phone.check("import-questions")
    answer_questions(phone)

    phone.sees("Line 6")
    expect(page.get_by_role("button", name="Import 4 plays")).to_be_disabled()
    page.get_by_label("Annie is").select_option("Ann")
    phone.sees("Your choice")
    page.get_by_label("Leave these rows out").check()
    phone.sees("Nothing is stored yet")
    phone.sees(HOSTILE)
    phone.check("import-preview")
    assert client.query("{ records { total } }")["records"]["total"] == 0
    phone.tap("Import 4 plays")
    phone.tap("See the charts")

    rates = page.get_by_role("table", name="Win rate")
    expect(rates.get_by_role("rowheader")).to_have_text(["Ann", HOSTILE, "Cy"])
    expect(rates.get_by_role("button")).to_have_text(["75% 3/4", "25% 1/4", "0% 0/4"])
    expect(rates.get_by_role("row").first).to_contain_text("Between 30% and 95%. Chance is 33%.")
    expect(page.locator(".line-chart > svg .series")).to_have_count(3)
    expect(page.locator(".st-column title")).to_have_text(
        ["Feb 2026: 2 plays", "Mar 2026: 2 plays"]
    )

    phone.tap("More")
    page.get_by_role("link", name="Export").click()
    with page.expect_download() as download:
        phone.tap("Download results")
    phone.check("export")
    exported = download.value.path().read_bytes()
    assert len(exported.splitlines()) == 1 + 4 * 3

    phone.go("/import")
    choose_file(phone, "results.csv", exported)
    phone.sees("There is nothing new in this file")


def test_a_file_that_is_no_play_log_is_refused_in_words(phone):
    phone.tolerate("status of 400")
    phone.go("/import")
    choose_file(phone, "plays.json", b'{"plays": [')
    expect(phone.page.get_by_role("alert")).to_contain_text("JSON")
