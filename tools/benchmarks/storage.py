"""What a finished game takes in the database: `python -m tools.benchmarks.storage`.

Four people play whole games as easy computer players would, through the move service, with idempotency keys
like the page's. A game's size is what all tables and indexes have grown by once it is packed, with the unused
space in their pages. With `--postgres` it is measured there, after a plain VACUUM, and not on SQLite. The
means then include the room that the longest game's rows took, which PostgreSQL keeps for later games.
"""

import statistics
import sys
from contextlib import ExitStack
from random import Random
from types import SimpleNamespace
from unittest import mock

from tools.benchmarks.setups import in_this_process
from tools.rig.servers import Postgres

GAMES = 30


def play_game(users, variant, pace, dice):
    """Returns the finished game, which is packed."""
    from games import bots, engine
    from games.services import packs
    from games.services.play import moves, play
    from tools.rig.stored_games import start_game

    with mock.patch.object(play, "secrets", SimpleNamespace(token_hex=lambda n: dice.randbytes(n).hex())):
        game = start_game(users, variant=variant, pace=pace, clock={"guard": 0})
    while not game.result:
        table = engine.load(game.snapshot)
        seat = min(table.waiting().seats)
        move = bots.decide(table.view(seat), dice) | {"at": str(table.moment)}
        key = "-".join(str(dice.getrandbits(32)) for _ in range(4))
        game = moves.make_move(users[engine.SEATS.index(seat)], game.pk, move, key).game
    packs.pack(game)
    return game


def used_bytes():
    from django.db import connection

    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(
                "SELECT (page_count - freelist_count) * page_size"
                " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            )
        else:
            cursor.execute("VACUUM")
            cursor.execute("SELECT sum(pg_total_relation_size(relid))::bigint FROM pg_stat_user_tables")
        return cursor.fetchone()[0]


def measure():
    from accounts.models import User

    users = [User.objects.create(username=name) for name in ("ada", "ben", "cem", "dot")]
    # The first rows of a table cost whole pages.
    play_game(users, "mad", "correspondence", Random(0))
    for variant in ("mad", "shithead"):
        for pace in ("correspondence", "live"):
            sizes, lengths = [], []
            for number in range(1, GAMES + 1):
                before = used_bytes()
                lengths.append(play_game(users, variant, pace, Random(number)).seq)
                sizes.append((used_bytes() - before) / 1000)
            print(
                f"{variant}, {pace}: median {statistics.median(sizes):.0f} kB"
                f" and {statistics.median(lengths):.0f} moves, mean {statistics.mean(sizes):.0f} kB"
                f" and {statistics.mean(lengths):.0f} moves, longest {max(lengths)} moves",
                flush=True,
            )


if __name__ == "__main__":
    with ExitStack() as stack:
        on_postgres = "--postgres" in sys.argv
        settings = {"DATABASE_URL": stack.enter_context(Postgres(durable=False)).url} if on_postgres else {}
        stack.enter_context(in_this_process(**settings))
        measure()
