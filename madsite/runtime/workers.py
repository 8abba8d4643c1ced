"""Celery's worker and beat: each as a process of its own, or both in threads beside Daphne."""

import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from celery import Celery
from celery.beat import EmbeddedService, Service
from celery.concurrency.base import apply_target
from celery.concurrency.thread import ApplyResult, TaskPool
from celery.worker import state as worker_state
from celery.worker.consumer import Consumer
from django.conf import settings

QUEUES = ("clocks", "slow")
CLOCK_THREADS = 5
"""At most one of them works on the backlog."""
SLOW_THREADS = 5
"""One each for mail, push, destinations and trials, and one for packing and clean-up."""
STOP_SECONDS = 5


class SplitPool(TaskPool):  # type: ignore[misc]
    """The threads pool, with other threads for the slow queue.

    In a single pool, eight slow tasks hold up every clock for as long as they hang (test_workers.py).
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._slow = ThreadPoolExecutor(SLOW_THREADS, thread_name_prefix="slow")

    def on_apply(
        self, target: Any, args: Any, kwargs: Any, callback: Any = None, accept_callback: Any = None, **_: Any
    ) -> Any:
        threads = self.executor if args[0] in settings.CELERY_TASK_ROUTES else self._slow
        return ApplyResult(threads.submit(apply_target, target, args, kwargs, callback, accept_callback))

    def on_stop(self) -> None:
        super().on_stop()
        self._slow.shutdown(cancel_futures=True)


class PromptConsumer(Consumer):  # type: ignore[misc]
    """Connects again as soon as Redis is back. Celery has no setting for that.

    Its own waits ever longer between tries. In the drill `redis` with an outage of 32 s, that held up all
    clocks for another 9 s.
    """

    def ensure_connected(self, conn: Any) -> Any:
        if settings.REDIS_URL:
            from madsite.runtime.redis import link

            while not link.to(settings.REDIS_URL).check():
                worker_state.maybe_shutdown()
                time.sleep(0.1)
        return super().ensure_connected(conn)


def is_stopping() -> bool:
    """Whether the worker has been told to stop. A task that runs for long asks now and then."""
    return worker_state.should_stop is not None or worker_state.should_terminate is not None


def work(app: Celery, queues: Sequence[str], on_ready: Callable[[], None]) -> None:
    """Run a worker until SIGINT or SIGTERM. Tasks that are running then finish."""
    _on_signals(stop_worker)
    _worker(app, queues, ready_callback=lambda consumer: on_ready()).start()


def beat(app: Celery, on_ready: Callable[[], None]) -> None:
    """Run beat until SIGINT or SIGTERM."""
    service = Service(app, max_interval=1, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
    _on_signals(service.stop)
    on_ready()
    service.start()


@contextmanager
def in_threads(app: Celery) -> Iterator[None]:
    """Run a worker for both queues, and beat, in threads of a process that shares Redis with others."""
    thread = threading.Thread(target=_worker(app, QUEUES).start, name="Worker", daemon=True)
    scheduler = EmbeddedService(app, thread=True, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
    thread.start()
    scheduler.start()
    try:
        yield
    finally:
        # Running tasks finish. Waiting countdowns are dropped: the next sweep finds their games.
        stop_worker()
        scheduler.service.stop()
        app.send_task("games.sweep")  # The worker looks at the flag when a message arrives.
        thread.join(STOP_SECONDS)


def _worker(app: Celery, queues: Sequence[str], **options: Any) -> Any:
    return app.WorkController(
        pool_cls=SplitPool,
        queues=list(queues),
        concurrency=CLOCK_THREADS,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
        **options,
    )


def stop_worker() -> None:
    worker_state.should_stop = 0


def _on_signals(stop: Callable[[], None]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, frame: stop())
