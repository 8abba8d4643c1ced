"""Stores copies of one long game of MAD, with and without its history. It is the same game each time."""

import json
from random import Random
from unittest import mock

from django.db import transaction

from accounts.models import ApiToken, User
from games.models import Cause, Game, Move, Seat
from games.services import access
from games.services.play.catching_up import catch_up
from games.services.play.play import Play
from tools.rig.players import stalling_move
from tools.rig.stored_games import copy_rows, start_game

CLOCK = {"guard": 0, "answer": 3600, "turn": 3600}


def play_long(people, moves, seed, **options):
    """The game at its first turn after so many moves, or None if it has ended before."""
    dice = Random(seed)
    with mock.patch("secrets.token_hex", lambda size: dice.randbytes(size).hex()):
        game = access.load(start_game(people, variant="mad", clock=CLOCK, **options).pk, lock=True)
    play = Play(game)
    while (waiting := play.table.waiting()) and (game.seq < moves or waiting.kind != "turn"):
        seat = dice.choice(sorted(waiting.seats))
        record = play.apply(seat, stalling_move(play.table.view(seat), dice), Cause.PLAYER)
        record.idempotency_key = dice.randbytes(16).hex()
        catch_up(play)
    if not waiting:
        game.delete()
        return None
    play.save()
    return game


def play(people, moves):
    return next(filter(None, (play_long(people, moves, seed) for seed in range(100))))


def copies(game, count, *, history):
    last = Game.objects.latest("pk").pk
    new_id = f"{last} + n"
    start = {} if history else {"seq": "1"}
    copy_rows(Game.objects.filter(pk=game.pk), count, id=new_id, invite_code=f"'long' || ({new_id})", **start)
    copy_rows(
        Seat.objects.filter(game=game), count, game_id=new_id, **({} if history else {"last_move": "0"})
    )
    copy_rows(Move.objects.filter(game=game, **start), count, game_id=new_id)
    return list(range(last + 1, last + 1 + count))


@transaction.atomic
def print_copies(moves, count):
    """Prints as JSON the players' `tokens`, and the ids of `count` `early` games and as many `late`."""
    people = list(User.objects.order_by("pk")[4:8])
    game = play(people, moves)
    stored = {
        "tokens": [ApiToken.issue(person) for person in people],
        "early": copies(game, count, history=False),
        "late": copies(game, count, history=True),
        "seq": game.seq,
        "snapshot bytes": len(json.dumps(game.snapshot)),
        "snapshot bytes at a deal": len(json.dumps(start_game(people, variant="mad", clock=CLOCK).snapshot)),
    }
    print(json.dumps(stored))
