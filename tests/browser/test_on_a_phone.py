"""The table under a thumb: room for the hand, controls that stay put, and no harm at one tap."""

from playwright.sync_api import expect

from games.engine import PRESETS
from tests.browser.axe import assert_accessible
from tests.browser.table_page import LOOK, button, move_by_api, stop_the_clock, take_a_look
from tests.browser.targets import assert_big_enough
from tests.support.usual_positions import SHITHEAD

DECK = PRESETS["mad"].cards()
HANDS = {"A": "red-1 red-2 blue-3 wollig ba", "B": "wollig red-4 red-5", "C": "x-mal green-1 green-2"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "yellow-5 " * 20}

# The side of the largest square at each card's top left corner in which a tap hits that card.
FREE_CORNERS = """cards => cards.map(card => {
    card.scrollIntoView({block: "nearest"});
    const {x, y} = card.getBoundingClientRect();
    const hits = side => [[side, 12], [12, side]].every(
        ([right, down]) => document.elementFromPoint(x + right, y + down) === card);
    let side = 12;
    while (side < 60 && hits(side)) side++;
    return side;
})"""


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_every_card_of_any_hand_can_be_hit_and_the_prompt_stays_put(site, game, sit):
    game_id, players = game(POSITION)
    table = sit(players[0], game_id)
    draw = boxes(table.page, "#actions button")
    for count, least in [(2, 60), (8, 60), (14, 44), (25, 44), (45, 44)]:
        site.arrange(game_id, POSITION | {"hands": HANDS | {"A": " ".join(DECK[::4][:count])}})
        table.ready()
        assert min(table.page.locator("#hand .card").evaluate_all(FREE_CORNERS)) >= least, count
        assert boxes(table.page, "#actions button") == draw


def test_a_double_tap_on_a_card_only_opens_its_sheet(game, sit):
    game_id, players = game(POSITION)
    table = sit(players[0], game_id)
    page = table.page
    table.ready()
    stop_the_clock(page)
    # As on a slow phone, drawing a sheet takes longer than a double tap.
    page.evaluate(f"document.getElementById('hand').addEventListener('click', () => ({LOOK})(2000))")
    dock = boxes(page, "#actions button, #hand .card")
    for card, title in [("wollig", "Wollig"), ("ba", "Ba")]:
        place = middle(table.card(card))
        take_a_look(page)
        for _ in range(2):
            page.touchscreen.tap(*place)
        expect(table.chooser.get_by_role("heading")).to_have_text(title)
        assert boxes(page, "#actions button, #hand .card") == dock
        assert_big_enough(page)
        page.keyboard.press("Escape")
    assert not table.sent


def test_all_of_the_stock_is_in_sight_for_a_look_with_its_clock(game, sit):
    hands = HANDS | {"A": "na-gut red-1"}
    stock = " ".join(set(DECK) - {"na-gut"})
    game_id, (ada, ben, _) = game(
        POSITION | {"hands": hands, "stock": stock, "turn": "B", "options": {"peek_seconds": 60}}
    )
    move_by_api(ben, game_id, "play wollig target=A colour=red")
    move_by_api(ada, game_id, "blitz na-gut colour=red")
    table = sit(ada, game_id, locale="de-DE")
    table.do("look")
    tiles = table.chooser.locator(".picks .card")
    expect(tiles).to_have_count(len(set(DECK)) - 1)
    expect(table.chooser.get_by_role("timer")).to_be_in_viewport()
    expect(table.option("cards", "potz-blitz").locator(".tile-name")).to_have_text("Potz Blitz")
    assert table.chooser.evaluate("sheet => sheet.scrollHeight - sheet.clientHeight") <= 1
    assert_big_enough(table.page)
    assert_accessible(table.page)


def test_a_number_that_multiplies_ones_own_penalty_is_marked_and_asks_first(game, sit):
    game_id, (ada, ben, cem) = game(POSITION | {"hands": HANDS | {"A": "red-3 red-6 blue-2"}, "turn": "B"})
    move_by_api(ben, game_id, "play wollig target=A colour=red")
    move_by_api(cem, game_id, "blitz x-mal colour=red")
    table = sit(ada, game_id)
    table.ready()
    expect(table.card("red-3")).to_contain_text("would harm you")
    expect(table.page.locator("#prompt")).not_to_contain_text("highlighted")
    table.tap_card("red-3")
    expect(table.chooser.locator('.advice[data-kind="harm"]')).to_contain_text("9")
    assert not table.sent
    assert_accessible(table.page)
    take_a_look(table.page)
    with table.moving():
        button(table, "Lay it anyway").tap()


def test_the_next_player_is_marked(game, sit):
    game_id, (ada, ben, _) = game(POSITION | {"turn": "B"})
    page = sit(ada, game_id).page
    expect(page.locator('.seat[data-seat="C"] .next')).to_be_visible()
    expect(page.locator("#own-next")).to_be_hidden()
    move_by_api(ben, game_id, "play red-4")
    expect(page.locator("#own-next")).to_be_visible()
    expect(page.locator(".seat .next")).to_have_count(0)


def test_face_up_cards_keep_their_slots(game, sit):
    position = SHITHEAD | {"hands": SHITHEAD["hands"] | {"A": ""}, "stock": "", "pile": ""}
    game_id, (ada, ben, _) = game(position, variant="shithead")
    table, other = sit(ada, game_id), sit(ben, game_id)
    places = [(table.page, "#own .up"), (other.page, '[data-seat="A"] .up')]
    before = [[box["x"] for box in boxes(*place)] for place in places]
    table.do("play 1")
    for each in (table, other):
        each.ready()
    assert [[box["x"] for box in boxes(*place)] for place in places] == [row[1:] for row in before]


def test_the_computer_waits_while_a_sheet_is_open(site, sit):
    ada = site.player()
    game_id = site.start_game(ada, bots=2, variant="mad", clock={"guard": 3600, "answer": 3600})["id"]
    site.arrange(game_id, POSITION | {"hands": HANDS | {"A": "red-zieh-eine x-mal red-1"}})
    move_by_api(ada, game_id, "play red-zieh-eine")
    table = sit(ada, game_id)
    table.ready()
    guard = table.view()["guard_until"]
    table.tap_card("x-mal")
    expect(table.page.locator("#prompt")).to_contain_text("The computer waits for you.")
    assert table.view()["guard_until"] > guard
    table.page.keyboard.press("Escape")
    expect(table.page.locator("#prompt")).to_contain_text("Waiting for")

    # A hold that a reload has left behind ends too.
    ada.request("PUT", f"games/{game_id}/hold/").raise_for_status()
    expect(table.open().page.locator("#prompt")).to_contain_text("Waiting for")
    assert table.view()["held_until"] is None


def test_after_resigning_against_the_computer_the_rest_can_be_skipped(site, sit):
    ada = site.player()
    game_id = site.start_game(ada, bots=2, variant="mad", clock={"guard": 3600, "answer": 3600})["id"]
    site.arrange(game_id, POSITION)
    table = sit(ada, game_id)
    expect(button(table, "Skip to the result")).to_be_hidden()
    ada.post(f"games/{game_id}/resign/")
    button(table, "Skip to the result").tap()
    expect(table.page.locator("#result")).to_be_visible()
