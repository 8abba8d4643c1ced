from threading import Event

from madsite.celery import app
from madsite.runtime import workers
from tests.support.site import PATIENCE


def test_slow_tasks_that_hang_leave_the_threads_of_the_clocks_free():
    pool, release = workers.SplitPool(workers.CLOCK_THREADS, app=app), Event()
    slow = [entry["task"] for entry in app.conf.beat_schedule.values() if entry["task"] != "games.sweep"]
    try:
        for name in slow * (workers.CLOCK_THREADS + workers.SLOW_THREADS):
            pool.on_apply(lambda name: release.wait(), [name], {}, callback=id)
        for name in ("games.wake", "games.sweep", "games.work_off"):
            done = Event()
            pool.on_apply(str, [name], {}, callback=lambda result, done=done: done.set())
            assert done.wait(PATIENCE)
    finally:
        release.set()
        pool.on_stop()
