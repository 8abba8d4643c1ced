"""Live moves and clocks go first. Python runs one thread at a time, so all other work has to give way."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

LONGEST_PAUSE = 0.1
"""For one job in all, so that it gets done also while urgent work never ends."""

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


@contextmanager
def giving_way(since: float) -> Iterator[None]:
    """Pause for urgent work now and before each query, except in a transaction, for whose locks it may wait.

    `since` is the `time.monotonic` at which the job came. Its time in a queue counts as a pause.
    """
    patience = LONGEST_PAUSE - (time.monotonic() - since)
    database = connections[DEFAULT_DB_ALIAS]

    def pause() -> None:
        nonlocal patience
        if patience > 0 and not _calm.is_set() and not database.in_atomic_block:
            began = time.monotonic()
            _calm.wait(patience)
            patience -= time.monotonic() - began

    def before_query(execute: Callable[..., Any], *query: Any) -> Any:
        pause()
        return execute(*query)

    pause()
    with database.execute_wrapper(before_query):
        yield
