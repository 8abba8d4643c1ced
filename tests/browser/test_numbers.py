"""Numbers with an effect: from the workshop's form to the table."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table_page import move_by_api
from tests.browser.targets import assert_big_enough

POSITION = {
    "numbers": {"7": {"effect": "swap"}, "0": {"effect": "rotate", "points": 10}},
    "hands": {"A": "red-7 red-0 blue-9", "B": "blue-7 blue-1 blue-2", "C": "green-7 green-1"},
    "pile": "red-3",
    "stock": "green-2 " * 9,
}


def test_a_7_is_aimed_and_defended_with_another(game, sit):
    game_id, (ada, ben, _) = game(POSITION)
    table = sit(ben, game_id)
    move_by_api(ada, game_id, "play red-7 target=B")
    table.do("defend blue-7")
    move_by_api(ada, game_id, "pass")
    expect(table.page.locator("#hand .card")).to_have_count(2)
    assert ben.view(game_id)["hand"] == ["blue-1", "blue-2"]


def test_giving_a_number_an_effect_deals_it_in_and_shows_only_its_fields(site, visit):
    page = visit(site.player())
    page.goto(f"{site.url}/workshop/new/?from=mad-starter")
    eight = page.locator('[data-face="8"].number-rules')
    expect(eight.locator("summary")).to_contain_text("Points: 8 · In the deck: 0")
    eight.locator("summary").tap()
    expect(eight.get_by_label("It hits")).to_be_hidden()
    eight.get_by_label("Effect").select_option(label="Victims miss turns")
    eight.get_by_label("Turns (1").fill("2")
    eight.get_by_label("Points").fill("20")
    expect(eight.locator("summary")).to_contain_text("8: Victims miss turns")
    expect(eight.locator("summary")).to_contain_text("Points: 20 · In the deck: 16")
    expect(page.locator("#total")).to_have_text("175")
    assert_accessible(page)
    assert_big_enough(page, within="#numbers")
