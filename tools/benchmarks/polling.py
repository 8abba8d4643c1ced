"""What a poll costs with and without a known tag: `python -m tools.benchmarks.polling`.

Requests go through all middleware, but no network. The view and the events are of a running game of MAD
for four, at move 40. Twenty games of Shithead wait for the player.
"""

import random
import statistics
import time
from functools import partial

from tools.benchmarks.setups import in_this_process

GAMES = 20
MOVES = 40
ROUNDS = 200


def fill(people):
    """Stores the games, and returns the id of the game of MAD."""
    from games import engine
    from games.bots import random_move
    from games.services.play import moves
    from tools.rig.stored_games import start_game

    for _ in range(GAMES):
        start_game(people, variant="shithead", pace="correspondence")
    new_game = partial(start_game, people, variant="mad", pace="correspondence", clock={"guard": 0})
    game, dice = new_game(), random.Random(0)
    while game.seq < MOVES or game.result:
        if game.result:
            game = new_game()
        table = engine.load(game.snapshot)
        seat = min(table.waiting().seats)
        move = random_move(table.view(seat), dice) | {"at": str(table.moment)}
        game = moves.make_move(people[engine.SEATS.index(seat)], game.pk, move).game
    return game.pk


def compare(client, path):
    """Prints the time of a poll with and without a tag. They take turns, to meet the same machine."""
    whole, times = client.get(f"/api/v1/{path}"), {200: [], 304: []}
    for tag in ("", whole["ETag"]) * ROUNDS:
        start = time.process_time()
        status = client.get(f"/api/v1/{path}", headers={"If-None-Match": tag}).status_code
        times[status].append((time.process_time() - start) * 1000)
    medians = (f"{status}: {statistics.median(each):.1f} ms of CPU" for status, each in times.items())
    print(path, f"{len(whole.content)} bytes", *medians, sep=" | ")


def measure():
    from django.test import Client, override_settings

    from accounts.models import ApiToken, User

    people = [User.objects.create(username=name) for name in ("ada", "ben", "cem", "dot")]
    game = fill(people)
    client = Client(headers={"Host": "127.0.0.1", "Authorization": f"Bearer {ApiToken.issue(people[0])}"})
    with override_settings(REQUESTS_PER_SECOND=100_000):
        for path in (f"games/{game}/", f"games/{game}/events/", "me/waiting/"):
            compare(client, path)


if __name__ == "__main__":
    with in_this_process():
        measure()
