import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import HOSTILE, LAPTOP
from tests.web.examples import example

# Made-up plays: the game, the day, and the scores of Ann, of HOSTILE and of Cy. Ann starts.
PLAYS = [
    ("Salt Caravan", "2025-12-31", 9, 5, 1),
    ("Salt Caravan", "2026-01-08", 3, 8, 4),
    ("Salzkarawane", "2026-02-05", 7, 6, 2),
    ("Paper Lanterns", "2026-02-12", 1, 2, 3),
]


@pytest.fixture
def history(client):
    for game, day, ann, hostile, cy in PLAYS:
        client.store(
            f'game: result\nname: {game}\ndate: {day}\nplayers: Ann, "{HOSTILE}", Cy\nAnn start\n'
            f'Ann score {ann}\n"{HOSTILE}" score {hostile}\nCy score {cy}\ntable finish'
        )


def figures(visitor, chart):
    return visitor.page.get_by_role("table", name=chart, exact=True).get_by_role("button")


def records_behind(visitor, figure, count):
    figure.click()
    expect(visitor.page.locator("dialog .record-row")).to_have_count(count)
    visitor.tap("Close")


def test_filters_stay_in_the_address_and_figures_lead_to_their_records(history, phone):
    page = phone.page
    phone.tap("Statistics")
    expect(figures(phone, "Win rate")).to_have_text(["50% 2/4", "25% 1/4", "25% 1/4"])
    phone.check("statistics")
    phone.tap("Filters")
    page.get_by_label("Game", exact=True).select_option("Salt Caravan")
    page.get_by_label("From").fill("2026-01-01")
    expect(figures(phone, "Win rate").first).to_have_text("100% 1/1")
    page.reload()
    phone.sees("Game: Salt Caravan · From: 2026-01-01")
    with page.expect_download() as download:
        phone.tap("Download timeline as CSV")
    [_, line] = download.value.path().read_text("utf-8-sig").splitlines()
    assert line.startswith("2026-01") and line.endswith(",1")
    figures(phone, "Win rate").first.click()
    page.locator("dialog").get_by_role("link", name="8 Jan 2026").click()
    expect(page).to_have_url(re.compile("#/records/"))
    expect(page.get_by_role("heading", level=1)).to_contain_text("Salt Caravan")
    page.go_back()
    phone.tap("Game: Salt Caravan · From: 2026-01-01")
    phone.tap("Clear the filters")

    phone.tap("Players")
    against_ann = page.get_by_role("group", name="Head to head").get_by_role("row").nth(1)
    expect(against_ann.get_by_role("button")).to_have_text(["2–2", "2–2"])
    expect(figures(phone, "Win rate by seat").first).to_have_text("50% 2/4")
    records_behind(phone, against_ann.get_by_role("button").first, 4)
    records_behind(phone, page.get_by_role("button", name="1st: 2"), 2)
    phone.check("statistics-players")

    page.get_by_role("link", name=HOSTILE).first.click()
    expect(page.locator("h1")).to_have_text(HOSTILE)
    records_behind(phone, figures(phone, "Win rate by game").first, 2)
    phone.check("player")


def test_a_link_to_a_season_that_is_gone_can_be_cleared(history, visit, client):
    laptop = visit(client.token, LAPTOP)
    laptop.go("/statistics?season=Gone")
    laptop.sees("There is no season")
    laptop.tap("Clear the filters")
    expect(figures(laptop, "Win rate")).to_have_count(3)


def test_merged_titles_count_as_one_game_until_the_merge_is_undone(history, phone):
    phone.go("/statistics?view=games")
    phone.tap("Merge titles")
    phone.page.get_by_label("Count the plays of").select_option("Salzkarawane")
    phone.page.get_by_label("As plays of").fill("Salt Caravan")
    phone.tap("Merge")
    expect(figures(phone, "Plays by game")).to_have_text(["3", "1"])
    phone.page.get_by_role("link", name="Salt Caravan").first.click()
    expect(figures(phone, "Scores by player").last).to_have_text("2.3 1 to 4")
    phone.check("statistics-games")
    phone.tap("Undo")
    expect(figures(phone, "Plays by game")).to_have_text(["2"])


def test_a_season_is_made_changed_and_deleted(history, phone):
    page = phone.page
    phone.go("/seasons")
    phone.tap("New season")
    page.get_by_label("Name").fill(HOSTILE)
    page.get_by_label("First day").fill("2026-01-01")
    page.get_by_label("Last day").fill("2025-01-01")
    page.get_by_label("Points by place").fill("5, 2")
    phone.tap("Save")
    phone.sees("before it begins")
    phone.check("season-form")
    page.get_by_label("Last day").fill("2026-12-31")
    phone.tap("Save")
    points = page.get_by_role("group", name="League table").locator("td:last-child")
    expect(points).to_have_text(["9", "7", "5"])
    phone.check("season")

    phone.tap("Choose records")
    page.get_by_label("31 Dec 2025").check()
    phone.tap("Close")
    expect(points).to_have_text(["11", "10", "7"])
    phone.tap("Edit")
    page.get_by_label("Results that count").fill("1")
    phone.tap("Save")
    expect(points).to_have_text(["5", "5", "5"])
    phone.tap("Delete")
    phone.tap("Delete the season")
    phone.sees("No seasons yet")


def test_a_games_own_figures_come_from_its_moves(client, phone):
    record = example("tigris")
    client.store(record)
    phone.go("/statistics?view=moves")
    phone.tap("Leaders")
    placed = len(re.findall(r" leader \w+ [A-P]\d", record))
    assert sum(map(int, phone.page.locator(".st-spot text").all_text_contents())) == placed
    records_behind(phone, phone.page.locator(".st-spot").first, 1)
    records_behind(phone, figures(phone, "Wars and revolts").first, 1)
    phone.check("statistics-moves")


def test_an_empty_group_looks_round_the_demo_and_comes_back_empty(phone):
    page = phone.page
    page.get_by_role("link", name="See the demo").click()
    phone.check("demo")
    phone.tap("Open the demo")
    phone.sees("This is the demo")
    phone.sees("Open disputes")
    phone.tap("Statistics")
    phone.tap("Disputes")
    records_behind(phone, figures(phone, "How rulings went"), 1)
    phone.check("statistics-disputes")
    phone.tap("Seasons")
    phone.sees("League 2025")
    expect(page.get_by_role("button", name="New season")).to_have_count(0)
    phone.check("seasons")
    phone.tap("Leave the demo")
    phone.sees("A fresh ledger")
    phone.tap("Statistics")
    phone.sees("No plays yet")
