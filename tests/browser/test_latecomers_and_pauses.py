"""Taking over a computer player's seat, and pausing, at the table."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table_page import TablePage, button, take_a_look
from tests.support.usual_positions import MAD, for_seats


def from_the_menu(table, entry):
    button(table, "Menu").click()
    take_a_look(table.page)
    button(table, entry).click()


def test_a_latecomer_follows_the_link_and_plays_on(site, game, sit, visit):
    game_id, (ada,) = game(for_seats(MAD, 3), people=1, bots=2)
    host = sit(ada, game_id)
    from_the_menu(host, "Invite a latecomer")
    link = host.page.get_by_label("Send this link to your friends").input_value()
    assert_accessible(host.page)
    ben = site.player()
    late = TablePage(visit(ben), ben, game_id).open()
    expect(late.page.locator("#take-over")).to_have_count(0)
    late.page.goto(link)
    button(late, "Take over").click()
    take_a_look(late.page)
    late.page.get_by_role("button", name="with 5 cards").click()
    expect(late.page.locator("#ticker")).to_have_text("You take over from Robo Kurt.")
    expect(late.page.locator(".banner")).to_have_count(0)
    assert sorted(late.hand()) == sorted(MAD["hands"]["B"].split())
    expect(host.page.locator('#seats [data-seat="B"]')).to_contain_text(ben.name)
    host.page.keyboard.press("Escape")
    host.do("draw")
    late.assert_log_is_complete()


def test_two_players_pause_and_get_ready_while_an_onlooker_watches(site, game, sit):
    game_id, players = game(for_seats(MAD, 2), people=2)
    ada, ben, onlooker = (sit(player, game_id) for player in (*players, site.player()))
    from_the_menu(ada, "Pause the game")
    expect(ben.page.locator("#pause")).to_contain_text("Pause for up to 60 min?")
    take_a_look(ben.page)
    button(ben, "Agree").click()
    for table in (ada, ben, onlooker):
        expect(table.page.locator("#prompt strong")).to_have_text("Paused")
    expect(ada.page.locator("#actions button")).to_have_count(0)
    expect(onlooker.page.locator("#pause button")).to_have_count(0)
    assert_accessible(ada.page)
    for table in (ada, ben):
        take_a_look(table.page)
        button(table, "I'm ready").click()
    expect(ada.page.locator("#prompt strong")).to_have_text("Get ready!")
    ada.do("draw")
    expect(ada.page.locator(".banner")).to_have_count(0)
