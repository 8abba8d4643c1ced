"""Each client's share of this process: how much of its work runs at once, and how much CPU time it gets.

Work beyond that waits its turn, and is refused if too much waits or it waits too long. Only the event loop
calls this.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property

from django.conf import settings

LONGEST_WAIT = 5
LONGEST_REST = 4
"""Debt beyond so many seconds is forgiven, so that one large job, such as a download, locks nobody out."""
TIDY_SECONDS = 60


class Busy(Exception):
    """The client has more work under way than its share allows."""


@dataclass
class Turn:
    payer: "Share"
    seconds: float = 0
    """The CPU time that the work has taken."""


class Share:
    def __init__(self) -> None:
        self._paid_at = 0.0
        """When its part of the process will have made up for all that it has used."""
        self._part, self._burst = settings.CPU_SHARE, settings.CPU_BURST_SECONDS / settings.CPU_SHARE
        self._last_cost = 0.0
        self._in_flight = 0

    def rest(self) -> float:
        """Return the seconds until it may work again."""
        return max(0, self._paid_at - time.monotonic() - self._burst)

    def charge(self, seconds: float) -> None:
        now = time.monotonic()
        self._paid_at = min(max(self._paid_at, now) + seconds / self._part, now + self._burst + LONGEST_REST)

    @property
    def is_idle(self) -> bool:
        return not self._in_flight and self._paid_at < time.monotonic()

    @asynccontextmanager
    async def turn(self, weight: int = 1) -> AsyncIterator[Turn]:
        """Wait for a turn, and charge what the block notes in it. Raises `Busy`."""
        if self._in_flight + weight > settings.MAX_IN_FLIGHT:
            raise Busy
        self._in_flight += weight
        try:
            await self._await_turn()
            # Else all that have rested would start together.
            turn, deposit = Turn(self), self._last_cost
            self._paid_at += deposit / self._part
            try:
                yield turn
            finally:
                self._running.release()
                self._paid_at -= deposit / self._part
                self._last_cost = min(turn.seconds, LONGEST_REST * self._part / 2)
                turn.payer.charge(turn.seconds)
        finally:
            self._in_flight -= weight

    @cached_property
    def _running(self) -> asyncio.Semaphore:
        return asyncio.Semaphore(settings.MAX_RUNNING)

    async def _await_turn(self) -> None:
        if not (self._running.locked() or self.rest()):
            await self._running.acquire()
            return
        try:
            async with asyncio.timeout(LONGEST_WAIT):
                await self._running.acquire()
                try:
                    while seconds := self.rest():
                        await asyncio.sleep(seconds)
                except BaseException:
                    self._running.release()
                    raise
        except TimeoutError:
            raise Busy from None


_shares: dict[tuple[int | str, str], Share] = {}
_tidied = 0.0


def of(client: int | str, budget: str) -> Share:
    """Return the share of an account's id or an address. Each `budget` has its own. Don't hold on to it."""
    global _shares, _tidied
    if (client, budget) not in _shares:
        if (now := time.monotonic()) > _tidied + TIDY_SECONDS:
            _shares, _tidied = {key: share for key, share in _shares.items() if not share.is_idle}, now
        _shares[client, budget] = Share()
    return _shares[client, budget]
