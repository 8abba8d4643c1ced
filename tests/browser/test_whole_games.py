"""Two people and a computer player finish a game of each kind through the page."""

from playwright.sync_api import expect

from tests.browser.table_page import DESKTOP, UNHURRIED

# The computer only ever holds green numbers, and nobody wishes for green: it can do nothing but draw.
MAD = {
    "hands": {"A": "wollig blitzableiter zu-toll", "B": "verteidiger red-5 blue-1", "C": "green-2 green-2"},
    "pile": "red-3",
    "stock": "green-4 " * 9,
}
# Play runs A, C, B. The computer has one card to lay each time.
SHITHEAD = {
    "hands": {"A": "5 5", "B": "1 2", "C": "7"},
    "up": {"A": "star", "B": "3", "C": "8"},
    "down": {"A": "1 and 9", "B": "3", "C": "9 9 9"},
}


def assert_finished(tables, places):
    """Each page shows the result, and has told every event once."""
    for table in tables:
        expect(table.page.locator("#placings .name")).to_have_text(places)
        expect(table.page.locator("#resign")).to_have_attribute("hidden", "")
        table.assert_log_is_complete()


def test_mad_with_a_defence_and_a_blitz(game, sit):
    game_id, people = game(MAD, people=2, bots=1)
    ada, ben = sit(people[0], game_id), sit(people[1], game_id, **DESKTOP, reduced_motion="no-preference")

    ada.do("play wollig target=B colour=red")
    expect(ben.page.locator("#forecast .at-you")).to_contain_text("3")
    ben.do("defend verteidiger colour=blue")
    expect(ada.page.locator(".chain li")).to_have_count(2)
    ada.do("blitz blitzableiter target=C colour=red")
    expect(ada.page.locator('[data-seat="C"] .hand-size')).to_have_text("5")
    ben.do("play red-5")
    ada.do("play zu-toll colour=blue")
    ben.do("pass")
    expect(ben.page.locator('[data-seat="A"]')).to_contain_text("out, place 1")
    ben.do("play blue-1")

    assert_finished([ada, ben], [people[0].name, people[1].name, ada.view()["seats"][2]["name"]])
    expect(ada.page.locator("#result h2")).to_have_text("You win!")


def test_shithead_from_the_face_up_cards_to_the_blind_ones(site, sit):
    people = [site.player(), site.player()]
    game_id = site.start_game(*people, bots=1, variant="shithead", clock=UNHURRIED)["id"]
    ada, ben = sit(people[0], game_id), sit(people[1], game_id, **DESKTOP, reduced_motion="no-preference")
    for table in (ada, ben):
        best = table.view()["hand"][3:]
        table.do(f"choose {' '.join(best)}")
        expect(table.page.locator("#own .up")).to_have_count(3)

    site.arrange(game_id, SHITHEAD)
    ada.do("play 5 5")
    ben.do("pickup")
    expect(ben.page.locator("#hand .card")).to_have_count(5)
    ada.do("play star")
    ada.do("flip slot=2")  # A blind card that asks for another.
    ada.do("flip slot=1")
    ben.do("pickup")
    ada.do("flip slot=3")

    assert_finished([ada, ben], [people[0].name, ada.view()["seats"][2]["name"], people[1].name])
    expect(ben.page.locator("#result h2")).to_have_text("You lose this one.")
