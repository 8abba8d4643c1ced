"""Whole games through the move service, with what the engine showed on the way."""

from random import Random
from unittest import mock

from games import bots, engine
from games.models import Game
from games.services.play import moves
from games.services.play.play import Play


def play_out(players, game_id, seed):
    """Plays a game with no guard to its end. Returns by `seq` the views of each seat, and of None."""
    dice, game, record = Random(seed), Game.objects.get(pk=game_id), Play.record

    def views(table):
        return {seat: table.view(seat) for seat in (None, *table.state.seats)}

    def noting(play, *arguments):
        move = record(play, *arguments)
        shown[move.seq] = views(play.table)
        return move

    shown = {game.seq: views(engine.load(game.snapshot))}
    with mock.patch.object(Play, "record", noting):
        while not game.result:
            table = engine.load(game.snapshot)
            seat = min(table.waiting().seats)
            move = bots.decide(table.view(seat), dice) | {"at": str(table.moment)}
            user = players[engine.SEATS.index(seat)].user
            game = moves.make_move(user, game_id, move, dice.randbytes(16).hex()).game
    return shown
