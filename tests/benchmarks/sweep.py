"""The periodic tasks with 100,000 running games and nothing due: `python -m tests.benchmarks.sweep`.

One real game by correspondence is copied, with its seats and a pending warning, in a temporary database.
"""

import os
import statistics
import tempfile
import time
from datetime import timedelta

import django

GAMES = 100_000
ROUNDS = 500


def copy_rows(cursor, model, where, **changes):
    """One copy of the matching rows for each `n` from 2 to `GAMES`. `changes` are SQL, by column."""
    columns = [field.column for field in model._meta.concrete_fields if not field.primary_key]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(changes.get(column, f'"{column}"') for column in columns)
    table = model._meta.db_table
    cursor.execute(
        f"WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {GAMES}) "
        f"INSERT INTO {table} ({names}) SELECT {values} FROM copies, {table} WHERE {where} ORDER BY n"
    )


def fill():
    from django.db import connection, transaction

    from accounts.models import User
    from games.models import Game, Seat
    from games.notices.models import Notice, Topic
    from games.services import tables

    ada, ben = (User.objects.create(username=name) for name in ("ada", "ben"))
    tables.join(ben, tables.open_table(ada, pace="correspondence", seats=2).pk)
    Notice.objects.exclude(topic=Topic.HURRY).delete()
    with transaction.atomic(), connection.cursor() as cursor:
        copy_rows(cursor, Game, "id = 1", invite_code="n", wake_at="datetime(wake_at, n || ' seconds')")
        copy_rows(cursor, Seat, "game_id = 1", game_id="n")
        copy_rows(cursor, Notice, "game_id = 1", game_id="n")
    print(f"{Game.objects.filter(status='running').count()} running games, {Notice.objects.count()} notices")


def measure():
    from games import tasks
    from games.notices import tasks as notices
    from games.services import downtime

    downtime.resume()
    downtime.BEAT = timedelta()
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
    from django.core.management import call_command

    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MADSITE_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="madsite.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        fill()
        measure()
