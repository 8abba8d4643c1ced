"""Each client's share of this process: how much of its work runs at once, and how much CPU time it gets.

Work beyond that waits its turn, and is refused if too much waits or it waits too long. Only the event loop
uses a share.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property

from django.conf import settings

ALONE_SECONDS, ALONE_IF_HEAVY = 0.25, 2
"""Each further thread that computes slows the moves. So a job runs alone, until it seems to wait."""
LONGEST_WAIT = 5
LONGEST_REST = 4
"""Debt beyond so many seconds is forgiven, so that one large job, such as a download, locks nobody out."""
HEAVY_SECONDS = 0.05
"""Of CPU time beyond its share. Then a client's work runs alone for longer, and gives way for longer."""
TIDY_SECONDS = 60


class Busy(Exception):
    """The client has more work under way than its share allows."""


class CpuTime:
    """Adds up the CPU time of the blocks that run `with` it, one after the other and in any thread."""

    seconds = _began = 0.0

    def __enter__(self) -> None:
        self._began = time.thread_time()

    def __exit__(self, *error: object) -> None:
        self.seconds += time.thread_time() - self._began


@dataclass
class Turn:
    payer: "Share"
    cpu: CpuTime = field(default_factory=CpuTime)


class Share:
    def __init__(self, burst: float) -> None:
        self._paid_at = 0.0
        """When its part of the process will have made up for all that it has used."""
        self._part, self._burst = settings.CPU_SHARE, burst / settings.CPU_SHARE
        self._running: list[float] = []
        """When each began."""
        self._ended: asyncio.Event | None = None
        self._in_flight = 0

    def rest(self) -> float:
        """Return the seconds until it may work again."""
        return max(0, self._paid_at - time.monotonic() - self._burst)

    def charge(self, seconds: float) -> None:
        now = time.monotonic()
        self._paid_at = min(max(self._paid_at, now) + seconds / self._part, now + self._burst + LONGEST_REST)

    @property
    def is_free(self) -> bool:
        return not (self._in_flight or self.rest())

    @property
    def is_heavy(self) -> bool:
        return (self._paid_at - time.monotonic()) * self._part > HEAVY_SECONDS

    @property
    def is_idle(self) -> bool:
        return not self._in_flight and self._paid_at < time.monotonic()

    @asynccontextmanager
    async def turn(self, weight: int = 1) -> AsyncIterator[Turn]:
        """Wait for a turn, and charge what the block notes in it. Raises `Busy`."""
        if self._in_flight + weight > settings.MAX_IN_FLIGHT:
            raise Busy
        must_wait = not self.is_free
        self._in_flight += weight
        try:
            if must_wait:
                await self._await_turn()
            turn = Turn(self)
            self._running.append(began := time.monotonic())
            try:
                yield turn
            finally:
                self._running.remove(began)
                if turn.payer is not self and turn.payer.is_heavy:
                    # Else new credentials each time would get an account past its own line.
                    self.charge(turn.cpu.seconds)
                turn.payer.charge(turn.cpu.seconds)
                if self._ended:
                    self._ended.set()
        finally:
            self._in_flight -= weight

    @cached_property
    def _line(self) -> asyncio.Lock:
        return asyncio.Lock()

    async def _await_turn(self) -> None:
        try:
            async with asyncio.timeout(LONGEST_WAIT), self._line:
                while (seconds := max(self.rest(), self._until_there_is_room())) > 0:
                    self._ended = asyncio.Event()
                    with suppress(TimeoutError):
                        async with asyncio.timeout(seconds):
                            await self._ended.wait()
        except TimeoutError:
            raise Busy from None

    def _until_there_is_room(self) -> float:
        if len(self._running) >= settings.MAX_RUNNING:
            return 2 * LONGEST_WAIT
        alone = ALONE_IF_HEAVY if self.is_heavy else ALONE_SECONDS
        return self._running[-1] + alone - time.monotonic() if self._running else 0


_shares: dict[tuple[int | str, str], Share] = {}
_tidied = 0.0


def of(client: int | str, budget: str) -> Share:
    """Return the share of an account's id or an address. Each `budget` has its own. Don't hold on to it."""
    global _shares, _tidied
    if (client, budget) not in _shares:
        if (now := time.monotonic()) > _tidied + TIDY_SECONDS:
            _shares, _tidied = {key: share for key, share in _shares.items() if not share.is_idle}, now
        is_account = isinstance(client, int)
        burst = settings.CPU_BURST_SECONDS if is_account else settings.CPU_BURST_SECONDS_OF_AN_ADDRESS
        _shares[client, budget] = Share(burst)
    return _shares[client, budget]
