"""A large site that starts again owes time to every running game, and live tables mustn't wait for that."""

from datetime import timedelta

import pytest

from games import tasks
from games.community.notices import tasks as notices
from games.community.notices.models import Notice
from games.models import Game, Outage, Uptime
from games.services.play import backlog, waking
from games.services.timing import downtime, repaying
from tests.community.notices.support import change
from tests.support.local import start_mad, types

HOUR = 3600
AT_A_TIME = 2


@pytest.fixture
def owed(people, time, monkeypatch):
    """Games after an outage, on a machine so slow that a sweep has time for one round of the backlog."""
    monkeypatch.setattr(tasks, "BRIEFLY", timedelta())
    monkeypatch.setattr(repaying, "GAMES_AT_A_TIME", AT_A_TIME)
    games = [start_mad(people[:2], pace="correspondence") for _ in range(2 * AT_A_TIME + 1)]
    downtime.resume()
    time.skip(HOUR)
    downtime.resume()
    return games


def repaid():
    return set(Game.objects.filter(outage=1).values_list("pk", flat=True))


def test_each_sweep_repays_some_games_until_none_is_left(owed, time):
    for sweeps in range(4):
        time.run(1)
        assert repaid() == set(owed[: sweeps * AT_A_TIME])
    assert not repaying.repay_some()


def test_a_worker_that_helps_repays_them_all(owed):
    tasks.work_off()
    assert repaid() == set(owed)


def test_games_that_a_killed_worker_had_taken_are_repaid_by_another(owed):
    assert repaying.repay_some()
    tasks.work_off()
    assert repaid() == set(owed)


def test_no_more_are_made_due_while_many_are(owed, time, monkeypatch):
    monkeypatch.setattr(backlog, "OLDEST", 2 * AT_A_TIME)
    time.run(1)
    time.run(1)
    assert Uptime.objects.get().repaid_up_to == owed[AT_A_TIME - 1]


def test_a_game_whose_notice_is_due_need_not_wait_for_its_turn(owed, people, time, mailoutbox, settings):
    settings.HAS_MAIL_SERVER = True
    change(people[0], email="ada@example.org")
    Notice.objects.exclude(game=owed[-1]).delete()
    notices.send("mail")
    time.run(1)
    assert repaid() == {owed[-1]}
    time.stay_up(30)
    notices.send("mail")
    assert [mail.to for mail in mailoutbox] == [["ada@example.org"]]


def test_a_sweep_leaves_the_due_games_to_one_that_is_still_at_them(people, time, monkeypatch):
    game = start_mad(people[:2])
    wake, woken = waking.wake, []

    def wake_slowly(game_id):
        woken.append(game_id)
        if len(woken) == 1:
            tasks.sweep()
        return wake(game_id)

    monkeypatch.setattr(waking, "wake", wake_slowly)
    time.run(40)
    assert woken == [game]
    assert "timed_out" in types(people[0].events(game))


@pytest.mark.django_db
def test_processes_that_start_together_end_one_outage_and_none_at_the_first_start(time):
    for outages in (0, 1):
        for _process in range(4):
            downtime.resume(alone=False)
            time.skip(0.01)
        assert Outage.objects.count() == outages
        time.skip(10)
