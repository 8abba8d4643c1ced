"""The moves that Shithead's variants add, made through the page."""

from playwright.sync_api import expect

from tests.browser.table_page import move_by_api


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
