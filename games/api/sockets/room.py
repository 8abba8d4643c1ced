"""The sockets of one process that follow the same thing.

They take turns, so each is sent its messages in order. A batch is one visit to the database's thread, in
which a game is loaded once for all of them, or not at all if one of them has just moved.
"""

import asyncio
import math
from collections.abc import Callable, Collection, Iterable
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from accounts.models import User
from games.api.sockets.checksums import SocketState
from games.api.sockets.endings import reason_for
from games.api.sockets.threads import in_thread
from games.services.views.loaded import LoadedGame
from madsite.runtime import priority
from madsite.runtime.database import disk
from madsite.runtime.shares import Share

MOST_IN_A_BATCH = 10
"""A full table. Other rooms get their turn before the next batch."""
LISTS_WAIT_SECONDS = 0.1
"""A move reaches its game's sockets first, and its players' lists after that."""
RETRY_SECONDS = 0.1


@dataclass
class Batch:
    """What the sockets of a room share during one visit to the database's thread."""

    loaded: LoadedGame | None = None
    """Left by the first socket that has the game."""
    moved: bool = False
    feeds_changed: bool = False
    games: Collection[int] = ()
    """For a player's lists: the games that have changed, if the messages have named any."""


@dataclass
class Outgoing:
    """What a batch has for one socket."""

    texts: list[str]
    ending: str | None = None
    seconds: float = 0
    """The CPU time that it has taken."""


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
    has_begun: bool
    """False while it is sent what it had missed before it came. Its room leaves it alone until then."""

    @property
    def share(self) -> Share: ...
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
        self._wanted: dict[Member, float] = {}
        """The move that each should have, in the order of their wait. Infinite after any other change."""
        self._stale_feeds: list[Member] = []
        self._changed_games: dict[Member, set[int]] = {}
        self._catching_up: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None

    def live_game(self) -> int | None:
        return self.members[0].live_game if self.members else None

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        self._wanted.pop(member, None)
        self._changed_games.pop(member, None)

    def fall_behind(self, seq: int | None, *, feeds: bool = False, game: int | None = None) -> None:
        """Have the news sent to all that lack the move `seq`, or with None to all."""
        wanted = math.inf if seq is None else seq
        for member in self.members:
            if member.seq < wanted:
                self._wanted[member] = max(wanted, self._wanted.get(member, 0))
            if game and member.game_id is None:
                self._changed_games.setdefault(member, set()).add(game)
        if feeds:
            self._stale_feeds = list(self.members)
        self.go_on()

    def go_on(self) -> None:
        """Start on those that are behind, unless that is under way."""
        if self._wanted and not self._catching_up:
            if self._retry:
                self._retry.cancel()
            self._catching_up = asyncio.create_task(self._catch_up())

    async def serve(self, member: Member, work: Callable[[Batch], Outgoing]) -> None:
        """Do something for one socket. If it makes a move, the others are told in the same batch."""

        def for_each() -> list[tuple[Member, Outgoing]]:
            batch = Batch()
            own = work(batch)
            told = others if batch.moved else []
            return [(member, own), *((other, other.catch_up(batch)) for other in told)]

        async with self._lock:
            others = self._first_of((other for other in self.members if other is not member), spare=1)
            await self._run(for_each, [member, *others])

    async def _catch_up(self) -> None:
        try:
            while self._wanted:
                if self.members[0].game_id is None:
                    await asyncio.sleep(LISTS_WAIT_SECONDS)
                async with self._lock:
                    if not await self._tell_some():
                        break
        finally:
            self._catching_up = None
        if self._wanted:
            self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self.go_on)

    async def _tell_some(self) -> bool:
        self._wanted = {member: seq for member, seq in self._wanted.items() if member.seq < seq}
        behind = self._first_of(self._wanted)
        batch = Batch(feeds_changed=any(member in self._stale_feeds for member in behind))
        batch.games = {game for member in behind for game in self._changed_games.pop(member, ())}
        self._stale_feeds = [member for member in self._stale_feeds if member not in behind]
        for member in behind:
            del self._wanted[member]
        if behind:
            await self._run(lambda: [(member, member.catch_up(batch)) for member in behind], behind)
        return bool(behind)

    @staticmethod
    def _first_of(members: Iterable[Member], spare: int = 0) -> list[Member]:
        """Pick a batch: players before onlookers, and none whose account has used up its share."""
        by_rank = sorted(members, key=lambda member: not member.leased_seat)
        ready = (member for member in by_rank if member.has_begun and not member.share.rest())
        return list(islice(ready, MOST_IN_A_BATCH - spare))

    async def _run(
        self, for_each: Callable[[], list[tuple[Member, Outgoing]]], members: list[Member]
    ) -> None:
        live = bool(self.live_game())
        with priority.urgent() if live else nullcontext():
            try:
                answers = await in_thread(for_each, live=live)
            except Exception as error:
                # They may count moves as sent that were never stored. Their clients resume.
                ending = disk.fault() or reason_for(error)
                answers = [(member, Outgoing([], ending)) for member in members]
            # Daphne's `send` never waits, so a slow reader can't keep the lock.
            for member, outgoing in answers:
                await member.deliver(outgoing)
