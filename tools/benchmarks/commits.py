"""What it costs that each commit waits for the disk: `python -m tools.benchmarks.commits`.

Moves go through the move service, on a database in the temporary folder. They take turns at waiting.
"""

import statistics
import time
from random import Random

from tools.benchmarks.setups import in_this_process

MOVES = 1000
LEVELS = ("FULL", "NORMAL")


def measure():
    from django.db import connection

    from accounts.models import User
    from games import bots, engine
    from games.services.play import moves
    from tools.rig.stored_games import start_game

    users = [User.objects.create(username=name) for name in ("ada", "ben", "cem", "dot")]
    times, dice, game = {level: [] for level in LEVELS}, Random(1), None
    for number in range(MOVES * len(LEVELS)):
        if not game or game.result:
            game = start_game(users, variant="mad", clock={"guard": 0})
        table = engine.load(game.snapshot)
        seat = min(table.waiting().seats)
        move = bots.decide(table.view(seat), dice) | {"at": str(table.moment)}
        level = LEVELS[number % len(LEVELS)]
        connection.cursor().execute(f"PRAGMA synchronous={level}")
        start = time.perf_counter()
        game = moves.make_move(users[engine.SEATS.index(seat)], game.pk, move).game
        times[level].append((time.perf_counter() - start) * 1000)
    for level, taken in times.items():
        median, p99 = statistics.median(taken), statistics.quantiles(taken, n=100)[-1]
        print(f"synchronous={level}: median {median:.2f} ms, 99th percentile {p99:.1f} ms")


if __name__ == "__main__":
    with in_this_process():
        measure()
