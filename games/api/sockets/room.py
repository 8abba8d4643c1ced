"""The sockets of one process that follow the same thing.

They take turns, so each is sent its messages in order. A batch is one visit to the database's thread, in
which a game is loaded once for all of them, or not at all if one of them has just moved.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections

from accounts.models import User
from games.api.sockets.checksums import SocketState
from games.services.views.loaded import LoadedGame

T = TypeVar("T")

THREADS = 4
"""So that a game whose row is locked holds up no other. SQLite has one writer, and gets one thread."""
CONNECTING_THREADS = 2
"""For sockets that come and go, so that many at one locked game can't take all the others."""
LISTS_WAIT_SECONDS = 0.1
"""A move reaches its game's sockets first, and its players' lists after that."""

_threads = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else THREADS, "Sockets")
_connecting = None if connection.vendor == "sqlite" else ThreadPoolExecutor(CONNECTING_THREADS, "Connecting")


def in_thread(work: Callable[..., T], *values: Any, connecting: bool = False) -> Awaitable[T]:
    """Run `work` in one of the database's threads.

    Unlike with Channels' `database_sync_to_async`, the thread keeps its connection from the pool.
    """

    def run() -> T:
        database: Any = connections[DEFAULT_DB_ALIAS]
        if database.vendor == "postgresql":
            database.close_if_hung_up()
        if database.errors_occurred:
            database.close_if_unusable_or_obsolete()
        return work(*values)

    return asyncio.get_running_loop().run_in_executor(
        _connecting if connecting and _connecting else _threads, run
    )


@dataclass
class Batch:
    """What the sockets of a room share during one visit to the database's thread."""

    loaded: LoadedGame | None = None
    """Left by the first socket that has the game."""
    moved: bool = False
    feeds_changed: bool = False


@dataclass
class Outgoing:
    """What a batch has for one socket."""

    texts: list[str]
    ending: str | None = None


class Member(Protocol):
    """What rooms, the hub and the upkeep need of a socket."""

    player: User
    seq: int
    """The newest move that its client has."""
    game_id: int | None
    live_game: int | None
    """`game_id`, while that game is live and not over."""
    leased_seat: int | None
    """The row of the seat at which it shows its player as online."""
    is_open: bool

    def state(self) -> SocketState: ...
    def catch_up(self, batch: Batch) -> Outgoing: ...
    async def deliver(self, outgoing: Outgoing) -> None: ...
    async def review(self, *, account_changed: bool = False) -> None: ...
    async def end(self, reason: str) -> None: ...


class Room:
    def __init__(self, group: str) -> None:
        self.group = group
        self.members: list[Member] = []
        self._lock = asyncio.Lock()
        self._wanted: float = 0
        """The move that everybody should have. Infinite after a change that was no move."""
        self._feeds_changed = False

    def live_game(self) -> int | None:
        return self.members[0].live_game

    def fall_behind(self, seq: int | None, *, feeds: bool = False) -> bool:
        """Note a change. True if the caller must start `catch_up`, since none is waiting."""
        if seq is not None and all(member.seq >= seq for member in self.members):
            return False
        waiting = bool(self._wanted)
        self._wanted = max(self._wanted, math.inf if seq is None else seq)
        self._feeds_changed |= feeds
        return not waiting

    async def catch_up(self) -> None:
        """Send the news to all that are behind."""
        if self.members and self.members[0].game_id is None:
            await asyncio.sleep(LISTS_WAIT_SECONDS)
        async with self._lock:
            behind = [member for member in self.members if member.seq < self._wanted]
            batch = Batch(feeds_changed=self._feeds_changed)
            self._wanted, self._feeds_changed = 0, False
            if behind:
                await self._run(lambda: [(member, member.catch_up(batch)) for member in behind])

    async def serve(self, member: Member, work: Callable[[Batch], Outgoing]) -> None:
        """Do something for one socket. If it makes a move, the others are told in the same batch."""

        def for_each() -> list[tuple[Member, Outgoing]]:
            batch = Batch()
            own = work(batch)
            told = others if batch.moved else []
            return [(member, own), *((other, other.catch_up(batch)) for other in told)]

        async with self._lock:
            others = [other for other in self.members if other is not member]
            await self._run(for_each)

    async def _run(self, for_each: Callable[[], list[tuple[Member, Outgoing]]]) -> None:
        # Daphne's `send` never waits, so a slow reader can't keep the lock.
        for member, outgoing in await in_thread(for_each):
            await member.deliver(outgoing)
