"""Games stored before there were expiries and last moves."""

from importlib import import_module

from django.apps import apps

from games.models import Game, Seat
from tests.support.local import ok, play, start_mad


def test_the_migration_fills_in_what_they_lack(people, time):
    ada, ben, _, _ = people
    table, game = ada.open()["id"], start_mad(people, pace="correspondence")
    seq = ok(ada.move(game, play("red-5")))["seq"]
    Game.objects.filter(pk=table).update(wake_at=None)
    Seat.objects.update(last_move=0)
    import_module("games.migrations.0003_older_games").fill_in(apps, None)
    assert time.until(ada.view(table)["expires"]) == 14 * 86400
    assert (ada.view(game)["last_move"], ben.view(game)["last_move"]) == (seq, 0)
