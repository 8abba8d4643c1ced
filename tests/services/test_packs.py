"""A finished game tells the same once its moves are packed."""

import json

import pytest
from django.conf import settings
from django.db import DatabaseError
from django.db.models import QuerySet
from django.forms import model_to_dict

from games import tasks
from games.community.moderation.models import Report
from games.community.privacy import export
from games.models import Game, Move, Pack
from games.services import access, packs
from games.services.views import history
from tests.support.local import histories, ok, play, refusal, start_game, start_mad
from tests.support.whole_games import play_out

WAIT = packs.PACK_AFTER.total_seconds()


def pack(game_id):
    packs.pack(Game.objects.get(pk=game_id))
    assert not Move.objects.filter(game=game_id)


def fields(moves):
    """As text, in which the order of keys counts too."""
    return [repr(model_to_dict(move, exclude=["id"])) for move in moves]


@pytest.fixture
def game(people):
    """Ada has drawn with the key `drawn`, and ben has resigned."""
    game = start_mad(people[:2])
    ok(people[0].move(game, {"type": "draw"}, "drawn"))
    ok(people[1].act(game, "resign"))
    return game


@pytest.mark.parametrize("pace", ["live", "correspondence"])
@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_a_whole_game_answers_the_same(people, monkeypatch, variant, pace):
    monkeypatch.setattr(packs, "MOVES_A_PACK", 20)
    game = start_game(people, variant=variant, pace=pace, clock={"guard": 0})
    last = max(play_out(people, game, seed=1))

    def answers():
        exported = json.loads(b"".join(export.document(people[1].user)))["games"]
        return histories(people[1], game, (0, 19, 20, 21, last - 1, last, last + 1)), exported

    before, rows = answers(), fields(Move.objects.all())
    pack(game)
    assert Pack.objects.count() > 1
    assert fields(packs.moves(Game.objects.get(), with_tables=True)) == rows
    assert answers() == before


def test_a_game_by_correspondence_takes_under_100_bytes_a_move(people):
    game = start_game(people, variant="mad", pace="correspondence", clock={"guard": 0})
    last = max(play_out(people, game, seed=2))
    pack(game)
    assert sum(len(each.moves) + len(each.tables) for each in Pack.objects.all()) < 100 * last


def test_awkward_values_come_back_as_they_were(game, time):
    time.skip(0.000001)
    Move.objects.filter(seq=2).update(sent={"b": "\ud800 \0 🃏", "a": 3**90}, table=None, time=time.now)
    rows = fields(Move.objects.all())
    pack(game)
    assert fields(packs.moves(Game.objects.get(), with_tables=True)) == rows


def test_a_repeated_move_is_still_known(people, game):
    ada, ben = people[:2]
    sent = Move.objects.get(idempotency_key="drawn").sent
    pack(game)
    assert ok(ada.move(game, sent, "drawn"))["status"] == "finished"
    assert refusal(ada.move(game, sent | {"type": "pass"}, "drawn")) == (422, "key_reused")
    assert refusal(ada.move(game, sent, "other")) == (409, "too_late")
    assert refusal(ben.move(game, sent, "drawn")) == (409, "too_late")


def test_a_du_arsch_reason_can_still_be_reported(people):
    ada, ben = people[:2]
    game = start_mad([ada, ben], hands={"A": "red-zieh-eine purple-7", "B": "du-arsch murks-3 red-2"})
    ok(ada.move(game, play("red-zieh-eine")))
    ok(ben.move(game, play("du-arsch", verb="blitz", reason="rude", colour="red")))
    ok(ada.act(game, "resign"))
    pack(game)
    ok(ada.post("reports/", {"reason": "abuse", "player": "ben", "game": game}))
    assert Report.objects.get().text == "ben\nrude"


def test_the_task_packs_a_few_games_at_a_time_once_they_are_long_over(people, time, game, monkeypatch):
    assert tasks.pack.name in [each["task"] for each in settings.CELERY_BEAT_SCHEDULE.values()]
    monkeypatch.setattr(packs, "GAMES_AT_ONCE", 1)
    running, later = start_mad(people[:2]), start_mad(people[:2])
    time.skip(1)
    ok(people[0].act(later, "resign"))

    def left_after(seconds):
        time.skip(seconds)
        tasks.pack()
        return set(Move.objects.values_list("game", flat=True))

    assert left_after(WAIT - 2) == {game, later, running}
    assert left_after(2) == {later, running}
    assert left_after(0) == left_after(WAIT) == {running}


def test_whoever_loaded_the_game_before_it_was_packed_loses_nothing(people, game):
    loaded = access.load(game)
    events = history.events_after(loaded, people[0].user, 0)
    pack(game)
    packs.pack(loaded)
    assert history.events_after(loaded, people[0].user, 0) == events
    assert [move.seq for move in packs.moves(loaded)] == list(range(1, loaded.seq + 1))


def test_a_failure_leaves_the_game_to_be_packed_later(game, monkeypatch):
    def fail(rows):
        raise DatabaseError

    with monkeypatch.context() as patch:
        patch.setattr(QuerySet, "delete", fail)
        with pytest.raises(DatabaseError):
            pack(game)
    assert not Pack.objects.exists()
    pack(game)
