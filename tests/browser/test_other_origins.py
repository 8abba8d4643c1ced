"""A client on another origin. Both are on 127.0.0.1, so the browser does send it our cookies."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.community.oauth.support import VERIFIER, consent_page, query_of

CLIENT = """async ({site, game, token}) => {
  const url = `${site}/api/v1/games/${game}/`;
  const headers = { Authorization: `Bearer ${token}` };
  const firstMessage = (...protocols) => new Promise((resolve) => {
    const socket = new WebSocket(`${site.replace("http", "ws")}/ws/v1/games/${game}/`, protocols);
    socket.onmessage = ({ data }) => resolve(JSON.parse(data));
    socket.onclose = () => resolve("refused");
  });
  const first = await fetch(url, { headers });
  const { at, hand } = await first.json();
  const again = await fetch(url, { headers: { ...headers, "If-None-Match": first.headers.get("ETag") } });
  const moved = await fetch(`${url}moves/`, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json", "Idempotency-Key": "one" },
    body: JSON.stringify({ type: "choose", cards: hand.slice(0, 3), at }),
  });
  return {
    statuses: [first.status, again.status, moved.status],
    byToken: (await firstMessage("madsite.v1", `bearer.${token}`)).view.you,
    byCookie: [
      await fetch(url, { credentials: "include" }).then(({ status }) => status, () => "blocked"),
      await firstMessage(),
      (await firstMessage("madsite.v1")).reason,
    ],
  };
}"""

APP = """async ([site, form]) => {
  const json = async (...request) => (await fetch(...request)).json();
  const post = (fields) => ({ method: "POST", body: new URLSearchParams({ ...form, ...fields }) });
  const found = await json(`${site}/.well-known/openid-configuration`);
  const tokens = await json(found.token_endpoint, post({ grant_type: "authorization_code" }));
  const asPlayer = { headers: { Authorization: `Bearer ${tokens.access_token}` } };
  const { name } = await json(found.userinfo_endpoint, asPlayer);
  await fetch(found.revocation_endpoint, post({ token: tokens.refresh_token }));
  return [name, (await json(`${site}/api/v1/me/`, asPlayer)).code];
}"""


@pytest.fixture
def other_origin(tmp_path):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_a_page_elsewhere_plays_with_a_token_and_never_with_the_login(chromium, site, other_origin):
    ada = site.player()
    game = site.start_game(ada, site.player(), variant="shithead")["id"]
    with chromium.new_context() as context:
        context.add_cookies(ada.cookies)
        page = context.new_page()
        assert page.goto(f"{site.url}/api/v1/me/").json()["name"] == ada.name
        page.goto(other_origin)
        assert page.evaluate(CLIENT, {"site": site.url, "game": game, "token": ada.token}) == {
            "statuses": [200, 304, 200],
            "byToken": "A",
            "byCookie": ["blocked", "refused", "not_authenticated"],
        }


@pytest.mark.parametrize("login", ["none", "old"])
def test_a_page_elsewhere_logs_a_player_in(visit, site, other_origin, login):
    """Either way a form for the password comes between, and the policy of its page must stop no redirect."""
    ada, terms = site.player(), {"name": "Kitchen", "redirect_uris": [other_origin]}
    app = site.player().post("me/apps/", terms).json()["client_id"]
    page, link = visit(), site.url + consent_page(app, redirect_uri=other_origin, scope="openid profile read")
    if login == "old":
        page.context.add_cookies(site.old_login(ada).cookies)
    page.goto(link)
    steps = [lambda: give_password(page, ada), page.get_by_role("button", name="Let it in").tap]
    for step in steps if login == "none" else reversed(steps):
        step()
    page.wait_for_url(f"{other_origin}?*")
    form = {"client_id": app, "code": query_of(page.url)["code"], "code_verifier": VERIFIER}
    assert page.evaluate(APP, [site.url, form | {"redirect_uri": other_origin}]) == [ada.name, "bad_token"]


def give_password(page, player):
    expect(password := page.locator("[type=password]")).to_be_visible()
    if page.locator("[name=login]").count():
        page.fill("[name=login]", player.name)
    password.fill(player.password)
    password.press("Enter")
