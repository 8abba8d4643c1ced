"""Celery's tasks and their schedule, run in threads of the one process that sends them.

With no other process to reach, a broker in memory would only be polled, and start each countdown late.
"""

import logging
import sched
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import Context
from math import inf
from typing import Any

from celery.signals import task_success
from django.conf import settings
from django.db import close_old_connections

from madsite.runtime import workers
from madsite.runtime.database import disk

logger = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, app: Any) -> None:
        self._app = app
        self._timers = sched.scheduler(time.monotonic)
        self._changed = threading.Event()
        self._stopped = False
        self._clocks = ThreadPoolExecutor(workers.CLOCK_THREADS, "clocks")
        self._slow = ThreadPoolExecutor(workers.SLOW_THREADS, "slow")

    def send(
        self, name: str, args: Sequence[object] = (), *, countdown: float | None = None, expires: float = inf
    ) -> None:
        """Take what `send_task` does. A task is dropped if it finds no thread within `expires` seconds."""
        if countdown:
            self._timers.enter(countdown, 0, self._start, (name, args, expires))
            self._changed.set()
        else:
            self._start(name, args, expires)

    def run(self) -> None:
        for entry in self._app.conf.beat_schedule.values():
            self._timers.enter(entry["schedule"], 0, self._repeat, (entry,))
        while not self._stopped:
            self._changed.wait(self._timers.run(blocking=False))
            self._changed.clear()

    def stop(self) -> None:
        """Let running tasks finish. Waiting ones are dropped: the next sweep finds their games."""
        self._stopped = True
        self._changed.set()
        for threads in (self._clocks, self._slow):
            threads.shutdown(wait=False, cancel_futures=True)
        self._clocks.shutdown()

    def _repeat(self, entry: dict[str, Any]) -> None:
        self._timers.enter(entry["schedule"], 0, self._repeat, (entry,))
        self.send(entry["task"], entry.get("args", ()), **entry.get("options", {}))

    def _start(self, name: str, args: Sequence[object], expires: float) -> None:
        threads = self._clocks if name in settings.CELERY_TASK_ROUTES else self._slow
        # They take no more once the site is stopping.
        with suppress(RuntimeError):
            threads.submit(Context().run, self._call, name, args, time.monotonic() + expires)

    def _call(self, name: str, args: Sequence[object], latest: float) -> None:
        if time.monotonic() > latest:
            return
        try:
            task = self._app.tasks[name]
            task.run(*args)
            task_success.send(task)
        except Exception:
            logger.exception("The task %s failed.", name)
        finally:
            disk.close_during_fault()
            close_old_connections()


@contextmanager
def running(app: Any) -> Iterator[None]:
    """Run the app's tasks in this process while the block runs."""
    app.loader.import_default_modules()
    app.scheduler = scheduler = Scheduler(app)
    threading.Thread(target=scheduler.run, name="Scheduler", daemon=True).start()
    try:
        yield
    finally:
        workers.stop_worker()
        scheduler.stop()
