"""Games with no person left in them get only the time that is spare."""

from itertools import count
from types import SimpleNamespace

import pytest

from games import tasks
from games.models import Game
from games.services import access, presence
from games.services.lobby import interventions
from games.services.play import unattended
from games.services.timing import arrivals
from tests.support.local import ok, play, start_game, start_mad, start_shithead, types

NO_GUARD = {"guard": 0}


@pytest.fixture(autouse=True)
def _each_visit_takes_all_the_time(monkeypatch):
    monkeypatch.setattr(unattended, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(unattended, "_seconds_left", {True: 0, False: 0})


def deserted(player):
    game = start_game([player], bots=4, clock=NO_GUARD)
    ok(player.act(game, "resign"))
    return game


def moved_by(action):
    before = dict(Game.objects.values_list("pk", "seq"))
    action()
    return {pk for pk, seq in Game.objects.values_list("pk", "seq") if seq != before[pk]}


def is_unattended(game):
    return Game.objects.get(pk=game).unattended


def test_they_take_turns_and_a_table_of_people_never_waits(people, time):
    games = []
    for _ in range(3):
        games.append(deserted(people[0]))
        time.skip(0.01)
    live = start_mad(people[1:3], clock={"turn": 1})
    assert moved_by(lambda: time.run(1)) == {live, games[0]}
    assert "timed_out" in types(people[1].events(live))
    assert [moved_by(lambda: time.run(0.1)) for _ in range(3)] == [{games[1]}, {games[2]}, {games[0]}]


def test_countdowns_get_no_more_time_than_the_sweep_has_left(people, time):
    game = deserted(people[0])
    time.run(0)
    assert moved_by(lambda: tasks.wake(game)) == set()
    unattended._seconds_left[False] = unattended.SECONDS_A_SWEEP
    assert moved_by(lambda: tasks.wake(game)) == {game}


def test_one_that_its_player_watches_does_not_wait_for_the_others(people, time):
    *_others, watched = [deserted(people[0]) for _ in range(3)]
    presence.stay(access.load(watched), people[0].user)
    assert all(watched in moved_by(lambda: time.run(0.1)) for _ in range(2))


def test_one_gives_way_to_a_move_that_waits(people, time):
    game = deserted(people[0])
    seq = people[0].view(game)["seq"]
    with arrivals.waiting(game + 1):
        time.run(0.1)
    assert people[0].view(game)["seq"] == seq + 1


def test_going_out_and_a_stand_in_leave_a_game_unattended_and_a_return_ends_that(people, time):
    ada, ben, _, _ = people
    game = start_mad([ada, ben], bots=2, hands={"A": "red-6"})
    ok(ada.move(game, play("red-6")))
    ok(ben.move(game, {"type": "pass"}))
    for _ in range(3):
        time.run(1.5)
    assert (ada.view(game)["table"]["out"], is_unattended(game)) == (["A"], False)
    interventions.withdraw(ben.user)
    assert is_unattended(game)
    ok(ben.act(game, "return"))
    assert not is_unattended(game)


def test_one_from_an_earlier_release_is_found_at_its_next_move(people, time):
    game = start_shithead(people[:1], bots=2)
    ok(people[0].act(game, "resign"))
    Game.objects.update(unattended=False)
    time.run(1.5)
    assert is_unattended(game)
