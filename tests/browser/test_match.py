"""A match at the table: the scores at a glance, and the end of a deal, which nobody misses."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table_page import button, move_by_api, take_a_look
from tests.browser.targets import assert_big_enough
from tests.support.site import eventually

POSITION = {
    "options": {"target_score": 100},
    "hands": {"A": "joker red-1", "B": "666 blue-2"},
    "pile": "red-3",
    "stock": "green-2 " * 9,
}


def test_a_deal_s_end_stays_on_the_screen_until_it_is_closed_once(game, sit):
    game_id, (ada, ben) = game(POSITION | {"scores": {"A": 30, "B": 5}}, people=2)
    table = sit(ada, game_id)
    page, sheet = table.page, table.page.locator("#scores")
    expect(page.locator("#scores-toggle")).to_have_text("Deal 1 You: 30/100")
    table.do("play joker colour=red")
    move_by_api(ben, game_id, "pass")

    expect(page.locator("#scores-title")).to_contain_text("lost deal 1")
    expect(sheet).to_contain_text("You ended the deal with Joker.")
    expect(sheet.locator("[data-score-of=B] :is(i, b)")).to_have_text(["+20", "25"])
    expect(page.locator("#scores-toggle")).to_have_text("Deal 2 You: 31/100")
    assert_accessible(page)
    assert_big_enough(page, within="#scores")
    table.open()
    expect(sheet).to_be_visible()
    take_a_look(page)
    button(table, "Play on: it's your move").tap()
    expect(page.locator(".seat-score")).to_have_text("25 pts")
    expect(page.locator("#hand .card")).to_have_count(8)
    table.open()
    expect(page.locator("#scores-toggle")).to_be_visible()
    expect(sheet).to_be_hidden()


def test_the_computer_waits_while_its_only_opponent_reads_the_scores(game, sit):
    clock = {"guard": 0.3, "answer": 3600, "turn": 3600}
    game_id, (ada,) = game(POSITION, people=1, bots=1, clock=clock)
    table = sit(ada, game_id)
    table.do("play joker colour=red")
    eventually(lambda: ada.view(game_id)["held_until"] and ada.view(game_id)["table"]["match"]["deal"] == 2)
    take_a_look(table.page)
    table.page.locator("#scores-done").tap()
    eventually(lambda: not ada.view(game_id)["held_until"])


def test_the_result_has_the_match_s_scores(game, sit):
    game_id, (ada, ben) = game(POSITION | {"scores": {"A": 30, "B": 90}}, people=2)
    page = sit(ben, game_id).page
    move_by_api(ada, game_id, "play joker colour=red")
    move_by_api(ben, game_id, "pass")
    expect(page.locator("#verdict")).to_contain_text("Reached 100 points: You.")
    expect(page.locator("#placings .score")).to_have_text(["31+1", "110+20"])
    expect(page.locator("#scores")).to_be_hidden()


def test_who_is_out_can_skip_the_rest_of_the_deal_and_is_in_the_next(game, sit):
    hands = {"A": "red-1", "B": "blue-4 blue-5 blue-6 " * 4, "C": "yellow-4 yellow-5 yellow-6 " * 4}
    position = POSITION | {"hands": hands, "options": {"target_score": 500}}
    game_id, (ada,) = game(position, people=1, bots=2, clock={"guard": 0.3, "answer": 3600, "turn": 3600})
    table = sit(ada, game_id)
    table.do("play red-1")
    skip = button(table, "Skip this deal")
    expect(skip).to_be_visible()
    take_a_look(table.page)
    skip.tap()
    expect(table.page.locator("#scores [data-score-of=A] i")).to_have_text("+0")
    expect(table.page.locator("#hand .card")).to_have_count(8)
