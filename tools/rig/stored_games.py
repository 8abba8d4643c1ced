"""Many stored games, quickly: a few real ones, copied by SQL. Run it while no server does."""

from datetime import timedelta
from random import Random

from django.core.management.color import no_style
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from games import engine
from games.bots import random_move
from games.community.notices.models import Notice, Topic
from games.models import Game, Move, Pace, Pack, Seat, Status, Uptime
from games.services import packs
from games.services.lobby import seating
from games.services.play import moves

ORIGINALS = [
    ("mad", Status.RUNNING),
    ("mad", Status.FINISHED),
    ("mad", Status.RUNNING),
    ("shithead", Status.FINISHED),
    ("mad", Status.RUNNING),
    ("mad", Status.FINISHED),
    ("shithead", Status.RUNNING),
    ("mad", Status.FINISHED),
    ("mad", Status.RUNNING),
]
MOVES = 2
BULK_MODE = {
    "sqlite": (
        ["PRAGMA journal_mode=DELETE", "PRAGMA foreign_keys=OFF", "PRAGMA cache_size=-500000"],
        ["PRAGMA journal_mode=WAL", "PRAGMA foreign_keys=ON"],
    ),
    # Afterwards it does what PostgreSQL would else do in the middle of a measure.
    "postgresql": (
        ["SET session_replication_role = replica"],
        ["RESET session_replication_role", "VACUUM ANALYZE", "CHECKPOINT"],
    ),
}
"""Statements for before and after the copying."""


def copy_rows(rows, times, **changes):
    """Copies each of a queryset's rows for each `n` from 1 to `times`. `changes` are SQL, by column."""
    meta = rows.model._meta
    same = {field.column: f'"{field.column}"' for field in meta.concrete_fields if not field.primary_key}
    values = same | changes
    names = ", ".join(f'"{column}"' for column in values)
    ids = ", ".join(map(str, rows.values_list("pk", flat=True))) or "NULL"
    with connection.cursor() as cursor:
        cursor.execute(
            f"CREATE TEMPORARY TABLE originals AS SELECT * FROM {meta.db_table} WHERE id IN ({ids})"
        )
        cursor.execute(
            "WITH RECURSIVE copies(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copies "
            f"WHERE n < {times}) INSERT INTO {meta.db_table} ({names}) "
            f"SELECT {', '.join(values.values())} FROM copies CROSS JOIN originals WHERE n > 0"
        )
        cursor.execute("DROP TABLE originals")
        for statement in connection.ops.sequence_reset_sql(no_style(), [rows.model]):
            cursor.execute(statement)


def multiply(game, count, opponents=()):
    """Makes `count` games of one, without its moves. Copies seat the `opponents` in turn beside the host."""
    first = Game.objects.latest("pk").pk
    new_id, user_id = f"{first} + n", "user_id"
    if opponents:
        other = f"{opponents[0].pk} + (3 * n + user_id) % {len(opponents)}"
        user_id = f"CASE user_id WHEN {game.host_id} THEN user_id ELSE {other} END"
    copy_rows(Game.objects.filter(pk=game.pk), count - 1, id=new_id, invite_code=f"'copy' || ({new_id})")
    copy_rows(Seat.objects.filter(game=game), count - 1, game_id=new_id, user_id=user_id)
    return [game.pk, *range(first + 1, first + count)]


def start_game(people, **options):
    game = seating.create_game(people[0], seats=len(people), **options)
    for other in people[1:]:
        game = seating.join(other, game.pk)
    return game


def _original(people, variant, status, dice):
    """Plays a game to be copied: a running one by correspondence, or a live one that was given up."""
    pace = Pace.CORRESPONDENCE if status == Status.RUNNING else Pace.LIVE
    game = start_game(people, variant=variant, pace=pace, clock={"guard": 0})
    for _ in range(MOVES):
        table = engine.load(game.snapshot)
        seat = table.waiting().seats[0]
        move = random_move(table.view(seat), dice) | {"at": str(table.moment)}
        game = moves.make_move(people["ABCD".index(seat)], game.pk, move, dice.randbytes(16).hex()).game
        if game.result or engine.load(game.snapshot).waiting().kind == "look":
            game.delete()
            return _original(people, variant, status, dice)
    if status == Status.FINISHED:
        for person in people[1:]:
            if moves.resign(person, game.pk).result:
                break
        packs.pack(Game.objects.get(pk=game.pk))
    return game


def _copy_games(originals, first_user, games, accounts):
    """Copies the games, each time with other players, who are a quarter of all accounts apart."""
    times = -(-games // len(originals)) - 1
    step = originals[-1].pk - originals[0].pk + 1

    def player(user, game):
        return (
            f"{first_user} + ({game} + n * {step} + ({user} - {first_user}) * {accounts // 4}) % {accounts}"
        )

    game_id, user_id = f"game_id + n * {step}", player("user_id", "game_id")
    new_id = f"id + n * {step}"
    changes = {"id": new_id, "invite_code": f"'stock' || ({new_id})", "host_id": player("host_id", "id")}
    copy_rows(Game.objects.filter(pk__in=[game.pk for game in originals]), times, **changes)
    copy_rows(Seat.objects.filter(game__in=originals), times, game_id=game_id, user_id=user_id)
    copy_rows(Move.objects.filter(game__in=originals), times, game_id=game_id)
    copy_rows(Pack.objects.filter(game__in=originals), times, game_id=game_id)
    copy_rows(Notice.objects.filter(game__in=originals), times, game_id=game_id, user_id=user_id)


def store(games, accounts):
    """Stores at least so many games of four, shared evenly by so many new accounts."""
    people = User.objects.bulk_create(User(username=f"stock{number}") for number in range(accounts))
    dice = Random(1)
    originals = [_original(people[:4], variant, status, dice) for variant, status in ORIGINALS]
    # Only the warnings of a deadline are still to be sent.
    Notice.objects.filter(game__in=originals).exclude(topic=Topic.HURRY).delete()
    with connection.cursor() as cursor:
        before, after = BULK_MODE[connection.vendor]
        for statement in before:
            cursor.execute(statement)
        with transaction.atomic():
            _copy_games(originals, people[0].pk, games, accounts)
        for statement in after:
            cursor.execute(statement)


def record_earlier_run():
    """Makes the next start a restart after a minute's outage."""
    Uptime.objects.create(pk=1, time=timezone.now() - timedelta(minutes=1))
