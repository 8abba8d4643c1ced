"""A client on another origin. Both are on 127.0.0.1, so the browser does send it our cookies."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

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
