"""A bot for any variant. It knows no rules: it fills in the server's offers at random.

    MADSITE_TOKEN=… python bot.py https://example.org

Invite it to a table by name. It keeps no state, so it can be stopped and started at any time.
"""

import json
import os
import random
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(path, body=None):
    """GET, or POST if there is a body. A refusal, such as `too_late`, is printed and gives {}."""
    headers = {"Authorization": f"Bearer {os.environ['MADSITE_TOKEN']}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(
            Request(f"{sys.argv[1].rstrip('/')}/api/v1/{path}", data, headers), timeout=30
        ) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        problem = json.load(refusal)
        if refusal.code == 401 or problem["code"] in ("read_only", "insufficient_scope", "suspended"):
            sys.exit(problem["text"])
        print(f"{path}: {problem['code']}", flush=True)
        time.sleep(problem.get("retry_after", 0))
        return {}


def fill(field):
    if "one_of" in field:
        return random.choice(field["one_of"])
    if "pick_from" in field:
        return random.sample(field["pick_from"], random.randint(field["min"], field["max"]))
    return "Beep."[: field["text"]]


def play(game_id):
    """Make one move, with cards if it can. `at` keeps it from landing on a later moment."""
    view = call(f"games/{game_id}/")
    if offers := view.get("offers"):
        offer = random.choice([each for each in offers if "cards" in each["move"]] or offers)
        move = offer["move"] | {key: fill(field) for key, field in offer["fields"].items()}
        return call(f"games/{game_id}/moves/", move | {"at": view["at"]})
    return None


def take_seats():
    """Accept invitations, and take back the seats that stand-ins have held while the bot was away."""
    for invitation in call("me/invitations/").get("invitations", []):
        call(f"games/{invitation['game']['id']}/join/", {})
    for game in call("me/games/").get("games", []):
        if game["status"] == "running" and any(
            s["stand_in"] for s in game["seats"] if s["seat"] == game["you"]
        ):
            call(f"games/{game['id']}/return/", {})


if __name__ == "__main__":
    if len(sys.argv) != 2 or "MADSITE_TOKEN" not in os.environ:
        sys.exit(__doc__)
    next_look = 0
    while True:
        try:
            if time.monotonic() >= next_look:
                take_seats()
                next_look = time.monotonic() + 3
            # This list is complete, so nothing that happened before the start is missed.
            moved = [play(game["id"]) for game in call("me/waiting/").get("games", [])]
            time.sleep(0 if any(moved) else 0.3)
        except (OSError, HTTPException, json.JSONDecodeError) as error:
            print(f"No answer from the server ({error}). Trying again.", flush=True)
            time.sleep(2)
