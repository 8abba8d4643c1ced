"""What a poll costs with and without a known tag: `python -m tools.benchmarks.polling`.

Requests go through all middleware, but no network. The view and the events are of a game of MAD for four,
at move 40. Twenty games of Shithead wait for the player.
"""

import random
import statistics
import time

from tools.benchmarks.setups import in_this_process

GAMES = 20
MOVES = 40
ROUNDS = 200


def fill(people):
    from games.bots import random_move
    from tests.support.local import ok, start_game

    for _ in range(GAMES):
        start_game(people, pace="correspondence")
    game = start_game(people, variant="mad", pace="correspondence", clock={"guard": 0})
    dice = random.Random(0)
    while (view := people[0].view(game))["seq"] < MOVES and view["waiting_for"]:
        player = people["ABCD".index(view["waiting_for"][0]["seat"])]
        ok(player.move(game, random_move(player.view(game), dice)))
    return game


def compare(player, path):
    """Both kinds take turns, so that they meet the same machine."""
    whole, times = player.get(path), {200: [], 304: []}
    for tag in ("", whole["ETag"]) * ROUNDS:
        start = time.process_time()
        status = player.get(path, **{"If-None-Match": tag}).status_code
        times[status].append((time.process_time() - start) * 1000)
    medians = (f"{status}: {statistics.median(each):.1f} ms of CPU" for status, each in times.items())
    print(path, f"{len(whole.content)} bytes", *medians, sep=" | ")


def measure():
    from tests.support.local import LocalPlayer

    people = [LocalPlayer(name) for name in ("ada", "ben", "cem", "dot")]
    game, ada = fill(people), people[0]
    for path in (f"games/{game}/", f"games/{game}/events/", "me/waiting/"):
        compare(ada, path)


if __name__ == "__main__":
    from django.test.utils import setup_test_environment

    with in_this_process("tests.settings"):
        setup_test_environment()
        measure()
