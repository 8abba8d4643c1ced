"""The moves that have reached this process and wait their turn. No clock may overtake one.

A process that has stood still may have more of them unread, so for a moment it acts as if it had.
"""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta

from django.utils import timezone

TICK = timedelta(seconds=0.1)
STANDSTILL = timedelta(seconds=0.35)
"""A longer gap between two ticks means that the process stood still."""
READING = timedelta(seconds=0.3)
"""How long the process gets to read what has piled up in a standstill."""
LONGEST_IN_LINE = 0.4
"""Seconds. After a little more, a process would count as hanging."""

_lock = threading.Lock()
_waiting: defaultdict[int, list[datetime]] = defaultdict(list)
_last_tick: datetime | None = None
_standstill: tuple[datetime, datetime] | None = None


def tick() -> None:
    """Note that the process runs and can write, and whether it has just stood still."""
    global _last_tick, _standstill
    now = timezone.now()
    if _last_tick and now - _last_tick > STANDSTILL:
        _standstill = _last_tick, now
    _last_tick = now


@contextmanager
def waiting(game_id: int) -> Iterator[None]:
    """Count a move as waiting for its game while the block runs."""
    since = _unread_since(timezone.now())
    with _lock:
        _waiting[game_id].append(since)
    try:
        yield
    finally:
        with _lock:
            _waiting[game_id].remove(since)
            if not _waiting[game_id]:
                del _waiting[game_id]


@contextmanager
def in_line(game_id: int) -> Iterator[None]:
    """`waiting`, in the event loop, for a move behind its sender's other work. That mustn't stall a clock."""
    with ExitStack() as stack:
        stack.enter_context(waiting(game_id))
        stack.callback(asyncio.get_running_loop().call_later(LONGEST_IN_LINE, stack.close).cancel)
        yield


def earliest(game_id: int, now: datetime) -> datetime:
    """The time before which every move that came for this game has been dealt with."""
    with _lock:
        return min([_unread_since(now), *_waiting.get(game_id, ())])


def oldest() -> datetime | None:
    """When the move came that has waited longest, for any game."""
    with _lock:
        return min(map(min, _waiting.values()), default=None)


def _unread_since(now: datetime) -> datetime:
    if _last_tick and now - _last_tick > STANDSTILL:
        return _last_tick
    if _standstill and _standstill[0] < now < _standstill[1] + READING:
        return _standstill[0]
    return now
