"""The moves that Shithead's variants add, made through the page."""

from playwright.sync_api import expect

from tests.browser.table_page import move_by_api, take_a_look


def test_french_cards_and_the_switches(game, sit):
    position = {
        "options": dict.fromkeys(("complete_four", "face_up_joins_pickup", "no_special_finish"), True),
        "hands": {"A": "king 2", "B": "king king 3 joker jack queen", "C": "4"},
        "up": {"C": "5 6"},
        "pile": "king",
    }
    game_id, (ada, *others) = game(position, people=3, variant="shithead-classic")
    ben, cem = (sit(person, game_id) for person in others)
    move_by_api(ada, game_id, "play king")
    ben.do("blitz king king")
    ben.do("play 3")
    move_by_api(ada, game_id, "pickup")
    cem.do("play 4")
    ben.do("play queen")
    move_by_api(ada, game_id, "play 2")
    cem.do("pickup 5")
    expect(cem.page.locator("#own .up")).to_have_count(1)


def test_runs_wilds_and_a_forced_pickup(game, sit):
    position = {
        "options": {"runs": True, "gambling": False, "table_cards": 1},
        "ranks": {"queen": {"wild": True}, "jack": {"always": True, "pickup": True}},
        "direction": "clockwise",
        "hands": {"A": "3 4 6 9 jack queen queen queen", "B": "6 9 king ace"},
        "down": {"A": "5", "B": "5"},
    }
    game_id, (ada, ben) = game(position, people=2, variant="shithead-classic")
    ada = sit(ada, game_id)
    expect(ada.page.locator("#own .slot")).to_have_count(1)
    ada.do("play 3 4 queen 6")
    move_by_api(ben, game_id, "play 6")
    ada.do("play queen as=8")
    expect(ada.page.locator("#pile").get_by_label("Queen: 8")).to_be_visible()
    move_by_api(ben, game_id, "play 9")

    # A wild that goes along with a rank is found from the wild's side too.
    ada.ready()
    ada.tap_card("queen")
    ada.option("as", "9").click()
    take_a_look(ada.page)
    with ada.moving():
        ada.option("cards", "9 queen").click()
    move_by_api(ben, game_id, "play king")
    ada.do("play jack")
    expect(ada.page.locator("#facts")).to_contain_text("Pass it on or take the pile")


def test_on_a_phone_each_power_of_a_rank_has_its_name_beside_it(site, visit):
    page = visit(site.player())
    page.goto(f"{site.url}/workshop/new/")
    page.get_by_role("link", name="Pub Shithead").click()
    rank = page.get_by_role("group", name="Queen", exact=True)
    rank.get_by_text("Powers: none").click()
    rank.get_by_text("Forces a pick-up").click()
    expect(rank.get_by_label("Rank Queen: Forces a pick-up")).to_be_checked()
    expect(rank.locator("summary")).to_have_text("Powers: Forces a pick-up")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
