"""What one process does for its sockets by the clock: heartbeats, leases, and reviews.

Logins end and messages get lost, so each socket is looked at now and then. Most are idle, and doing that for
each by itself would cost more than all moves.
"""

import asyncio
import logging
import random
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils import timezone

from games.api.responses import encode
from games.api.sockets.marks import marks_of
from games.api.sockets.room import Member, Post, in_thread
from games.engine import Json
from games.services import presence

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10
BEATS_A_REVIEW = 3
"""A socket is reviewed so often if its mark has changed."""
MOST_SPARED = 9
"""Reviews in a row. A mark misses what is rare and can wait, such as the end of a vacation."""
TICK_SECONDS = 0.1
LOOK_SECONDS = 1
MOST_AT_A_LOOK = 500


def heartbeat() -> Json:
    return {"type": "heartbeat", "now": timezone.now()}


@dataclass(slots=True)
class _Watched:
    member: Member
    next_beat: float
    beats: int
    mark: int | None = None
    spared: int = 0
    queued: bool = False


class Patrol:
    def __init__(self) -> None:
        self._beating: deque[_Watched] = deque()
        self._to_look_at: deque[_Watched] = deque()
        self._to_review: asyncio.Queue[_Watched] = asyncio.Queue()

    def add(self, member: Member) -> None:
        """Sockets that came together, as after a restart, mustn't be reviewed together."""
        beats = random.randrange(BEATS_A_REVIEW)
        self._beating.append(_Watched(member, time.monotonic() + HEARTBEAT_SECONDS, beats))

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            now, post = time.monotonic(), Post([encode(heartbeat()).decode()])
            while self._beating and self._beating[0].next_beat <= now + TICK_SECONDS / 2:
                watched = self._beating.popleft()
                if watched.member.is_open:
                    watched.next_beat, watched.beats = now + HEARTBEAT_SECONDS, watched.beats + 1
                    self._beating.append(watched)
                    if watched.beats % BEATS_A_REVIEW == 0:
                        self._to_look_at.append(watched)
                    await watched.member.deliver(post)

    async def look(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            due = [self._to_look_at.popleft() for _ in range(min(len(self._to_look_at), MOST_AT_A_LOOK))]
            due = [watched for watched in due if watched.member.is_open]
            try:
                marks = await in_thread(_renew_and_mark, [each.member for each in due]) if due else []
            except Exception as error:
                logger.warning("The sockets can't be looked at: %s", type(error).__name__)
                continue
            for watched, mark in zip(due, marks, strict=True):
                self._note(watched, mark)

    async def review(self) -> None:
        """One at a time, so that a move needn't wait behind many."""
        while True:
            watched = await self._to_review.get()
            watched.queued = False
            try:
                await watched.member.review()
            except Exception as error:
                logger.warning("A socket can't be reviewed: %s", type(error).__name__)

    def _note(self, watched: _Watched, mark: int | None) -> None:
        if mark is not None and mark == watched.mark and watched.spared < MOST_SPARED:
            watched.spared += 1
            return
        watched.spared = random.randrange(MOST_SPARED) if watched.mark is None else 0
        watched.mark = mark
        if not watched.queued:
            watched.queued = True
            self._to_review.put_nowait(watched)


def _renew_and_mark(members: Sequence[Member]) -> list[int | None]:
    presence.renew([member.leased_seat for member in members if member.leased_seat])
    return marks_of([member.interest() for member in members])
