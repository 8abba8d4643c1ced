"""Draws the pictures that messengers show for an invite link, from the site's own cards. Needs Chromium.

python -m tools.invite_pictures
"""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).parent.parent / "games" / "static"
ORIGIN = "http://pictures.invalid"
"""Scripts load only from an origin. Every request to it is answered from the disk."""
PICTURES = {
    "mad": ("MAD", "blue-3 green-gib-zwei wollig potz-blitz red-5"),
    "shithead": ("Shithead", "4 and star 2 9"),
}
# Some messengers crop it to the square in the middle. It has no sentence, since it serves both languages.
PAGE = """<!DOCTYPE html>
<link rel="stylesheet" href="/games/css/base.css">
<link rel="stylesheet" href="/games/css/cards.css">
<link rel="stylesheet" href="/games/css/pages.css">
<script type="module" src="/games/cards/showcase.js"></script>
<body class="cloth" style="height: 630px; overflow: hidden; text-align: center">
  <h1 style="margin: 0; padding: 26px 0 22px; color: var(--yellow); font-size: 128px;
             text-shadow: 0 7px 0 var(--night)">{title}</h1>
  <div class="fan" style="--card: 225px">{cards}</div>
  <p style="position: fixed; inset: auto 0 6px; font: 800 34px var(--display)">madsite</p>
</body>"""


def draw(page, game, title, cards):
    fan = "".join(f'<span data-show-card="{card}"></span>' for card in cards.split())
    html = PAGE.format(title=title, cards=fan)
    page.route(f"{ORIGIN}/", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(f"{ORIGIN}/", wait_until="networkidle")
    page.screenshot(path=STATIC / "games" / "invite" / f"{game}.jpg", quality=88)


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.route(
            "**", lambda route: route.fulfill(path=f"{STATIC}{route.request.url.removeprefix(ORIGIN)}")
        )
        for game, (title, cards) in PICTURES.items():
            draw(page, game, title, cards)


if __name__ == "__main__":
    main()
