"""Live games go first. All else that is due is worked off by one thread of each worker."""

from datetime import timedelta
from functools import partial
from time import monotonic
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from games import tasks
from games.models import Game
from games.services.play import allowance, backlog, computers, waking
from games.services.timing import arrivals, downtime
from madsite.celery import app
from madsite.runtime import priority
from tests.support.local import ok, start_game, start_mad

CLOCK = {"turn": 10}
A_WAKE = 0.1


@pytest.fixture
def woken(time, monkeypatch):
    """The games that are woken, in order. Each takes `A_WAKE` seconds."""
    wake, games = waking.wake, []

    def wake_slowly(game_id):
        games.append(game_id)
        time.skip(A_WAKE)
        return wake(game_id)

    monkeypatch.setattr(waking, "wake", wake_slowly)
    monkeypatch.setattr(backlog, "put_off", {})
    return games


@pytest.fixture(autouse=True)
def sleeps(monkeypatch):
    seconds = []
    monkeypatch.setattr(backlog, "time", SimpleNamespace(sleep=seconds.append, monotonic=monotonic))
    return seconds


@pytest.fixture
def sent(monkeypatch):
    names = []
    monkeypatch.setattr(app, "send_task", lambda name, *arguments, **options: names.append(name))
    return names


def by_correspondence(people, count):
    return [start_mad(people[:2], pace="correspondence", clock=CLOCK) for _ in range(count)]


def use_up_allowance(player):
    allowance.charge(player.user.pk, 1000)


def test_a_live_game_goes_before_those_that_were_due_earlier(people, time, woken):
    earlier = by_correspondence(people, 2)
    time.skip(1)
    live = start_mad(people[2:], clock=CLOCK)
    time.run(10)
    assert woken == [live, *earlier]


def test_a_sweep_leaves_a_long_backlog_to_the_workers(people, time, woken, sent, monkeypatch, settings):
    settings.WORKER_IN_PROCESS = False
    monkeypatch.setattr(backlog, "A_ROUND", 4)
    games = by_correspondence(people, 9)
    time.run(10)
    assert (len(woken), sent) == (4, ["games.work_off"] * tasks.CALLS_FOR_HELP)
    tasks.work_off()
    assert sorted(woken) == games
    sent.clear()
    time.run(0)
    assert not sent


def test_sweeps_alone_finish_it_if_every_task_is_lost(people, time, woken, sent, monkeypatch):
    monkeypatch.setattr(backlog, "A_ROUND", 4)
    games = by_correspondence(people, 9)
    for seconds in (10, 1, 1):
        time.run(seconds)
    assert sorted(woken) == games


def test_while_a_thread_is_at_it_the_others_wake_only_live_games(people, time, woken):
    (waits,), live = by_correspondence(people, 1), start_mad(people[2:], clock=CLOCK)
    time.skip(10)
    with backlog._one_thread:
        tasks.wake(waits)
        tasks.work_off()
        tasks.sweep()
    assert woken == [live]
    tasks.wake(waits)
    assert woken == [live, waits]


def test_a_game_that_stays_due_is_tried_once(people, time, woken):
    games = by_correspondence(people, 2)
    with arrivals.waiting(games[0]):
        time.skip(10.5)
        tasks.work_off()
    assert woken == games


@pytest.mark.parametrize("stop", [(backlog.workers, "is_stopping"), (downtime, "stands_still")])
def test_it_ends_when_the_worker_or_the_site_stops(people, time, woken, monkeypatch, stop):
    monkeypatch.setattr(backlog, "A_ROUND", 1)
    monkeypatch.setattr(*stop, lambda: True)
    by_correspondence(people, 2)
    time.skip(10)
    tasks.work_off()
    assert len(woken) == 1


def test_it_pauses_while_a_live_game_is_woken(people, time, monkeypatch):
    (waits,), live = by_correspondence(people, 1), start_mad(people[2:], clock=CLOCK)
    time.skip(10)
    order = []

    def wake(game_id):
        order.append(game_id)
        if game_id == live:
            tasks.work_off()
        return 0

    monkeypatch.setattr(waking, "wake", wake)
    monkeypatch.setattr(priority, "giving_way", partial(priority.giving_way, patience=3600))
    # The test's own transaction would forbid a pause.
    monkeypatch.setattr(priority, "connections", {"default": MagicMock(in_atomic_block=False)})
    monkeypatch.setattr(priority._calm, "wait", lambda seconds: order.append("pause"))
    tasks.wake(live)
    assert order == [live, "pause", waits]


@pytest.mark.parametrize(("beside_the_web", "rests"), [(True, [A_WAKE] * 2), (False, [])])
def test_beside_the_web_it_takes_half_the_time(people, time, woken, sleeps, settings, beside_the_web, rests):
    settings.WORKER_IN_PROCESS = beside_the_web
    by_correspondence(people, 2)
    time.skip(10)
    tasks.work_off()
    assert sleeps == pytest.approx(rests)


def test_a_crowd_that_is_soon_due_gets_few_countdowns_and_live_games_all(
    people, time, sent, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr(waking, "MOST_OTHER_COUNTDOWNS", 1)
    by_correspondence(people, 3)
    for _ in range(2):
        start_mad(people[2:], clock=CLOCK)
    with django_capture_on_commit_callbacks(execute=True):
        time.run(8)
    assert sent == ["games.wake"] * 3


def test_a_host_past_the_allowance_goes_last_and_takes_a_quarter_of_the_time(people, time, woken, sleeps):
    greedy = start_mad(people[:2], clock=CLOCK)
    time.skip(1)
    modest = start_mad(people[2:], clock=CLOCK)
    time.skip(10)
    use_up_allowance(people[0])
    tasks.sweep()
    assert woken == [modest, greedy]
    assert sleeps == pytest.approx([3 * A_WAKE])


def test_a_game_that_was_put_off_and_forgotten_is_found_again(people, time, woken):
    game = start_mad(people[:2], clock=CLOCK)
    time.skip(10)
    use_up_allowance(people[0])
    with backlog._one_thread:
        tasks.wake(game)
    assert (woken, backlog.put_off.popitem()[0]) == ([], game)
    tasks.sweep()
    assert woken == [game]


def test_the_moves_of_a_hosts_clocks_use_up_the_allowance_and_time_renews_it(people, time, monkeypatch):
    monkeypatch.setattr(allowance, "A_MOVE", timedelta(seconds=0.6))
    games = [start_mad(people[:2], clock=CLOCK) for _ in range(2)]
    time.skip(10)
    for game in games:
        assert not allowance.is_used_up(people[0].user.pk)
        tasks.wake(game)
    assert [allowance.is_used_up(player.user.pk) for player in people[:2]] == [True, False]
    use_up_allowance(people[0])
    time.skip(1)
    assert not allowance.is_used_up(people[0].user.pk)


def test_computer_players_that_think_long_let_go_of_the_lock(people, time, monkeypatch):
    game = start_game(people[:1], bots=4, clock={"guard": 0})
    ok(people[0].act(game, "resign"))
    decide, seq = computers.decide, Game.objects.get().seq

    def decide_slowly(*arguments):
        time.skip(1)
        return decide(*arguments)

    monkeypatch.setattr(computers, "decide", decide_slowly)
    assert waking.wake(game) == Game.objects.get().seq - seq == 1
