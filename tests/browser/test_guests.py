"""A visitor types a name and plays."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.navigation import follow
from tests.browser.targets import assert_big_enough


def test_from_a_link_to_a_seat_that_is_kept_with_a_password(site, sit, visit):
    host = site.player()
    table = host.post("games/", {"variant": "mad", "seats": 3, "pace": "correspondence"}).json()
    room = sit(host, table["id"]).page
    leave = room.get_by_role("button", name="Leave the table")
    place = leave.bounding_box()
    expect(room.get_by_alt_text("The link as a QR code")).not_to_have_js_property("naturalWidth", 0)

    page = visit()
    page.goto(table["invite"])
    page.get_by_label("Your name").fill("Gina Gast")
    expect(page.get_by_role("button", name="Take a seat")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Take a seat").tap()
    for each in (page, room):
        expect(each.locator('[data-seat="B"]')).to_contain_text("Gina_Gast")
        assert_big_enough(each, within="#waiting-room")
    assert leave.bounding_box() == place
    room.locator("#usual-dialog .primary").tap()
    page.locator("#usual-dialog .primary").tap()
    assert_accessible(page)
    expect(page.get_by_role("link", name="Set a password")).to_be_visible()

    room.get_by_role("button", name="Start with 2 players").tap()
    page.locator("#seat-advice").get_by_role("button", name="Close").tap()
    expect(page.get_by_role("link", name="Set a password")).to_have_count(0)
    page.get_by_role("button", name="Menu").tap()
    follow(page.get_by_role("link", name="Complete my account"))
    page.get_by_label("Password").fill("kitchen-table-42")
    follow(page.get_by_role("button", name="Complete my account"))
    follow(page.get_by_role("link", name="Carry on"))
    expect(page.locator("#hand .card").first).to_be_visible()
    expect(page.locator("#seat-advice")).to_have_count(0)


def test_from_the_german_front_page_to_a_game_with_a_taken_name_and_back(site, visit):
    page = visit(locale="de-DE")
    page.goto(site.url)
    assert page.locator(".account").evaluate("link => link.scrollWidth <= link.clientWidth")
    assert_big_enough(page, within=".masthead, .colophon")
    page.get_by_label("Dein Name").fill(site.player("Gastspiel").name)
    follow(page.get_by_role("button", name="Gegen den Computer", exact=True))
    expect(page.get_by_label("Dein Name")).to_have_value("Gastspiel2")
    page.get_by_role("button", name="Karten geben").tap()
    expect(page.locator("#hand .card").first).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Meine Spiele")).to_be_visible()
