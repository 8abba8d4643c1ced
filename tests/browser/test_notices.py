"""The installable app, its service worker and the notices page. No push service is contacted."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import Browsers
from tests.browser.navigation import assert_no_sideways_scroll
from tests.community.notices.push_service import Browser
from tests.support.site import eventually

# The browser's own PushManager would register with its maker's service.
FAKE_PUSH = """
const fields = %s;
const subscription = (key) => ({
  endpoint: fields.endpoint,
  options: { applicationServerKey: new Uint8Array(JSON.parse(key)).buffer },
  toJSON: () => ({ endpoint: fields.endpoint, keys: { p256dh: fields.p256dh, auth: fields.auth } }),
  unsubscribe: async () => localStorage.removeItem("key"),
});
PushManager.prototype.getSubscription = async () =>
  localStorage.getItem("key") && subscription(localStorage.getItem("key"));
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.setItem("key", JSON.stringify([...applicationServerKey]));
  return subscription(localStorage.getItem("key"));
};
"""

# Those that the browser has accepted. Asked for its list, Chromium forgets one that isn't on the screen yet.
NOTE_NOTIFICATIONS = """() => {
  self.shown = [];
  const show = registration.showNotification.bind(registration);
  registration.showNotification = (title, options) =>
    show(title, options).then(() => void shown.push([title, options.body, options.data]));
}"""


@pytest.fixture(scope="module")
def browsers(launch, chromium_path):
    """The headless shell has no notifications."""
    with launch(chromium_path) as browser:
        yield Browsers(browser, service_workers="allow")


def open_notices(site, visit, **options):
    page = visit(site.player(), **options)
    page.add_init_script(FAKE_PUSH % json.dumps(Browser("of-a-test").fields))
    page.goto(f"{site.url}/notices/")
    return page


def service_worker(page):
    ready = "navigator.serviceWorker.ready.then(({active}) => active.state === 'activated')"
    return eventually(lambda: page.evaluate(ready) and page.context.service_workers)[-1]


def test_the_site_is_an_app_with_a_worker_at_its_root(site, visit):
    page = visit()
    page.goto(site.url)
    assert page.evaluate("navigator.serviceWorker.ready.then(({scope}) => scope)") == f"{site.url}/"
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["display"] == "standalone"
    obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Every context of a test is a private window.
    assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    for icon in json.loads(manifest["data"])["icons"]:
        assert icon["sizes"].startswith(f"{page.evaluate(width, icon['src'])}x")


def test_push_is_turned_on_and_off_in_a_browser(site, visit):
    page = open_notices(site, visit, permissions=["notifications"])
    turn_on = page.get_by_role("button", name="Turn on push in this browser")
    turn_on.click()
    expect(page.get_by_text("Push is on in this browser.")).to_be_visible()
    expect(page.get_by_text("This browser", exact=True)).to_be_visible()
    assert page.evaluate("JSON.parse(localStorage.getItem('key')).length") == 65
    assert_no_sideways_scroll(page)
    page.get_by_role("button", name="Remove").click()
    expect(turn_on).to_be_visible()


def test_a_browser_that_blocks_notifications_is_told_what_to_do(site, visit):
    page = open_notices(site, visit, permissions=[])
    expect(page.get_by_text("Allow them in its site settings")).to_be_visible()
    expect(page.get_by_role("button", name="Turn on push")).to_be_hidden()


def test_the_worker_shows_a_push(site, visit):
    page = open_notices(site, visit, permissions=["notifications"])
    worker = service_worker(page)
    worker.evaluate(NOTE_NOTIFICATIONS)
    tools, workers = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and workers)
    message = {"title": "<b>Your turn", "body": "Soon", "path": "/games/7/", "tag": "game-7", "lang": "en"}
    push = {"origin": site.url, "registrationId": workers[0]["registrationId"], "data": json.dumps(message)}
    tools.send("ServiceWorker.deliverPushMessage", push)
    assert eventually(lambda: worker.evaluate("shown")) == [["<b>Your turn", "Soon", "/games/7/"]]


def test_the_worker_hands_in_a_subscription_that_the_browser_has_changed(site, visit):
    page = open_notices(site, visit, permissions=["notifications"])
    page.get_by_role("button", name="Turn on push in this browser").click()
    expect(page.get_by_text("Push is on in this browser.")).to_be_visible()
    new = Browser("renewed")
    # As in browsers whose event names no subscription. Only a browser's own event may be extended.
    change = """(fields) => new Promise((resolve) => {
        PushManager.prototype.subscribe = async () => ({ toJSON: () => fields });
        self.dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil: resolve }));
    })"""
    service_worker(page).evaluate(change, new.as_json)
    page.reload()
    expect(page.locator("[data-endpoint]")).to_have_attribute("data-endpoint", new.endpoint)


def test_a_player_is_invited_by_name_from_the_waiting_room(site, visit):
    host, friend = site.player(), site.player()
    game = host.post("games/", {"private": True}).json()["id"]
    page = visit(host)
    page.goto(f"{site.url}/games/{game}/")
    for name, answer in (
        ("no-such", "No player has that name."),
        (friend.name, f"{friend.name} is invited."),
    ):
        field = page.get_by_label("Or invite a player by name")
        field.clear()
        # Key by key, since the table has shortcuts on some letters.
        field.press_sequentially(name)
        page.get_by_role("button", name="Invite", exact=True).click()
        expect(page.get_by_text(answer)).to_be_visible()
    page = visit(friend)
    page.goto(f"{site.url}/games/")
    page.get_by_role("link", name=f"MAD with {host.name}").click()
    expect(page.get_by_role("button", name="Take a seat")).to_be_visible()
