"""Daphne, a Celery worker and beat in one process."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService, Scheduler
from celery.worker import state as worker_state
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from django.conf import settings

from games.services import downtime
from madsite.asgi import application
from madsite.celery import app

WORKER_THREADS = 4
"""Mail and push can each hold one for long. The others are always there for the clocks."""
STOP_SECONDS = 5


class CannotListen(Exception):
    pass


class _Daphne(Server):  # type: ignore[misc]
    def listen_error(self, failure: Any) -> None:
        self.failure = failure.value
        self.stop()


def run(host: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until SIGINT or SIGTERM. `on_ready` gets the port before the first request is handled."""
    daphne: _Daphne = _Daphne(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        websocket_max_message_size=settings.MAX_MESSAGE_BYTES,
        websocket_max_frame_size=settings.MAX_MESSAGE_BYTES,
        websocket_timeout=-1,
        ready_callable=lambda: on_ready(daphne.listening_addresses[0][1]),
    )
    downtime.resume()
    with _celery():
        daphne.run()
        if daphne.abort_start:
            cause = getattr(daphne.failure, "socketError", daphne.failure)
            raise CannotListen(getattr(cause, "strerror", None) or cause)
        twisted_loop.run_until_complete(_finish_requests())


async def _finish_requests() -> None:
    """A request's thread needs the event loop to end, and Python can't exit before it has."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=STOP_SECONDS)


@contextmanager
def _celery() -> Iterator[None]:
    worker = app.WorkController(
        pool_cls="threads",
        concurrency=WORKER_THREADS,
        without_gossip=True,
        without_heartbeat=True,
        without_mingle=True,
    )
    thread = threading.Thread(target=worker.start, name="Worker", daemon=True)
    # The default scheduler would keep a file in the working directory.
    beat = EmbeddedService(app, thread=True, scheduler_cls=Scheduler)
    thread.start()
    beat.start()
    try:
        yield
    finally:
        # Running tasks finish. Waiting countdowns are dropped: the next sweep finds their games.
        worker_state.should_stop = 0
        beat.service.stop()
        app.send_task("games.sweep")  # The worker looks at the flag when a message arrives.
        thread.join(STOP_SECONDS)
