"""A group's first evening, on phones: it is founded, plays a cup, and enters a game at the real table."""

import re

from playwright.sync_api import expect

from tests.browser.table_page import take_a_look


def press(page, name, role="button"):
    """Taps it once the page has stood for long enough that a tap counts."""
    control = page.get_by_role(role, name=name).first
    expect(control).to_be_visible()
    page.wait_for_load_state()
    take_a_look(page)
    control.tap()


def win(site, page, player, occasion):
    """The player, who is at a table of two, gets a last card to play, and plays it."""
    expect(page.locator("body[data-game]")).to_contain_text(occasion)
    game = int(page.url.split("/")[-2])
    own = player.view(game)["you"]
    hands = {"A": "7 8", "B": "7 9"} | {own: "5"}
    site.arrange(game, {"hands": hands, "pile": "3", "turn": own})
    expect(page.locator("#hand .card")).to_have_count(1)
    take_a_look(page)
    page.locator("#hand .card").tap()
    expect(page.locator("#verdict")).to_contain_text("You win!")


def test_friends_found_a_group_play_a_cup_and_enter_a_game_at_the_real_table(site, visit):
    ada, ben = site.player(), site.player()
    hers, his = visit(ada), visit(ben)
    hers.goto(f"{site.url}/groups/")
    press(hers, "Found a group", "link")
    hers.get_by_label("The group's name").fill("Old friends")
    press(hers, "Found the group")
    his.goto(hers.get_by_label("Send this link to your friends").input_value())
    group_page = hers.url
    press(his, "Join the group")
    expect(his.locator("#members li")).to_have_count(2)

    press(hers, "New cup", "link")
    hers.get_by_label("Name", exact=True).fill("Winter cup")
    hers.locator('[name="variant"][value="shithead"]').check(force=True)
    hers.locator('[name="planned_rounds"][value="1"]').check(force=True)
    press(hers, "Plan the cup")
    expect(hers.get_by_role("heading", name="You're in")).to_be_visible()
    his.reload()
    press(his, "Sign me up")
    expect(his.locator("#cup-standings li")).to_have_text([ada.name, ben.name])
    hers.reload()
    press(hers, "Start now")

    # Both cup pages lead to the table, his with no reload.
    press(his, "To your table", "link")
    press(hers, "To your table", "link")
    win(site, hers, ada, "Cup, round 1")
    press(hers, "Back to the cup", "link")
    press(hers, "Skip the break")

    # He is still at the old table, where the call finds him.
    press(his, "you are in the final", "link")
    win(site, his, ben, "Cup, the final")
    expect(hers.locator(".champions")).to_contain_text(re.compile(f"{ben.name}\\W* is the champion"))

    his.goto(group_page)
    expect(his.locator("#competitions li")).to_contain_text(re.compile(f"Winter cup\\W+{ben.name}"))
    press(his, "Enter a real-table game", "link")
    for place, player in enumerate((ben, ada), start=1):
        button = his.locator(".crowd button", has=his.get_by_text(player.name, exact=True))
        button.tap()
        expect(button.locator("b")).to_have_text(str(place))
    press(his, "Save the game")
    expect(his.locator(".result-row b")).to_have_text([f"1. {ben.name}", f"2. {ada.name}"])
    rows = ada.get(f"{group_page.removeprefix(site.url + '/')}standings/").json()["standings"]
    assert [(row["player"]["name"], row["games"], row["wins"], row["real_wins"]) for row in rows] == [
        (ben.name, 3, 2, 1),
        (ada.name, 3, 1, 0),
    ]
