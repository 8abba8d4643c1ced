"""The end screen: it holds still under a finger, stays true while it is open, and leads to the replay."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.line import await_noted
from tests.browser.table_page import TablePage, button, move_by_api, stop_the_clock, take_a_look
from tests.browser.targets import assert_big_enough

HANDS = {"A": "wollig joker red-1", "B": "verteidiger 666 blue-2"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "green-2 " * 9}


def with_a_stand_in(page, player, game_id):
    """Gives the page a view in which the computer holds seat A, and which no later one outdates."""
    view = player.view(game_id) | {"now": "2999-01-01T00:00:00Z"}
    view["seats"][0]["stand_in"] = True
    page.route(f"**/api/v1/games/{game_id}/", lambda route: route.fulfill(json=view))


def test_the_count_the_chain_and_a_rematch_button_that_holds_still(game, sit):
    game_id, (ada, ben) = game(POSITION, people=2)
    table, held = sit(ben, game_id, reduced_motion="no-preference"), []
    page, again = table.page, button(table, "Rematch")
    page.route("**/summary/", lambda route: held.append(route), times=1)
    move_by_api(ada, game_id, "play wollig target=B colour=red")
    first = ada.view(game_id)["seq"]
    move_by_api(ben, game_id, "defend verteidiger colour=red")
    move_by_api(ada, game_id, "pass")
    move_by_api(ada, game_id, "play joker colour=red")
    table.ready()
    hand = page.locator("#hand").bounding_box()
    stop_the_clock(page)
    move_by_api(ben, game_id, "pass")
    await_noted(page, lambda: held)

    expect(page.locator("#shuffler")).to_contain_text("You have to shuffle!")
    place = again.bounding_box()
    assert place["y"] + place["height"] < hand["y"]
    again.tap()
    held[0].continue_()
    expect(page.locator("#placings .own .laid-out b")).to_have_text(["2", "18"])
    expect(page.locator("#placings .own .score")).to_have_text("20 points")
    expect(page.locator("#highlight")).to_contain_text("2 cards in a row.")
    assert ben.view(game_id)["rematch"] is None, "The tap was meant for the table."

    ada.post(f"games/{game_id}/rematch/").raise_for_status()
    expect(button(table, "Decline")).to_be_in_viewport()
    assert button(table, "Join the rematch").bounding_box() == place
    page.emulate_media(reduced_motion="reduce")
    assert_big_enough(page, within="main")
    assert_accessible(page)

    take_a_look(page)
    page.get_by_role("link", name="Watch it").click()
    expect(page.locator("body")).to_have_attribute("data-move", str(first))
    expect(page.locator("main")).to_contain_text("plays Wollig")
    assert_big_enough(page)


def test_an_open_result_follows_its_series(site, game, sit):
    game_id, (ada, ben) = game(POSITION, people=2)
    site.begin(game_id)
    ben.post(f"games/{game_id}/resign/").raise_for_status()
    table = sit(ada, game_id)
    news = table.page.locator("#rematch-news")
    for _ in range(2):
        for player in (ada, ben):
            newest = player.post(f"games/{game_id}/rematch/").json()["id"]
        expect(news).to_have_text("The rematch has begun.")
        site.begin(newest)
        ada.post(f"games/{newest}/resign/").raise_for_status()
        expect(news).to_have_text("The series' latest game is over.")
    expect(table.page.locator("#shuffler")).to_contain_text(f"{ben.name} had to shuffle")
    take_a_look(table.page)
    table.page.get_by_role("link", name="Its result").click()
    expect(table.page.locator("#series li")).to_have_text(
        [f"{ada.name}2\N{MULTIPLICATION SIGN}", f"{ben.name}1\N{MULTIPLICATION SIGN}"]
    )


def test_a_result_that_comes_back_from_the_cache_catches_up_without_its_socket(site, game, visit):
    game_id, (ada, ben) = game(POSITION, people=2)
    ben.post(f"games/{game_id}/resign/").raise_for_status()
    page = visit(ada)
    page.route_web_socket("**/ws/v1/games/**", lambda socket: None)
    page.goto(f"{site.url}/games/{game_id}/")
    expect(page.locator("#placings")).to_be_visible()
    ben.post(f"games/{game_id}/rematch/").raise_for_status()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator("#rematch-news")).to_contain_text("Ready for a rematch", timeout=20_000)


def test_a_result_that_cannot_be_loaded_says_so_and_a_stand_ins_win_is_the_computers(game, visit):
    game_id, (ada, ben) = game(POSITION, people=2)
    ben.post(f"games/{game_id}/resign/").raise_for_status()
    page = visit(ada)
    page.route("**/result.*css", lambda route: route.abort(), times=1)
    TablePage(page, ada, game_id).open()
    with_a_stand_in(page, ada, game_id)
    page.get_by_role("link", name="Try again").click()
    expect(page.locator("#result h2")).to_have_text("The computer wins for you.")
    expect(page.locator("#placings .own")).to_contain_text("the computer stood in")


def test_a_stand_in_that_has_gone_out_leaves_no_seat_to_take_back(site, game, visit):
    game_id, (ada, *others) = game(POSITION | {"hands": HANDS | {"A": "red-1", "C": "red-2"}})
    move_by_api(ada, game_id, "play red-1")
    for player in others:
        move_by_api(player, game_id, "pass")
    page = visit(ada)
    with_a_stand_in(page, ada, game_id)
    page.goto(f"{site.url}/games/{game_id}/")
    expect(page.locator(".banner")).to_contain_text("The computer went out for you, in place 1.")
    expect(page.locator(".banner button")).to_have_text(["Rematch"])


def test_a_rated_game_that_somebody_leaves_at_once_says_so_and_has_no_loser(site, sit):
    ada, ben, cem = (site.player() for _ in range(3))
    game_id = site.start_game(ada, ben, cem, rated=True, clock={"turn": 3600})["id"]
    page = sit(ada, game_id).page
    cem.post(f"games/{game_id}/resign/").raise_for_status()
    expect(page.locator(".banner")).to_have_text("This game is no longer rated.")
    ben.post(f"games/{game_id}/resign/").raise_for_status()
    expect(page.locator("#result h2")).to_have_text("No result.")
    expect(page.locator("#shuffler")).to_contain_text("Nobody lost")
