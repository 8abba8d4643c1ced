"""A refused form shows its error in view, and takes the focus there."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.navigation import follow


def assert_pointed_at(page, focused, error=".errorlist"):
    expect(page.locator(error).first).to_be_in_viewport(ratio=0.99)
    expect(page.locator(focused)).to_be_focused()
    expect(page.locator(focused)).to_be_in_viewport()


def test_a_table_with_too_many_seats_and_then_a_folded_clock(site, visit):
    page = visit(site.player())
    page.goto(f"{site.url}/games/new/")
    page.locator("[name=variant][value=mad-parker]").check()
    page.locator("[name=seats]").last.check()
    follow(page.get_by_role("button", name="Open the table"))
    assert_pointed_at(page, "[name=seats]:checked")
    assert_accessible(page)

    page.get_by_text("More clocks").click()
    page.get_by_label("Seconds for a turn").fill("0")
    follow(page.get_by_role("button", name="Open the table"))
    assert_pointed_at(page, "[name=turn_seconds]")


def test_errors_of_whole_forms_and_below_a_part_that_arrives_late(site, visit):
    page = visit(site.player())
    page.goto(f"{site.url}/preferences/")
    page.get_by_label("From").fill("01:00")
    follow(page.get_by_role("button", name="Save quiet hours"))
    assert_pointed_at(page, ".errorlist")

    page.get_by_label("What is the token for?").fill(" ")
    follow(page.get_by_role("button", name="Make a token"))
    expect(page.get_by_role("button", name="Save orders")).to_be_visible()
    assert_pointed_at(page, "#tokens [name=name]")


def test_a_form_that_a_script_sends(site, visit):
    page = visit(site.player())
    page.goto(f"{site.url}/preferences/")
    page.route(
        "**/me/orders/", lambda route: route.abort() if route.request.method == "PUT" else route.fallback()
    )
    page.get_by_role("button", name="Save orders").click()
    assert_pointed_at(page, ".orders .refusal", ".orders .refusal")


def test_signing_up_and_the_admin(site, visit):
    page = visit()
    page.goto(f"{site.url}/accounts/signup/")
    page.locator("[name=username]").fill("newcomer-with-errors")
    page.locator("[name=password1]").fill("123")
    follow(page.locator("main form .primary"))
    assert_pointed_at(page, "[name=password1]")

    page = visit(site.player(is_staff=True, is_superuser=True))
    page.goto(f"{site.url}/admin/auth/group/add/")
    follow(page.locator("[name=_save]"))
    assert_pointed_at(page, "#id_name")


def test_an_error_whose_field_is_hidden_by_another_choice(site, visit):
    page = visit(site.player())
    page.goto(f"{site.url}/games/new/")
    page.locator("[name=bot_level]:checked").evaluate("(level) => (level.value = 'withdrawn')")
    follow(page.get_by_role("button", name="Open the table"))
    assert_pointed_at(page, ".errorlist")
