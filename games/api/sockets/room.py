"""The sockets of one process that follow the same thing.

They take turns, so each is sent its messages in order. A batch is one visit to the database's thread, in
which a game is loaded once for all of them, or not at all if one of them has just moved.
"""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Protocol

from accounts.models import User
from games.api.sockets.checksums import SocketState
from games.api.sockets.endings import reason_for
from games.api.sockets.threads import in_thread
from games.services.views.loaded import LoadedGame
from madsite.runtime import priority
from madsite.runtime.database import disk
from madsite.runtime.shares import CpuTime, Share

MOST_IN_A_BATCH = 10
"""A full table. Other rooms get their turn before the next batch."""
MOST_OF_AN_ACCOUNT = 2
"""In a batch. One account can have hundreds of sockets, and a move elsewhere waits for a whole batch."""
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

    texts: list[str] = field(default_factory=list)
    ending: str | None = None
    cpu: CpuTime = field(default_factory=CpuTime)


@dataclass
class _Lag:
    """What one socket has yet to be told."""

    seq: float = 0
    """The move that it should have. Infinite after any other change."""
    feeds: bool = False
    games: set[int] = field(default_factory=set)
    since: float = field(default_factory=time.monotonic)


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
    async def send_text(self, text: str) -> None: ...
    async def review(self, *, account_changed: bool = False) -> None: ...
    async def end(self, reason: str) -> None: ...


class Room:
    def __init__(self, group: str) -> None:
        self.group = group
        self.members: list[Member] = []
        self._lock = asyncio.Lock()
        self._behind: dict[Member, _Lag] = {}
        """In the order of their wait."""
        self._catching_up: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None

    def live_game(self) -> int | None:
        return self.members[0].live_game if self.members else None

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        self._behind.pop(member, None)

    def fall_behind(self, seq: int | None, *, feeds: bool = False, game: int | None = None) -> None:
        """Have the news sent to all that lack the move `seq`, or with None to all."""
        wanted = math.inf if seq is None else seq
        for member in self.members:
            if member.seq < wanted:
                lag = self._behind[member] = self._behind.get(member) or _Lag()
                lag.seq, lag.feeds = max(lag.seq, wanted), lag.feeds or feeds
                if game:
                    lag.games.add(game)
        self.go_on()

    def go_on(self) -> None:
        """Start on those that are behind, unless that is under way."""
        if self._behind and not self._catching_up:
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
            others = _next_batch(self.members, first=member)[1:]
            await self._run(for_each, [member, *others])

    async def _catch_up(self) -> None:
        try:
            while self._behind:
                if self.members[0].game_id is None and (wait := self._until_lists_are_due()) > 0:
                    await asyncio.sleep(wait)
                async with self._lock:
                    if not await self._tell_some():
                        break
        finally:
            self._catching_up = None
        if self._behind:
            self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self.go_on)

    def _until_lists_are_due(self) -> float:
        return next(iter(self._behind.values())).since + LISTS_WAIT_SECONDS - time.monotonic()

    async def _tell_some(self) -> bool:
        self._behind = {member: lag for member, lag in self._behind.items() if member.seq < lag.seq}
        behind = _next_batch(self._behind)
        lags = [self._behind.pop(member) for member in behind]
        batch = Batch(feeds_changed=any(lag.feeds for lag in lags))
        batch.games = {game for lag in lags for game in lag.games}
        if behind:
            await self._run(lambda: [(member, member.catch_up(batch)) for member in behind], behind)
        return bool(behind)

    async def _run(
        self, for_each: Callable[[], list[tuple[Member, Outgoing]]], members: list[Member]
    ) -> None:
        live = bool(self.live_game())
        with priority.urgent() if live else nullcontext():
            try:
                answers = await in_thread(for_each, live=live, alone=members[0].share.is_heavy)
            except Exception as error:
                # They may count moves as sent that were never stored. Their clients resume.
                ending = disk.fault() or reason_for(error)
                answers = [(member, Outgoing(ending=ending)) for member in members]
            # Daphne's `send` never waits, so a slow reader can't keep the lock.
            for member, outgoing in answers:
                await member.deliver(outgoing)


def _next_batch(members: Iterable[Member], first: Member | None = None) -> list[Member]:
    """Pick players before onlookers, and none whose account has used up its share."""
    picked = [first] if first else []
    accounts = Counter(member.player.id for member in picked)
    for member in sorted(members, key=lambda member: not member.leased_seat):
        has_room = member is not first and accounts[member.player.id] < MOST_OF_AN_ACCOUNT
        if has_room and member.has_begun and not member.share.rest():
            picked.append(member)
            accounts[member.player.id] += 1
            if len(picked) == MOST_IN_A_BATCH:
                break
    return picked
