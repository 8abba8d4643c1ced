import re
from datetime import UTC, datetime, timedelta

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


def test_a_device_in_another_zone_gets_its_own_time_too(site, visit):
    ada = site.player()
    group = ada.post("groups/", {"name": "Kitchen table"}).json()["id"]
    starts = (datetime.now(UTC) + timedelta(days=3)).replace(hour=11, minute=0)
    night = ada.post(f"groups/{group}/nights/", {"name": "Thursdays", "starts": starts.isoformat()}).json()
    page = visit(ada, timezone_id="Asia/Tokyo")
    page.goto(site.url + night["path"])
    expect(page.locator("#night-now h2")).to_contain_text("11:00")
    expect(page.locator("[data-elsewhere]:visible")).to_contain_text("20:00 (Asia/Tokyo)")

    ada.request("PATCH", "me/", json={"time_zone": "Asia/Tokyo"}).raise_for_status()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#night-now h2")).to_contain_text("20:00")
    expect(page.locator("[data-elsewhere]")).to_be_hidden()


PHONE_SCREEN = """
    window.screenLocks = window.asks = 0;
    navigator.wakeLock.request = async () => (screenLocks++, {release: () => screenLocks--});
    const fetchAsUsual = fetch;
    window.fetch = (address, options) => {
        if (options?.method === "PUT") asks++;
        return fetchAsUsual(address, options);
    };
    window.hide = (hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    };"""


def test_a_waiting_phone_stays_awake_and_a_locked_one_doesnt_claim_to_be_there(site, visit):
    ada = site.player()
    group = ada.post("groups/", {"name": "Kitchen table"}).json()["id"]
    terms = {"name": "Thursdays", "starts": datetime.now(UTC).isoformat()}
    path = ada.post(f"groups/{group}/nights/", terms).json()["path"]
    ada.request("PUT", f"{path[1:]}presence/", json={"state": "ready"}).raise_for_status()
    page = visit(ada)
    page.add_init_script(PHONE_SCREEN)
    page.goto(site.url + path)
    page.wait_for_function("() => screenLocks === 1")
    ask_while_locked = """async () => {
        hide(true);
        const before = asks;
        document.getElementById("night-now").dispatchEvent(new Event("freshened"));
        await null;
        return [asks - before, screenLocks];
    }"""
    assert page.evaluate(ask_while_locked) == [0, 0]
    page.evaluate("hide(false)")
    page.wait_for_function("() => screenLocks === 1")
