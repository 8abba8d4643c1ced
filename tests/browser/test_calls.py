"""Calling "MAD!", catching, and drawing until a card fits, through the page."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table_page import DESKTOP, button, move_by_api
from tests.browser.targets import assert_big_enough

POSITION = {
    "options": {"call_last_card": True, "draw_until_fits": True},
    "hands": {"A": "red-1 blue-1", "B": "red-2 verteidiger", "C": "blue-4 green-4 yellow-4"},
    "pile": "red-3",
    "stock": "yellow-5 green-5 red-6 " + "yellow-5 " * 9,
}


def test_the_button_calls_with_the_next_card_and_a_tap_on_a_seat_catches(game, sit):
    game_id, (ada, ben, cem) = game(POSITION)
    table = sit(ada, game_id)
    page, call = table.page, table.page.locator("#call")
    table.ready()
    card = table.card("red-1").bounding_box()
    call.dblclick()
    expect(call).to_have_attribute("aria-pressed", "true")
    assert (table.card("red-1").bounding_box(), table.sent) == (card, [])
    table.do("play red-1 call=yes")
    expect(call).to_have_text("MAD! called")

    move_by_api(ben, game_id, "play red-2")
    catch = page.locator('[data-seat="B"] .catch')
    expect(catch).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("hasn't called “MAD!”, and can be caught.")
    assert_big_enough(page, within="#board")
    assert_accessible(page)
    with table.moving():
        catch.tap()
    expect(page.locator("#forecast")).to_contain_text("draws 2")
    expect(page.locator("#pile").get_by_role("img", name="Caught!")).to_be_visible()
    expect(catch).to_be_hidden()
    move_by_api(ben, game_id, "defend verteidiger colour=red")
    move_by_api(cem, game_id, "pass")
    table.do("pass")
    expect(page.locator("#hand .card")).to_have_count(3)
    expect(call).to_be_hidden()


def test_a_chooser_that_covers_the_hand_has_its_own_button(game, sit):
    game_id, (ada, _, _) = game(POSITION | {"hands": POSITION["hands"] | {"A": "ba blue-1"}})
    table = sit(ada, game_id)
    table.ready()
    table.tap_card("ba")
    call = table.chooser.get_by_role("button", name="MAD!", exact=True)
    call.tap()
    expect(call).to_have_attribute("aria-pressed", "true")
    assert_big_enough(table.page, within="#chooser header")
    table.do("play ba as=zu-toll colour=red call=yes")
    expect(table.page.locator("#call")).to_have_text("MAD! called")


def test_a_forgotten_call_is_made_by_key_and_one_tap_draws_until_a_card_fits(game, sit):
    game_id, (ada, ben, cem) = game(POSITION)
    table, other = sit(ada, game_id, **DESKTOP), sit(cem, game_id)
    table.do("play red-1")
    expect(other.page.locator('[data-seat="A"] .catch')).to_be_visible()
    expect(table.page.locator("#call")).to_be_visible()
    with table.moving():
        table.page.keyboard.press("m")
    expect(other.page.locator('[data-seat="A"] :is(.catch, .called)')).to_have_text("MAD!")

    move_by_api(ben, game_id, "play red-2 call=yes")
    expect(button(other, "Draw until one fits")).to_be_visible()
    other.do("draw")
    expect(other.page.locator("#hand .card")).to_have_count(6)
    other.do("play red-6")
