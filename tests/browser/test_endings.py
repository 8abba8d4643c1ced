"""How a game ends, or a player leaves it, and what the page says then."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table_page import move_by_api, take_a_look
from tests.support.site import eventually

HANDS = {"A": "joker red-5 blue-2", "B": "green-6 green-1", "C": "blue-1 blue-2"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "green-2 " * 9}


def test_a_joker_ends_the_game_only_when_told_to_and_the_result_says_why(game, sit):
    game_id, (ada, *others) = game(POSITION)
    table = sit(ada, game_id)
    table.ready()
    table.tap_card("joker")
    expect(table.chooser).to_contain_text("Your points without it: 7")
    expect(table.chooser.locator(".option")).to_have_text(["End the game", "Only wish a colour"])
    expect(table.chooser.locator(".taken")).to_have_count(0)
    table.option("effect", "").click()
    table.option("colour", "red").click()
    for player in others:
        move_by_api(player, game_id, "pass")
    result = table.page.locator("#result")
    expect(result).to_contain_text("You ended the game with the Joker")
    expect(result).to_contain_text("A tie on points: you ended the game, and so you lose.")
    expect(result.get_by_role("link", name="New table")).to_be_visible()
    expect(result).to_be_focused()
    assert_accessible(table.page)
    take_a_look(table.page)
    with table.page.expect_download() as download:
        result.get_by_role("link", name="Download the record").click()
    assert str(game_id) in download.value.suggested_filename
    result.get_by_role("link", name="Replay with open hands").click()
    table.page.wait_for_url(f"**/games/{game_id}/replay/**")
    expect(table.page.locator("#viewpoint")).to_have_value("all")


def test_whoever_has_resigned_is_shown_the_way_out(game, sit):
    game_id, (ada, *_) = game(POSITION)
    ada.post(f"games/{game_id}/resign/").raise_for_status()
    prompt = sit(ada, game_id).page.locator("#prompt")
    expect(prompt).to_contain_text("You resigned and are watching.")
    expect(prompt.get_by_role("link", name="My games")).to_be_visible()


def test_a_game_that_nobody_plays_says_so(site, sit):
    ada = site.player()
    game_id = site.start_game(ada, site.player(), clock={"guard": 0, "answer": 0.1, "turn": 0.1})["id"]
    eventually(lambda: ada.view(game_id)["result"])
    expect(sit(ada, game_id).page.locator("#result")).to_contain_text("Nobody was playing any more")


def test_a_stand_in_is_shown_and_its_owner_comes_back(site, sit):
    position = POSITION | {"hands": {"A": "blue-1 " * 2 + "blue-2", "B": "blue-4"}, "stock": "green-2 " * 30}
    ada, ben = site.player(), site.player()
    for player in (ada, ben):
        player.request("PUT", "me/orders/", json={}).raise_for_status()
    # From the deal on, only Ada's clock runs.
    ben.post("me/vacation/", {"days": 1}).raise_for_status()
    clock = {"guard": 0, "turn": 0.1}
    game_id = site.start_game(ada, ben, variant="mad", pace="correspondence", clock=clock)["id"]
    site.arrange(game_id, position)

    def held():
        view = ben.view(game_id)
        if offers := [offer["move"] for offer in view["offers"] if offer["move"]["type"] in ("draw", "pass")]:
            ben.move(view, offers[0])
        return view["seats"][0]["stand_in"]

    eventually(held)
    badge = sit(ben, game_id).page.locator('[data-seat="A"] .status')
    expect(badge).to_have_text("the computer stands in")
    sit(ada, game_id).page.get_by_role("button", name="I'm back").click()
    expect(badge).to_have_count(0)


def test_a_table_that_is_gone_after_its_time_has_expired(site, sit):
    host = site.player()
    view = host.post("games/").json()
    page = sit(host, view["id"]).page
    expect(page.locator("#waiting-room")).to_contain_text("the table expires")

    def after_its_time(route):
        """Not before the socket has closed, since each view sets the page's clock right again."""
        page.clock.set_system_time(datetime.fromisoformat(view["expires"]) + timedelta(minutes=1))
        route.continue_()

    page.route(f"**/api/v1/games/{view['id']}/", after_its_time)
    host.post(f"games/{view['id']}/leave/").raise_for_status()
    expect(page.get_by_role("heading", name="This table has expired")).to_be_visible()
