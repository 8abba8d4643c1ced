"""Standing orders, answers ahead, coming back, and going live."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table_page import TAP_ON_SIGHT, TablePage, button, move_by_api, stop_the_clock
from tests.support.site import eventually

STOCK = "green-2 " * 9
HANDS = {"A": "red-5 blue-2 red-1 zu-toll", "B": "red-5 red-6 green-1", "C": "red-2 blue-4 green-4"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": STOCK, "turn": "B"}

# A step of a replay can pass between two looks from outside the page.
NOTE_TOP_CARDS = """window.tops = [];
    new MutationObserver(() => {
        const card = document.querySelector("#pile .card:last-child")?.dataset.explain;
        if (card && card !== tops.at(-1)) tops.push(card);
    }).observe(document, {subtree: true, childList: true});"""


def top_card(table):
    return table.page.locator("#pile .card").last


def test_a_newcomer_is_asked_once_and_only_they_learn_that_an_order_blitzed(correspondence, sit):
    game_id, (ada, ben, _) = correspondence(POSITION, newcomers=True)
    table = sit(ada, game_id)
    button(table, "Use them").click()
    usual = ada.get("me/orders/").json()["usual"]
    eventually(lambda: ada.get("me/orders/").json()["orders"] == usual)
    table.open()
    expect(table.page.get_by_role("dialog")).to_have_count(0)

    move_by_api(ben, game_id, "play red-5")
    expect(table.page.locator('#log .prepared[data-verb="blitz"]')).to_contain_text("Your standing order")
    other = sit(ben, game_id)
    button(other, "No thanks").click()
    expect(other.page.locator('#log [data-verb="blitz"]')).not_to_contain_text("order")
    eventually(lambda: ben.get("me/orders/").json()["asked"])
    assert not ben.get("me/orders/").json()["orders"]["blitz_identical"]


def test_a_newcomer_can_take_the_forced_moves_alone(correspondence, sit):
    game_id, (ada, *_) = correspondence(POSITION, newcomers=True)
    table = sit(ada, game_id)
    for order in ("Answer attacks at once", "Blitz an identical number"):
        table.page.get_by_label(order).uncheck()
    button(table, "Use them").click()
    eventually(lambda: ada.get("me/orders/").json()["asked"])
    orders = ada.get("me/orders/").json()["orders"]
    assert [key for key in orders if orders[key]] == ["forced_moves", "at_once"]
    assert set(orders["at_once"].values()) == {None}


def test_orders_that_give_the_hand_away_are_questioned_once_and_can_be_switched_off(correspondence, sit):
    game_id, (ada, *_) = correspondence(POSITION)
    telling = {"accept_without_answer": True, "answers": [{"card": "verteidiger", "draw": 2}]}
    ada.request("PUT", "me/orders/", json=telling).raise_for_status()
    table = sit(ada, game_id)
    expect(table.page.get_by_role("dialog")).to_contain_text("They replace your orders")
    button(table, "No thanks").click()
    eventually(lambda: table.view()["orders"]["orders"]["at_once"])
    table.open()
    button(table, "Plan").click()
    table.page.get_by_label("Answer with Verteidiger").uncheck()
    button(table, "Save").click()
    eventually(lambda: not table.view()["orders"]["orders"]["answers"])
    assert table.view()["orders"]["orders"]["accept_without_answer"]


def test_a_game_has_orders_of_its_own_until_it_goes_back_to_the_defaults(correspondence, sit):
    game_id, (ada, *_) = correspondence(POSITION)
    table = sit(ada, game_id)
    page = table.page
    button(table, "Plan").click()
    last_card = page.locator('[data-situation="last_card"]')
    last_card.locator("summary").click()
    last_card.get_by_label("Act at once").check()
    expect(last_card.locator(".helpful label")).to_have_count(8)
    for card in ("Bssss", "Hmpf", "Verteidiger", "Whys", "Blitzableiter", "Ach Nö"):
        last_card.get_by_label(card).uncheck()
    page.get_by_label("Give this number to an X-Mal").select_option("red 1")
    button(table, "Save").click()
    expect(page.locator("#plan-sheet")).to_be_hidden()
    view = table.view()
    orders = view["orders"]["orders"]
    assert (orders["at_once"]["last_card"], orders["at_once"]["joker"]) == (["madig"], None)
    assert (orders["x_mal_number"], view["plan"]["running"]) == ("red-1", None)

    page.goto(f"{ada.site.url}/preferences/")
    page.get_by_label("Blitz an identical number").check()
    button(table, "Save orders").click()
    expect(page.locator("#orders")).to_contain_text("Your orders are saved.")
    table.open()
    button(table, "Plan").click()
    button(table, "Go back to my defaults").click()
    expect(page.get_by_label("Blitz an identical number")).to_be_checked()
    assert table.view()["orders"]["orders"]["x_mal_number"] is None


def test_a_card_that_a_client_has_handed_in_can_be_withdrawn_or_is_reported(correspondence, sit):
    game_id, (ada, _, cem) = correspondence(POSITION | {"turn": "C"})

    def hand_in():
        ahead = {"play": {"type": "play", "cards": ["red-1"]}}
        ada.request("PUT", f"games/{game_id}/ahead/", json=ahead).raise_for_status()

    hand_in()
    table = sit(ada, game_id)
    expect(table.page.locator('[data-plan="play"]')).to_contain_text("red 1")
    button(table, "Withdraw").click()
    expect(table.page.locator('[data-plan="play"]')).to_have_count(0)
    hand_in()
    table.player.site.arrange(game_id, POSITION | {"turn": "C", "pile": "green-3"})
    move_by_api(cem, game_id, "play green-4")
    expect(table.page.locator("#plans")).to_contain_text("didn't fit")


def test_the_two_cards_of_a_gib_zwei_are_chosen_at_once(correspondence, sit):
    hands = HANDS | {"A": "red-gib-zwei blue-2 red-1 blue-6 green-3"}
    game_id, (ada, ben, _) = correspondence(POSITION | {"hands": hands, "turn": "A"})
    table = sit(ada, game_id)
    table.ready()
    table.tap_card("red-gib-zwei")
    if table.chooser.locator('[data-choice="target"]').count():
        table.option("target", "B").click()
    expect(table.chooser).to_contain_text("Choose them now?")
    table.ready()
    for card in ("blue-2", "blue-6"):
        table.option("cards", card).click()
    button(table, "Done").click()
    expect(table.page.locator('[data-plan="answer"]')).to_contain_text("blue 2, blue 6")
    move_by_api(ben, game_id, "pass")
    eventually(lambda: {"blue-2", "blue-6"} <= set(ben.view(game_id)["hand"]))


@pytest.fixture
def missed(correspondence):
    """A has played and left. B and C have played since, and it is A's turn again."""
    game_id, (ada, ben, cem) = correspondence(POSITION | {"turn": "A"})
    for player, move in ((ada, "play red-1"), (ben, "play red-6"), (cem, "play red-2")):
        move_by_api(player, game_id, move)
    eventually(lambda: ada.view(game_id)["table"]["asked"] == ["A"])
    return ada, game_id


def test_the_replay_runs_once_by_itself(missed, visit):
    page = visit(missed[0], reduced_motion="no-preference")
    page.add_init_script(NOTE_TOP_CARDS)
    table = TablePage(page, *missed).open()
    expect(table.page.locator("#recap li")).to_have_text([re.compile("red 6"), re.compile("red 2")])
    eventually(lambda: page.evaluate("tops")[-3:] == ["red-1", "red-6", "red-2"])
    expect(button(table, "Draw")).to_be_visible()
    table.open().ready()
    expect(table.page.locator("#recap")).to_be_hidden()

    # A double tap on "Skip replay", whose second half lands on the button that takes its place.
    stop_the_clock(page)
    page.evaluate(TAP_ON_SIGHT, "#board.past #actions button")
    page.evaluate(TAP_ON_SIGHT, 'main:has(#recap:not([hidden])) #board:not(.past) [data-action="draw"]')
    button(table, "Replay").click()
    expect(page.locator("#recap")).to_be_visible()
    table.ready()
    assert top_card(table).get_attribute("data-explain") == "red-2"
    assert not table.sent


def test_a_move_that_comes_while_the_recap_loads_joins_it(correspondence, visit):
    game_id, (ada, ben, cem) = correspondence(POSITION)
    move_by_api(ben, game_id, "play red-6")
    page, held = visit(ada), []
    page.route("**/replay/*", lambda route: held.append(route), times=1)
    TablePage(page, ada, game_id).open()
    move_by_api(cem, game_id, "play red-2")
    expect(page.locator("#log")).to_contain_text("plays red 2")
    eventually(lambda: page.evaluate("true") and held)[0].continue_()
    expect(page.locator("#recap li").last).to_contain_text("plays red 2")


def test_with_reduced_motion_it_stands_still_and_a_card_tapped_in_the_past_is_confirmed(missed, sit):
    table = sit(*missed)
    expect(table.page.locator("#recap li")).to_have_count(2)
    assert top_card(table).get_attribute("data-explain") == "red-2"
    button(table, "One move back").click()
    expect(top_card(table)).to_have_attribute("data-explain", "red-6")
    table.tap_card("red-5")
    expect(top_card(table)).to_have_attribute("data-explain", "red-2")
    table.ready()
    assert not table.sent
    button(table, "Done").click()
    expect(top_card(table)).to_have_attribute("data-explain", "red-5")
    expect(table.page.locator("#recap")).to_be_hidden()


def test_waiting_games_are_counted_listed_and_taken_nearest_deadline_first(site, visit):
    ada, ben = site.player(), site.player()
    ada.request("PUT", "me/orders/", json={}).raise_for_status()
    position = POSITION | {"hands": {"A": HANDS["A"], "B": HANDS["B"]}}
    games = []
    for days in (9, 1, 3):
        clock = {"guard": 0, "turn": days * 86400}
        games.append(site.start_game(ada, ben, pace="correspondence", clock=clock)["id"])
        site.arrange(games[-1], position)
    late, soon, middle = games
    page = visit(ada)
    page.goto(f"{site.url}/games/")
    icon = page.locator("link[rel=icon]")
    expect(page.locator(".game.due")).to_have_count(0)
    for count, game_id in enumerate(games, 1):
        move_by_api(ben, game_id, "play red-6")
        expect(page.locator(".game.due")).to_have_count(count)
    expect(page).to_have_title("(3) My games · madsite")
    expect(icon).to_have_attribute("href", re.compile("%3E3%3C"))
    expect(page.locator(".game.due .emblem svg")).to_have_count(3)

    page.get_by_role("link", name="Next game").click()
    page.wait_for_url(f"**/games/{soon}/")
    expect(page).to_have_title("(3) Your move · MAD · madsite")
    for game_id in (middle, late, soon):
        page.get_by_role("link", name="Next game 2").click()
        page.wait_for_url(f"**/games/{game_id}/")
    for game_id in (soon, late):
        ada.post(f"games/{game_id}/resign/").raise_for_status()
    expect(page).to_have_title("(1) MAD · madsite")
    page.get_by_role("link", name="Next game").click()
    page.wait_for_url(f"**/games/{middle}/")
    ada.post(f"games/{middle}/resign/").raise_for_status()
    expect(page).to_have_title("MAD · madsite")
    expect(icon).to_have_attribute("href", re.compile(r"logo\.\w+\.svg$"))


def test_two_agree_to_go_live_and_one_switches_back(correspondence, sit):
    game_id, players = correspondence(POSITION | {"hands": {"A": HANDS["A"], "B": HANDS["B"]}}, people=2)
    first, second = (sit(player, game_id) for player in players)
    for answer in ("Not now", "Agree"):
        expect(first.page.locator(".banner")).to_have_count(0)
        button(first, "Go live").click()
        button(first, "Propose it").click()
        expect(first.page.locator(".banner")).to_contain_text(f"waiting for {second.player.name}")
        assert first.view()["pace"] == "correspondence"
        button(second, answer).click()
    expect(first.page.get_by_role("timer")).to_have_text(re.compile(r"^\d\d$"))
    button(first, "End live").click()
    expect(second.page.get_by_role("timer")).to_have_text("2 days")


def test_a_vacation_shows_at_the_table_and_can_be_ended_there(correspondence, sit):
    game_id, (ada, ben, _) = correspondence(POSITION)
    ben.post("me/vacation/", {"days": 10}).raise_for_status()
    watcher, traveller = sit(ada, game_id), sit(ben, game_id)
    expect(watcher.page.locator('[data-seat="B"]')).to_contain_text("on vacation until")
    expect(traveller.page.get_by_role("timer")).to_have_text("2 days")
    button(traveller, "End the vacation").click()
    expect(watcher.page.locator('[data-seat="B"] .status')).to_have_count(0)


def test_a_forgotten_tab_hangs_up_and_catches_up_on_return(correspondence, visit):
    game_id, (ada, ben, _) = correspondence(POSITION)
    page = visit(ada)
    page.clock.install()
    with page.expect_websocket(lambda socket: "/games/" in socket.url) as opened:
        page.goto(f"{ada.site.url}/games/{game_id}/")
    expect(page.locator("body")).to_have_attribute("data-connection", "up")
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    page.clock.fast_forward(31_000)
    page.clock.fast_forward(31_000)
    eventually(lambda: page.evaluate("true") and opened.value.is_closed())
    move_by_api(ben, game_id, "play red-6")
    expect(page.locator("#log")).not_to_contain_text("plays red 6")
    page.evaluate(hide, False)
    expect(page.locator("#recap")).to_contain_text("plays red 6")


def test_a_player_who_asks_for_it_confirms_each_move(correspondence, sit):
    game_id, (ada, ben, cem) = correspondence(POSITION | {"turn": "A"})
    table = sit(ada, game_id)
    button(table, "Menu").click()
    table.page.get_by_label("Confirm each move").check()
    assert_accessible(table.page)
    table.open().ready()
    table.page.locator('[data-action="draw"]').click()
    expect(table.chooser).to_contain_text("Draw?")
    table.page.keyboard.press("Escape")
    table.tap_card("red-1")
    expect(button(table, "Confirm")).to_be_focused()
    table.tap_card("zu-toll")
    table.option("colour", "green").click()
    assert not table.sent
    button(table, "Confirm").click()
    expect(table.page.locator(".match")).to_have_text("Wish: Green")

    move_by_api(ben, game_id, "play green-1")
    move_by_api(cem, game_id, "play green-4")
    expect(table.page.locator("#prompt")).to_contain_text("Your turn")
    table.ready()
    table.page.locator('[data-action="draw"]').click()
    # It was the only move.
    expect(table.card("green-2")).to_be_visible()
    table.ready()
    table.page.keyboard.press("p")
    expect(table.chooser).to_contain_text("Keep the card")
    table.page.keyboard.press("Enter")
    expect(table.page.locator("#prompt")).to_contain_text("Waiting for")
    assert [sent.move["type"] for sent in table.sent] == ["play", "draw", "pass"]
