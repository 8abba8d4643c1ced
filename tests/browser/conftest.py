import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.table_page import PHONE, UNHURRIED, TablePage

PATIENCE_MS = 20_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="package")
def launch():
    """It ends with this folder: Django refuses queries while Playwright's event loop runs."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield lambda path: playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="package")
def chromium(launch, chromium_path):
    """The headless shell, if it is installed, opens pages faster than the whole browser."""
    with launch(shutil.which("chromium-headless-shell") or chromium_path) as browser:
        yield browser


@contextmanager
def visits(chromium):
    """Opens a page in a browser of its own. A script error or a breach of the CSP there fails the test."""
    contexts, faults = [], []

    def note(message):
        # Chromium also logs each refused request, which tests provoke on purpose.
        if message.type == "error" and not message.text.startswith(("Failed to load resource", "WebSocket")):
            faults.append(message.text)

    def open_page(player=None, **options):
        context = chromium.new_context(**PHONE | {"locale": "en-GB", "reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        if player:
            context.add_cookies(player.cookies)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def visit(chromium):
    with visits(chromium) as open_page:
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
        game_id = site.table(*players, variant=variant, clock=clock, **options)["id"]
        site.arrange(game_id, position)
        return game_id, players

    return start
