"""Takes docs/table.png: deals games and plays them by the API until somebody has a long chain to answer.

python -m tests.browser.screenshot
"""

import base64
import shutil
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from games.engine.moves import SEATS, FreeText, Offer, OneOf, PickFrom
from tests.browser.table_page import DESKTOP, PHONE, TablePage
from tests.support.site import ROOT, Site

HEIGHT = 760
MOST_GAMES, MOST_TRIES = 100, 60
EAGERNESS = ["blitz", "defend", "play", "choose", "look", "draw", "pass"]
FIELDS = {"one_of": OneOf, "pick_from": PickFrom, "text": FreeText}


def victim_of_long_chain(table):
    victims = [each["seat"] for each in table["forecast"] if each["effect"] in ("draw", "skip", "give")]
    # A defence against X-Mal's number takes more explaining than a picture can do.
    plain = len(table["forecast"]) == 1 and table["number"] is None
    return victims[0] if victims and plain and len(table["chain"]) > 2 else None


def eager_move(view, dice):
    offer = min(view["offers"], key=lambda each: (EAGERNESS.index(each["move"]["type"]), dice.random()))
    fields = {
        key: next(kind(**field) for name, kind in FIELDS.items() if name in field)
        for key, field in offer["fields"].items()
    }
    return Offer(offer["move"], fields).sample(dice)


def lively_game(site, players):
    """A game, and the player in it who can defend against a long chain."""
    dice = Random()
    for _ in range(MOST_GAMES):
        game_id = site.start_game(*players, clock={"guard": 0, "answer": 90, "turn": 180})["id"]
        for _ in range(MOST_TRIES):
            player = dice.choice(players)
            view = player.view(game_id)
            if seat := victim_of_long_chain(view["table"]):
                victim = players[SEATS.index(seat)]
                if {"defend", "pass"} <= {offer["move"]["type"] for offer in victim.view(game_id)["offers"]}:
                    return game_id, victim
            if view["offers"]:
                player.move(view, eager_move(view, dice))
    raise SystemExit("No game had a long chain. Try again.")


def take(browser, player, game_id, device, width):
    context = browser.new_context(**device | {"viewport": {"width": width, "height": HEIGHT}}, locale="en-GB")
    context.add_cookies(player.cookies)
    table = TablePage(context.new_page(), player, game_id).open()
    table.ready()
    if not device["has_touch"]:
        table.page.locator('#hand [data-verb="defend"]').first.hover()
        table.page.locator(".advice b").wait_for()
    return base64.b64encode(table.page.screenshot(animations="disabled")).decode()


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder)).start()
        try:
            players = [site.player(name) for name in ("Anna", "Ben", "Cem", "Dora")]
            game_id, victim = lively_game(site, players)
            for player in players:
                player.socket(f"games/{game_id}/")
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            shots = [take(browser, victim, game_id, *screen) for screen in [(DESKTOP, 1180), (PHONE, 390)]]
            page = browser.new_page(viewport={"width": 1586, "height": HEIGHT})
            images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
            page.set_content(f'<body style="display: flex; gap: 16px; margin: 0">{images}')
            page.screenshot(path=ROOT / "docs" / "table.png")
        finally:
            site.stop()


if __name__ == "__main__":
    main()
