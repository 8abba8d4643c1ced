"""A game of each kind is played to its result through the page in Firefox and in WebKit, with motion on."""

from contextlib import ExitStack

import pytest

from tests.browser.others.drivers import Firefox, WebKit
from tests.browser.others.page import DrivenTable
from tests.browser.table_page import UNHURRIED, move_by_api
from tests.browser.test_whole_games import MAD, SHITHEAD
from tests.support.site import eventually

RIGHT_BUTTON = 2


@pytest.fixture(params=[Firefox, WebKit])
def driver(request, tmp_path):
    with ExitStack() as stack:
        yield request.param(stack, tmp_path)


def test_a_game_of_each_kind(site, game, driver):
    """One test, since the browser's start is much of it."""
    play_mad(game, driver)
    play_shithead(site, driver)


def play_mad(game, driver):
    game_id, (ada, ben) = game(MAD, people=2, bots=1)
    table = DrivenTable(driver, ada, game_id).open()

    ask_about(table, "wollig", "Wollig")
    table.do("play wollig target=B colour=red")
    move_by_api(ben, game_id, "defend verteidiger colour=blue")
    table.do("blitz blitzableiter target=C colour=red")
    move_by_api(ben, game_id, "play red-5")
    table.do("play zu-toll colour=blue")
    move_by_api(ben, game_id, "pass")
    move_by_api(ben, game_id, "play blue-1")
    assert_won(table)


def play_shithead(site, driver):
    ada, ben = site.player(), site.player()
    game_id = site.start_game(ada, ben, bots=1, variant="shithead", clock=UNHURRIED)["id"]
    table = DrivenTable(driver, ada, game_id).open()
    table.do(f"choose {' '.join(table.view()['hand'][3:])}")
    move_by_api(ben, game_id, f"choose {' '.join(ben.view(game_id)['hand'][3:])}")

    site.arrange(game_id, SHITHEAD)
    table.do("play 5 5")
    move_by_api(ben, game_id, "pickup")
    for move in ("play star", "flip slot=2", "flip slot=1"):
        table.do(move)
    move_by_api(ben, game_id, "pickup")
    table.do("flip slot=3")
    assert_won(table)


def ask_about(table, card, name):
    """Holds the card, or with a mouse clicks it with the right button. That explains it, and does no more."""
    page, corner = table.page, {"x": 10, "y": 24}

    def explained():
        return name in "".join(page.locator("#note .about").all_text_contents())

    table.ready()
    if page.driver.pointer == "touch":
        with table.card(card).held(corner):
            eventually(explained)
    else:
        table.card(card).click(corner, RIGHT_BUTTON)
        eventually(explained)
    assert (table.sent, table.chooser.is_visible()) == ([], False)
    # Safari knows only the prefixed property, and without it a held card's text is selected.
    assert table.card(card).evaluate_all("([card]) => getComputedStyle(card).webkitUserSelect") == "none"


def assert_won(table):
    """The result shows, and the only script error is one that proves that errors are seen."""
    page, heading = table.page, table.page.locator("#result h2")
    eventually(lambda: heading.is_visible() and heading.all_text_contents()[0] == "You win!")
    assert page.evaluate("() => [innerWidth, document.documentElement.scrollWidth]") == [360, 360]
    page.evaluate("() => { setTimeout(() => { throw new Error('on purpose') }) }")
    errors = eventually(page.driver.errors)
    assert [error[:17] for error in errors] == ["Error: on purpose"], errors
