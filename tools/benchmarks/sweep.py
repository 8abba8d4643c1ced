"""The periodic tasks with 100,000 running games and nothing due: `python -m tools.benchmarks.sweep`.

One real game by correspondence is copied, with its seats and a pending warning, in a temporary database.
"""

import statistics
import time
from datetime import timedelta

from tools.benchmarks.setups import in_this_process

GAMES = 100_000
ROUNDS = 500


def fill():
    from django.db import transaction

    from accounts.models import User
    from games.community.notices.models import Notice, Topic
    from games.models import Game, Seat
    from tools.rig.stored_games import copy_rows, start_game

    start_game([User.objects.create(username=name) for name in ("ada", "ben")], pace="correspondence")
    Notice.objects.exclude(topic=Topic.HURRY).delete()
    with transaction.atomic():
        later = "datetime(wake_at, n || ' seconds')"
        copy_rows(Game.objects.all(), GAMES - 1, invite_code="n", wake_at=later)
        copy_rows(Seat.objects.all(), GAMES - 1, game_id="game_id + n")
        copy_rows(Notice.objects.all(), GAMES - 1, game_id="game_id + n")
    print(f"{Game.objects.filter(status='running').count()} running games, {Notice.objects.count()} notices")


def measure():
    from games import tasks
    from games.community.notices import tasks as notices
    from games.services.timing import downtime

    downtime.resume()
    downtime.RENEW_EVERY = timedelta()
    rounds = {
        "the sweep": [tasks.sweep],
        "with notices": [tasks.sweep, lambda: notices.send("mail"), lambda: notices.send("push")],
    }
    for name, calls in rounds.items():
        times, cpu_start = [], time.process_time()
        for _ in range(ROUNDS):
            start = time.perf_counter()
            for call in calls:
                call()
            times.append((time.perf_counter() - start) * 1000)
        cpu = (time.process_time() - cpu_start) * 1000 / ROUNDS
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{name}: median {median:.1f} ms, 99th percentile {p99:.1f} ms, mean CPU time {cpu:.1f} ms")


if __name__ == "__main__":
    with in_this_process():
        fill()
        measure()
