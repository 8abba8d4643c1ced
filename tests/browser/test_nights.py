import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.table_page import UNHURRIED, take_a_look


def test_a_guest_comes_by_the_link_and_is_led_from_game_to_game(site, visit):
    ada = site.player()
    group = ada.post("groups/", {"name": "Kitchen table"}).json()["id"]
    terms = {"name": "Thursdays", "starts": datetime.now(UTC).isoformat(), "clock": UNHURRIED}
    night = ada.post(f"groups/{group}/nights/", terms).json()
    route = night["path"].lstrip("/")

    def ready():
        return ada.request("PUT", f"{route}presence/", json={"state": "ready"}).json()["table"]

    page = visit(None)
    page.goto(night["invite_url"])
    page.get_by_label("Your name").fill(f"Gina{group}")
    page.get_by_role("button", name="Deal me in").tap()
    expect(page.locator("#night-now h2")).to_have_text("You're in the next game")
    ready()
    first = ada.post(f"{route}deal/").json()["room"]["you"]["table"]
    page.wait_for_url(re.compile(f"/games/{first}/$"))

    site.begin(first)
    ada.post(f"games/{first}/resign/").raise_for_status()
    assert ready() is None
    page.locator("#night-next").click(trial=True)
    expect(page.locator("#again")).to_be_hidden()
    take_a_look(page)
    page.locator("#night-next").tap()
    page.wait_for_url(lambda url: "/games/" in url and f"/games/{first}/" not in url)
    assert page.url.endswith(f"/games/{ready()}/")

    page.goto(site.url + night["path"])
    expect(page.locator("#night-score .you")).to_contain_text("100")
