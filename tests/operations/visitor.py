"""What a visitor does on a site that is reached only by its address."""

import json
from random import Random

from websockets.sync.client import connect

from games import bots
from tests.support.site import PATIENCE

QUICK_GAME = {"variant": "shithead", "seats": 2, "bots": 1, "clock": {"guard": 0, "turn": 600}}


def submit(http, path, **fields):
    """Opens a page and sends its form, as a browser does."""
    http.get(path).raise_for_status()
    origin = {"Origin": str(http.base_url).rstrip("/")}
    return http.post(path, data=fields | {"csrfmiddlewaretoken": http.cookies["csrftoken"]}, headers=origin)


def play(http, token, **socket_options):
    """Shithead against the computer, over a socket. Yields the view after each own move, and the last."""
    headers = {"Authorization": f"Bearer {token}"}
    view = http.post("/api/v1/games/", json=QUICK_GAME, headers=headers).raise_for_status().json()
    url = str(http.base_url.join(f"/ws/v1/games/{view['id']}/")).replace("http", "ws", 1)
    dice, asking = Random(0), False
    with connect(url, additional_headers=headers, proxy=None, **socket_options) as socket:
        while view["status"] != "finished":
            message = json.loads(socket.recv(PATIENCE))
            assert message["type"] != "problem", message
            view = message.get("view", view)
            if message["type"] == "accepted":
                asking = False
                yield view
            if not asking and (move := bots.decide(view, dice)):
                asking = True
                socket.send(json.dumps({"type": "move", "move": move | {"at": view["at"]}}))
    yield view
