"""Live moves and clocks go first. Python runs one thread at a time, so all other work has to give way."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

USUAL_PATIENCE, LONG_PATIENCE = 0.1, 1
"""The seconds that one job pauses in all, so that it gets done also while urgent work never ends."""


class _Job(threading.local):
    patience: float = 0
    writes_first = False


_job = _Job()
_lock = threading.Lock()
_urgent = 0
_calm = threading.Event()
_calm.set()


@contextmanager
def urgent() -> Iterator[None]:
    """Have other work give way while the block runs."""
    global _urgent
    with _lock:
        _urgent += 1
        _calm.clear()
    try:
        yield
    finally:
        with _lock:
            _urgent -= 1
            if not _urgent:
                _calm.set()


def let_thread_write_first() -> None:
    """Have this thread pass the queue of SQLite's writers. Two such threads could shut the others out."""
    _job.writes_first = True


def writes_first() -> bool:
    return _job.writes_first


@contextmanager
def giving_way(since: float, patience: float = USUAL_PATIENCE) -> Iterator[None]:
    """Have this thread `give_way` now and before each query.

    `since` is the `time.monotonic` at which the job came. Its time in a queue counts as a pause.
    """

    def before_query(execute: Callable[..., Any], *query: Any) -> Any:
        give_way()
        return execute(*query)

    _job.patience = patience - (time.monotonic() - since)
    try:
        give_way()
        with connections[DEFAULT_DB_ALIAS].execute_wrapper(before_query):
            yield
    finally:
        _job.patience = 0


def must_give_way() -> bool:
    """Never in a transaction, for whose locks the urgent work may wait."""
    return bool(_urgent and _job.patience > 0 and not connections[DEFAULT_DB_ALIAS].in_atomic_block)


def give_way() -> None:
    """Pause while there is urgent work, if this thread is `giving_way`. Call it in each long loop."""
    if must_give_way():
        began = time.monotonic()
        _calm.wait(_job.patience)
        _job.patience -= time.monotonic() - began
