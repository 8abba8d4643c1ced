"""A kept game is always the stored one."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.community.privacy import deletion
from games.models import Game, Seat, Variant
from games.services import access, announce, kept, presence
from games.services.play import moves
from games.services.views import game_view, history
from games.services.views.loaded import LoadedGame
from tests.support.local import ok, start_game, start_mad


def draw(player, game_id):
    return moves.make_move(player.user, game_id, {"type": "draw", "at": player.view(game_id)["at"]}, "key")


def seen(game, player):
    return game_view.view(LoadedGame(game), player.user), game.snapshot, game.timers, game.wake_at


def test_after_a_move_the_sockets_need_one_query(people, django_capture_on_commit_callbacks):
    game_id = start_mad(people)
    with django_capture_on_commit_callbacks(execute=True):
        seq = draw(people[0], game_id).game.seq
    with CaptureQueriesContext(connection) as queries:
        loaded = LoadedGame(kept.load(game_id))
        assert list(history.moves_after(loaded, people[1].user, seq - 1)) == [seq]
        assert game_view.view(loaded, people[1].user).seq == seq
    assert len(queries) == 1
    assert "snapshot" not in queries[0]["sql"]


CHANGES = {
    "another process's move": lambda people, game, now: draw(people[0], game),
    "a counted change": lambda people, game, now: (Game.objects.update(host=None), announce.changed(game)),
    "a new time to wake": lambda people, game, now: Game.objects.update(wake_at=now),
    "a new name": lambda people, game, now: User.objects.filter(username="ben").update(username="benno"),
    "a suspension": lambda people, game, now: User.objects.filter(username="ben").update(is_active=False),
    "a deletion": lambda people, game, now: deletion.delete(people[1].user),
    "a lease": lambda people, game, now: Seat.objects.update(online_until=now + presence.LEASE),
    "an edited variant": lambda people, game, now: Variant.objects.filter(name="mad").update(
        revision=9, definition=Variant.objects.get(name="mad").definition | {"title": {"en": "Ours"}}
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_it_follows_what_is_written_behind_its_back(people, time, change):
    game_id = start_mad(people)
    before = seen(kept.load(game_id), people[0])
    CHANGES[change](people, game_id, time.now + timedelta(seconds=1))
    assert seen(kept.load(game_id), people[0]) == seen(access.load(game_id), people[0]) != before


def test_orders_that_were_given_can_be_taken_back_though_they_change_nothing_else(people):
    ada, game_id = people[0], start_mad(people)
    kept.load(game_id)
    ok(ada.put(f"games/{game_id}/orders/", {"forced_moves": True}))
    assert ok(ada.get(f"games/{game_id}/orders/"))["own"]
    ada.delete(f"games/{game_id}/orders/")
    assert not ok(ada.get(f"games/{game_id}/orders/"))["own"]


def test_a_move_that_is_rolled_back_leaves_nothing(people):
    game_id = start_mad(people)
    before = seen(kept.load(game_id), people[0])
    with transaction.atomic():
        draw(people[0], game_id)
        transaction.set_rollback(True)
    assert seen(kept.load(game_id), people[0]) == before


def test_a_game_that_is_gone_is_not_found(people):
    game_id = start_mad(people)
    assert kept.load(game_id)
    Game.objects.all().delete()
    assert kept.load(game_id) is None


def test_the_check_locks_the_game(people):
    game_id = start_mad(people)
    kept.load(game_id)
    with CaptureQueriesContext(connection) as queries:
        kept.load(game_id, lock=True)
    (query,) = queries
    assert query["sql"].endswith('FOR UPDATE OF "games_game"') == (connection.vendor == "postgresql")


def test_only_so_many_are_kept_and_only_live_ones(people, monkeypatch):
    monkeypatch.setattr(kept, "MOST_GAMES", 2)
    live = [start_game(people[:2]) for _ in range(3)]
    for game_id in (*live, start_game(people[:2], pace="correspondence")):
        kept.load(game_id)
    assert list(kept._games) == live[1:]
