"""A table that stays open while its browser signs out and in again."""

import pytest
from playwright.sync_api import expect

from tests.browser.navigation import follow
from tests.support.usual_positions import MAD, for_seats


@pytest.fixture
def table(game, sit):
    game_id, (ada, ben) = game(for_seats(MAD, 2), people=2)
    return sit(ada, game_id).page, game_id, ada, ben


def sign_in_elsewhere(page, player):
    tab = page.context.new_page()
    tab.goto(f"{player.site.url}/accounts/logout/")
    follow(tab.locator("main button"))
    tab.goto(f"{player.site.url}/accounts/login/")
    tab.locator("[name=login]").fill(player.name)
    tab.locator("[name=password]").fill(player.password)
    follow(tab.locator("main .primary"))
    tab.close()


def test_the_same_player_moves_and_chats_on_even_if_an_answer_is_lost(table):
    page, game_id, ada, ben = table
    held = len(ada.view(game_id)["hand"])
    sign_in_elsewhere(page, ada)
    page.locator('[data-action="draw"]').click()
    expect(page.locator("#hand [data-card]")).to_have_count(held + 1)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/chat/", lose_the_answer, times=1)
    page.locator("#chat-toggle").click()
    field, send = page.locator("#chat-text"), page.locator("#chat-send")
    field.fill("Still me")
    send.click()
    expect(page.locator("#chat-note")).to_contain_text("doesn't answer")
    expect(field).to_be_focused()
    for count in (1, 2):
        field.fill("Still me")
        send.click()
        expect(field).to_have_value("")
        assert len(ben.get(f"games/{game_id}/chat/").json()["messages"]) == count


def test_another_player_makes_no_move_and_gets_their_own_page(table):
    page, game_id, ada, ben = table
    before = ada.view(game_id)["seq"]
    sign_in_elsewhere(page, ben)
    follow(page.locator('[data-action="draw"]'))
    expect(page.locator("#hand [data-card]")).to_have_count(len(ben.view(game_id)["hand"]))
    assert ada.view(game_id)["seq"] == before
