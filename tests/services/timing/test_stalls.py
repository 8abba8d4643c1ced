"""No player loses time or a move because the site stood still, for however long."""

import pytest

from games.models import Outage, Uptime
from games.services.timing import arrivals, downtime
from madsite.runtime.database import disk
from tests.support.local import ok, play, refusal, start_mad, types

DRAW = {"type": "draw"}


@pytest.fixture
def game(people):
    downtime.resume()
    return start_mad(people[:2], clock={"turn": 10})


def timed_out(player, game):
    return "timed_out" in types(player.events(game))


@pytest.mark.parametrize("seconds", [1.5, 8, 20, 3600])
def test_a_stall_is_given_back(people, time, game, seconds):
    time.stay_up(9)
    time.run(seconds)
    assert time.left(people[0].view(game)) == {"A": 1}
    time.run(1)
    assert timed_out(people[0], game)


def test_a_clock_comes_out_no_fuller_than_it_began(people, time):
    downtime.resume()
    time.skip(0.4)
    game = start_mad(people[:2], clock={"turn": 10})
    time.run(20)
    assert time.left(people[0].view(game)) == {"A": 10}


def test_a_move_that_came_in_time_counts_though_the_sweep_gets_there_first(people, time, game):
    ada = people[0]
    time.stay_up(9)
    with arrivals.waiting(game):
        time.run(1.2)
        assert "red-5" not in ok(ada.move(game, play("red-5")))["hand"]
    assert not timed_out(ada, game)


def test_a_blitz_that_came_in_time_keeps_the_window_open(people, time, game):
    ok(people[0].move(game, play("red-5")))
    time.run(1)
    with arrivals.waiting(game):
        time.run(1)
        ok(people[1].move(game, play("red-5", verb="blitz")))


def test_a_move_that_came_late_saves_no_clock(people, time, game):
    time.stay_up(9)
    time.skip(1.1)
    with arrivals.waiting(game):
        time.run(0.1)
    assert timed_out(people[0], game)


def test_after_a_short_freeze_the_moves_that_piled_up_are_read_first(people, time, game, monkeypatch):
    for name in ("_last_tick", "_standstill"):
        monkeypatch.setattr(arrivals, name, None)
    time.stay_up(9)
    time.run(0.5)
    arrivals.tick()
    time.run(0.7)
    for _tick in range(3):
        assert not timed_out(people[0], game)
        arrivals.tick()
        time.run(0.1)
    assert timed_out(people[0], game)


def test_a_worker_times_nobody_out_while_no_web_process_runs(people, time, game, settings):
    settings.WORKER_IN_PROCESS = False
    time.stay_up(15)
    assert not timed_out(people[0], game)
    settings.WORKER_IN_PROCESS = True
    assert time.left(people[0].view(game)) == {"A": 10}


def test_the_time_for_which_one_web_process_hung_is_given_back_once(people, time, game):
    start = time.now
    time.stay_up(8)
    for _process in range(2):
        downtime.end_hang(start)
    assert (Outage.objects.count(), time.left(people[0].view(game))) == (1, {"A": 10})


def test_a_machine_whose_clock_lags_does_not_set_the_uptime_back(time, game):
    ahead = time.now
    time.run(-2)
    assert Uptime.objects.get().time == ahead


def test_clocks_stand_while_the_disk_is_full_even_if_small_writes_get_through(people, time, game):
    ada = people[0]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(disk, "_fault", "disk_full")
        assert refusal(ada.move(game, DRAW)) == (503, "disk_full")
        time.stay_up(15)
    assert time.left(ada.view(game)) == {"A": 10}
    ok(ada.move(game, DRAW))
