"""The sockets of one process that follow the same thing.

They take turns, so each is sent its messages in order. A round is one visit to the database's thread, in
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
from games.api.sockets.marks import Interest
from games.services.views.loaded import LoadedGame

T = TypeVar("T")

THREADS = 4
"""So that a game whose row is locked holds up no other. SQLite has one writer, and gets one thread."""
DOOR_THREADS = 2
"""For sockets that come and go, so that many at one locked game can't take all the others."""
LISTS_WAIT_SECONDS = 0.1
"""A move reaches its table first, and its players' lists after that."""

_threads = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else THREADS, "Sockets")
_door = None if connection.vendor == "sqlite" else ThreadPoolExecutor(DOOR_THREADS, "Door")


def in_thread(work: Callable[..., T], *values: Any, at_the_door: bool = False) -> Awaitable[T]:
    """Unlike with Channels' `database_sync_to_async`, the thread keeps its connection from the pool."""

    def run() -> T:
        database: Any = connections[DEFAULT_DB_ALIAS]
        if database.vendor == "postgresql":
            database.close_if_hung_up()
        if database.errors_occurred:
            database.close_if_unusable_or_obsolete()
        return work(*values)

    return asyncio.get_running_loop().run_in_executor(_door if at_the_door and _door else _threads, run)


@dataclass
class Round:
    loaded: LoadedGame | None = None
    """Left by the first socket that has the game."""
    moved: bool = False
    chat: bool = False
    """Whether the chat has changed since the last round."""


@dataclass
class Post:
    """What a round has for one socket."""

    texts: list[str]
    ending: str | None = None


class Member(Protocol):
    player: User
    seq: int
    """The newest move that its client has."""
    game_id: int | None
    live_game: int | None
    leased_seat: int | None
    """The row of the seat at which it shows its player as online."""
    is_open: bool

    def interest(self) -> Interest: ...
    def catch_up(self, shared: Round) -> Post: ...
    async def deliver(self, post: Post) -> None: ...
    async def review(self, *, account_changed: bool = False) -> None: ...
    async def end(self, reason: str) -> None: ...


class Room:
    def __init__(self, group: str) -> None:
        self.group = group
        self.members: list[Member] = []
        self._turn = asyncio.Lock()
        self._wanted: float = 0
        """The move that everybody should have. Infinite after a change that was no move."""
        self._chat = False

    def live_game(self) -> int | None:
        return self.members[0].live_game

    def fall_behind(self, seq: int | None, *, chat: bool = False) -> bool:
        """Something has changed. True if the caller must start `catch_up`, since none is waiting."""
        if seq is not None and all(member.seq >= seq for member in self.members):
            return False
        waiting = bool(self._wanted)
        self._wanted = max(self._wanted, math.inf if seq is None else seq)
        self._chat |= chat
        return not waiting

    async def catch_up(self) -> None:
        if self.members and self.members[0].game_id is None:
            await asyncio.sleep(LISTS_WAIT_SECONDS)
        async with self._turn:
            behind = [member for member in self.members if member.seq < self._wanted]
            shared = Round(chat=self._chat)
            self._wanted, self._chat = 0, False
            if behind:
                await self._run(lambda: [(member, member.catch_up(shared)) for member in behind])

    async def serve(self, member: Member, work: Callable[[Round], Post]) -> None:
        """Do something for one socket. If it makes a move, the others are told in the same round."""

        def posts() -> list[tuple[Member, Post]]:
            shared = Round()
            own = work(shared)
            told = others if shared.moved else []
            return [(member, own), *((other, other.catch_up(shared)) for other in told)]

        async with self._turn:
            others = [other for other in self.members if other is not member]
            await self._run(posts)

    async def _run(self, posts: Callable[[], list[tuple[Member, Post]]]) -> None:
        # Daphne's `send` never waits, so a slow reader can't keep the turn.
        for member, post in await in_thread(posts):
            await member.deliver(post)
