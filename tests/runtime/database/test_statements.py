"""Prepared queries give and store what the ORM does."""

import gc
import weakref

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games.models import Game, Move, Seat
from games.services import access
from games.services.play import moves
from games.services.views import game_view, history
from games.services.views.loaded import LoadedGame
from madsite.runtime.database import statements
from tests.support.local import start_game, start_mad, stored


def values(row):
    fields = (
        [each for each in row._meta.concrete_fields if f"user__{each.name}" not in access.UNREAD]
        if row
        else []
    )
    return {field.name: repr(getattr(row, field.attname)) for field in fields}


def test_a_loaded_game_is_the_one_that_the_orm_loads(people, django_assert_num_queries):
    start_game(people[2:])
    game_id = start_game(people[:2], bots=1, pace="correspondence")
    expected = access.with_seats().get(pk=game_id)
    with django_assert_num_queries(2):
        game = access.load(game_id)
        assert (values(game), values(game.variant)) == (values(expected), values(expected.variant))
        for seat, same in zip(game.seats.all(), expected.seats.all(), strict=True):
            assert (values(seat), values(seat.user)) == (values(same), values(same.user))
    assert game.seat_of(people[0].user).user.date_joined == people[0].user.date_joined
    assert [seat.letter for seat in game.seats.exclude(letter="B")] == ["A", "C"]


def test_a_move_leaves_its_game_to_no_garbage_collector(people):
    game_id = start_mad(people)
    draw = {"type": "draw", "at": people[0].view(game_id)["at"]}
    gc.disable()
    try:
        game = weakref.ref(moves.make_move(people[0].user, game_id, draw).game)
        connection.run_on_commit.clear()
        assert game() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("game_id", [0, 2**31, 2**63, 10**40])
def test_a_number_that_no_row_has_finds_nothing(db, game_id):
    assert access.load(game_id) is None


def test_text_stays_a_value(people):
    @statements.prepared
    def named(name):
        return User.objects.filter(username=name, is_active=True)

    assert named("ada") == [people[0].user]
    assert named("ben") == [people[1].user]
    assert named("' OR ''='%s") == []


def test_a_query_that_works_on_its_arguments_is_refused(db):
    @statements.prepared
    def following(game_id):
        return Game.objects.filter(pk=game_id + 1)

    with pytest.raises(TypeError, match="following"):
        following(1)


def test_rows_are_written_as_the_orm_writes_them(people, time):
    game_id = start_game(people[:2])
    first = Move.objects.get()
    first.seq = 2
    writes = statements.Writes()
    writes.insert([first])
    writes.send()
    assert len({str(values(move) | {"id": 0, "seq": 0}) for move in Move.objects.all()}) == 1
    assert Move.objects.filter(time=time.now, sent__isnull=True).count() == 2

    seat = Seat.objects.get(game=game_id, letter="A")
    seat.orders, seat.deadline, seat.missed_turns = {"ü": [None]}, None, 5
    statements.update(seat, "orders", "deadline")
    ada, ben = stored(game_id)[1]
    assert (ada["orders"], ada["deadline"], ada["missed_turns"]) == ({"ü": [None]}, None, 0)
    assert ben["deadline"]


@pytest.mark.parametrize("value", [3**90, "\ud800", "\0 ß \U0001f0cf", 0.1, {"b": [], "a": {}}], ids=ascii)
def test_json_comes_back_as_it_was_written(people, value):
    game_id = start_game(people[:2])
    seat = Seat.objects.get(game=game_id, letter="A")
    seat.bot_memory = [value]
    statements.update(seat, "bot_memory")
    for read in (access.load(game_id).seat_of(people[0].user), Seat.objects.get(pk=seat.pk)):
        assert repr(read.bot_memory) == repr([value])


def test_a_move_is_shown_to_all_seats_with_no_further_query(people, django_assert_num_queries):
    game_id = start_mad(people)
    before = people[0].view(game_id)
    with CaptureQueriesContext(connection) as queries:
        loaded = LoadedGame.after(
            moves.make_move(people[0].user, game_id, {"type": "draw", "at": before["at"]}, "key")
        )
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) <= 8
    with django_assert_num_queries(0):
        for player in people:
            assert game_view.view(loaded, player.user).seq == before["seq"] + 1
            assert list(history.moves_after(loaded, player.user, before["seq"])) == [before["seq"] + 1]
