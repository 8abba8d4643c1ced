"""A tap counts for what the player saw, or not at all."""

import pytest
from playwright.sync_api import expect

from tests.browser.line import Line
from tests.browser.table_page import DESKTOP, TAP_ON_SIGHT, move_by_api, stop_the_clock

HANDS = {"A": "red-5 blue-2 zu-toll", "B": "red-5 wollig green-1", "C": "red-5 blue-4 mib"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "red-1 " * 9}


@pytest.fixture
def twins(game, sit):
    """B has laid a red 5. A, at the page, and C each hold its twin."""
    game_id, players = game(POSITION | {"turn": "B"})
    table = sit(players[0], game_id, **DESKTOP)
    move_by_api(players[1], game_id, "play red-5")
    expect(table.card("red-5")).to_have_attribute("data-verb", "blitz")
    table.ready()
    return table, lambda: move_by_api(players[2], game_id, "play red-5")


def assert_nothing_played(table, words):
    expect(table.page.locator("#note")).to_contain_text(words)
    table.ready()
    assert table.hand() == table.view()["hand"]
    assert "red-5" in table.hand()


def test_a_blitz_is_one_tap(twins):
    table, _ = twins
    table.do("blitz red-5")
    expect(table.page.locator('#log [data-verb="blitz"]')).to_have_count(1)


def test_a_press_that_began_on_the_old_top_card_is_void(twins):
    table, cover = twins
    table.card("red-5").hover(position={"x": 20, "y": 50})
    table.page.mouse.down()
    cover()
    table.ready()
    table.page.mouse.up()
    assert_nothing_played(table, "just as you tapped")
    assert not table.sent


def test_a_tap_that_lands_as_the_top_card_changes_is_void(twins):
    table, cover = twins
    stop_the_clock(table.page)
    table.page.evaluate(
        TAP_ON_SIGHT, 'body:has([data-seat="C"] [aria-label="2 cards"]) #hand [data-card="red-5"]'
    )
    cover()
    assert_nothing_played(table, "just as you tapped")
    assert not table.sent


def test_a_move_that_is_overtaken_on_its_way_is_too_late(twins):
    table, cover = twins
    line = Line(table.page)
    table.open().ready()
    line.hold_back("move")
    table.tap_card("red-5")
    move = line.first_held("move")
    cover()
    line.to_server(move)
    assert_nothing_played(table, "Too late")


def test_a_choice_under_way_ends_when_the_top_card_changes(game, sit):
    game_id, players = game(POSITION | {"turn": "C"})
    table = sit(players[0], game_id)
    move_by_api(players[2], game_id, "play red-5")
    expect(table.card("zu-toll")).to_have_attribute("data-verb", "play")
    table.ready()
    table.tap_card("zu-toll")
    expect(table.chooser).to_be_visible()
    move_by_api(players[1], game_id, "blitz red-5")
    expect(table.chooser).to_be_hidden()
    assert_nothing_played(table, "while you chose")
    assert not table.sent


def test_a_double_tap_on_draw_does_not_also_keep_the_card(game, sit):
    game_id, players = game(POSITION)
    table = sit(players[0], game_id)
    stop_the_clock(table.page)
    table.page.evaluate(TAP_ON_SIGHT, '#dock:not([aria-busy]) [data-action="pass"]')
    table.do("draw")
    table.ready()
    assert len(table.sent) == 1
    assert not table.page.locator("#note").inner_text()
    assert table.view()["table"]["drawn"] == "red-1"
