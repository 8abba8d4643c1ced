"""Taking over a computer player's seat, and pausing, at the table."""

import re

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table_page import button, take_a_look
from tests.support.usual_positions import MAD, for_seats


def from_the_menu(table, entry):
    button(table, "Menu").click()
    take_a_look(table.page)
    button(table, entry).click()


def expect_paused(*tables):
    for table in tables:
        expect(table.page.locator("#prompt strong")).to_have_text("Paused")


def test_an_onlooker_takes_a_seat_during_a_pause_and_agrees_to_the_next(site, game, sit):
    game_id, (ada,) = game(for_seats(MAD, 3), people=1, bots=2)
    host, late = sit(ada, game_id), sit(ben := site.player(), game_id)
    from_the_menu(host, "Pause the game")
    expect_paused(host, late)
    expect(host.page.locator("#actions button")).to_have_count(0)
    expect(late.page.locator("#pause button, #take-over")).to_have_count(0)
    assert_accessible(host.page)

    from_the_menu(host, "Invite a latecomer")
    late.page.goto(host.page.get_by_label("Send this link to your friends").input_value())
    host.page.keyboard.press("Escape")
    button(late, "Take over").click()
    take_a_look(late.page)
    late.page.get_by_role("button", name="with 5 cards").click()
    expect(late.page.locator("#ticker")).to_have_text("You take over from Robo Kurt.")
    assert sorted(late.hand()) == sorted(MAD["hands"]["B"].split())
    expect(host.page.locator('#seats [data-seat="B"]')).to_contain_text(ben.name)

    for table in (host, late):
        take_a_look(table.page)
        button(table, "I'm ready").click()
    expect(host.page.locator("#prompt-words")).to_have_text("Get ready!Then it's your move.")
    # The countdown takes real seconds, which this check fills.
    from_the_menu(late, "Invite a latecomer")
    expect(late.page.locator("#late-dialog")).to_be_visible()
    assert_accessible(late.page)
    late.page.keyboard.press("Escape")
    host.do("draw")
    for table in (host, late):
        expect(table.page.locator(".banner")).to_have_count(0)
    late.assert_log_is_complete()

    from_the_menu(host, "Pause the game")
    expect(late.page.locator("#pause")).to_contain_text(re.compile(r"Pause for up to (59|60) min\?"))
    take_a_look(late.page)
    button(late, "Agree").click()
    expect_paused(host, late)
