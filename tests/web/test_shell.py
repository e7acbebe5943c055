from playwright.sync_api import expect


def test_a_chosen_theme_outlasts_a_reload(phone):
    phone.tap("More")
    phone.check("more")
    phone.tap("Dark")
    phone.page.reload()
    expect(phone.page.locator("html")).to_have_css("color-scheme", "dark")


def test_an_unknown_address_says_so(phone):
    phone.go("/nowhere")
    phone.sees("There is no page at this address")
