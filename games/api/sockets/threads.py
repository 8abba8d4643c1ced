"""The threads in which sockets use the database. Each keeps its connection.

SQLite has one writer, and gets one thread for live games and one for the rest. Jobs that wait together are
done together, so their moves share one wait for the disk, and the event loop and the thread take turns
rather than the interpreter from each other. PostgreSQL gets several, with one job each, so that a game whose
row is locked holds up no other.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from channels.layers import get_channel_layer
from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, connections, transaction
from django.utils import translation

from madsite.runtime import priority
from madsite.runtime.database import disk

T = TypeVar("T")

LIVE_THREADS, OTHER_THREADS, TOGETHER_SECONDS = (1, 1, 0.01) if connection.vendor == "sqlite" else (4, 2, 0)


def _begin_live_thread() -> None:
    priority.let_thread_write_first()
    # Asking for the language takes several times as long while none is active.
    translation.activate(settings.LANGUAGE_CODE)


_for_live_games = ThreadPoolExecutor(LIVE_THREADS, "Live", _begin_live_thread)
_for_the_rest = ThreadPoolExecutor(OTHER_THREADS, "Sockets")


@dataclass(slots=True)
class _Job:
    work: Callable[..., Any]
    values: tuple[Any, ...]
    answer: asyncio.Future[Any]
    since: float
    alone: bool
    result: Any = None
    error: Exception | None = None


class _Queue:
    def __init__(self, *, live: bool) -> None:
        self._live, self._free = live, LIVE_THREADS if live else OTHER_THREADS
        self._jobs: deque[_Job] = deque()
        self._layer = get_channel_layer()

    def add(self, job: _Job) -> None:
        self._jobs.append(job)
        self._start()

    def _start(self) -> None:
        if self._jobs and self._free:
            self._free -= 1
            (_for_live_games if self._live else _for_the_rest).submit(self._run, self._jobs.popleft())

    def _run(self, first: _Job) -> None:
        done, announced = [first], list[Any]()
        try:
            database = _usable_database()
            together = self._live and self._next_may_join() and not disk.fault()
            with self._layer.holding(announced), _one_commit(database) if together else nullcontext():
                until = time.monotonic() + TOGETHER_SECONDS
                self._do(first)
                while (
                    self._next_may_join()
                    and time.monotonic() < until
                    and (not together or _is_sound(database))
                ):
                    done.append(self._jobs.popleft())
                    self._do(done[-1])
        except Exception as error:
            for job in done:
                job.error = error
        # The loop is closed once the server has stopped.
        with suppress(RuntimeError):
            first.answer.get_loop().call_soon_threadsafe(self._finish, done, announced)

    def _next_may_join(self) -> bool:
        return bool(TOGETHER_SECONDS and self._jobs) and not self._jobs[0].alone

    def _do(self, job: _Job) -> None:
        try:
            with nullcontext() if self._live else priority.giving_way(job.since):
                job.result = job.work(*job.values)
        except Exception as error:
            job.error = error

    def _finish(self, done: list[_Job], announced: list[Any]) -> None:
        for job in done:
            if not job.answer.cancelled():
                job.answer.set_exception(job.error) if job.error else job.answer.set_result(job.result)
        self._layer.release(announced)
        self._free += 1
        # After the sockets have sent their answers.
        asyncio.get_running_loop().call_soon(self._start)


_queues: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[bool, _Queue]] = WeakKeyDictionary()


def in_thread(
    work: Callable[..., T], *values: Any, live: bool = False, alone: bool = False
) -> asyncio.Future[T]:
    """Run `work`. Unless it is for a `live` game, it gives way to what is.

    With `alone`, no earlier job's answer waits for it.
    Work for a live game can have been undone when this raises, though it had returned.
    """
    loop = asyncio.get_running_loop()
    if loop not in _queues:
        _queues[loop] = {each: _Queue(live=each) for each in (True, False)}
    job = _Job(work, values, loop.create_future(), time.monotonic(), alone)
    _queues[loop][live].add(job)
    return job.answer


def _usable_database() -> Any:
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        database.close_if_hung_up()
    if database.errors_occurred:
        database.close_if_unusable_or_obsolete()
    return database


@contextmanager
def _one_commit(database: Any) -> Iterator[None]:
    with transaction.atomic():
        yield
        if not _is_sound(database):
            raise OperationalError("The transaction has been rolled back.")


def _is_sound(database: Any) -> bool:
    """Whether the transaction still stands. SQLite ends it by itself at some faults of the disk."""
    return bool(database.connection.in_transaction) and not database.needs_rollback
