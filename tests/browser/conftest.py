import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.browsers import PATIENCE_MS, Browsers
from tests.browser.table_page import UNHURRIED, TablePage

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# A context's pages share one process, and none lives long enough to gain from optimised scripts.
FRUGAL = [
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    "--js-flags=--no-turbofan --no-maglev",
]


@pytest.fixture(scope="package")
def launch():
    """It ends with this folder: Django refuses queries while Playwright's event loop runs."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield lambda path: playwright.chromium.launch(executable_path=path, args=QUIET + FRUGAL)


@pytest.fixture(scope="package")
def chromium(launch, chromium_path):
    """The headless shell, if it is installed, opens pages faster than the whole browser."""
    with launch(shutil.which("chromium-headless-shell") or chromium_path) as browser:
        yield browser


@pytest.fixture(scope="package")
def browsers(chromium):
    return Browsers(chromium)


@pytest.fixture
def visit(browsers):
    with browsers.visits() as open_page:
        yield open_page


@pytest.fixture
def sit(visit):
    """Puts a player in front of a game's page."""

    def open_table(player, game_id, **options):
        return TablePage(visit(player, **options), player, game_id).open()

    return open_table


@pytest.fixture
def game(site):
    """Starts a game in a given position. Returns its id and the people in seats A, B, …"""

    def start(position, *, people=3, variant="mad", clock=UNHURRIED, **options):
        players = [site.player() for _ in range(people)]
        game_id = site.start_game(*players, variant=variant, clock=clock, **options)["id"]
        site.arrange(game_id, position)
        return game_id, players

    return start


@pytest.fixture
def correspondence(game):
    """A game by correspondence whose players have declined the usual orders, unless they are newcomers."""

    def start(position, *, newcomers=False, **options):
        game_id, players = game(position, pace="correspondence", clock={"guard": 0}, **options)
        for player in [] if newcomers else players:
            player.request("PUT", "me/orders/", json={}).raise_for_status()
        return game_id, players

    return start
