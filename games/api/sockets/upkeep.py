"""What one process does for its sockets by the clock: heartbeats, leases, and reviews.

Logins end and messages get lost, so each socket is checked now and then. Most are idle, and reviewing each by
itself would cost more than all moves. So they are checked together, and reviewed if their checksum changes.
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
from games.api.sockets.checksums import checksums
from games.api.sockets.messages import HeartbeatMessage
from games.api.sockets.room import Member
from games.api.sockets.threads import in_thread
from games.services import presence

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10
HEARTBEATS_A_CHECK = 3
MOST_SPARED = 9
"""How many reviews in a row a checksum can spare. It misses rare things, such as the end of a vacation."""
TICK_SECONDS = 0.1
CHECK_SECONDS = 1
MOST_AT_A_CHECK = 500


@dataclass(slots=True)
class _Watched:
    member: Member
    next_heartbeat: float
    heartbeats: int
    checksum: int | None = None
    spared: int = 0
    queued: bool = False


class Upkeep:
    def __init__(self) -> None:
        self._by_next_heartbeat: deque[_Watched] = deque()
        self._to_check: deque[_Watched] = deque()
        self._to_review: asyncio.Queue[_Watched] = asyncio.Queue()

    def add(self, member: Member) -> None:
        # Sockets that came together, as after a restart, mustn't be reviewed together.
        heartbeats = random.randrange(HEARTBEATS_A_CHECK)
        self._by_next_heartbeat.append(_Watched(member, time.monotonic() + HEARTBEAT_SECONDS, heartbeats))

    async def run(self) -> None:
        await asyncio.gather(self._send_heartbeats(), self._check(), self._review())

    async def _send_heartbeats(self) -> None:
        queue = self._by_next_heartbeat
        while True:
            await asyncio.sleep(TICK_SECONDS)
            now, heartbeat = time.monotonic(), encode(HeartbeatMessage(timezone.now())).decode()
            while queue and queue[0].next_heartbeat <= now + TICK_SECONDS / 2:
                watched = queue.popleft()
                if watched.member.is_open:
                    watched.next_heartbeat = now + HEARTBEAT_SECONDS
                    watched.heartbeats += 1
                    queue.append(watched)
                    if watched.heartbeats % HEARTBEATS_A_CHECK == 0:
                        self._to_check.append(watched)
                    await watched.member.send_text(heartbeat)

    async def _check(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            due = [self._to_check.popleft() for _ in range(min(len(self._to_check), MOST_AT_A_CHECK))]
            due = [watched for watched in due if watched.member.is_open]
            try:
                found = await in_thread(_renew_and_check, [each.member for each in due]) if due else []
            except Exception as error:
                logger.warning("The sockets can't be looked at: %s", type(error).__name__)
                continue
            for watched, checksum in zip(due, found, strict=True):
                self._note(watched, checksum)

    async def _review(self) -> None:
        """Review one socket at a time, so that a move needn't wait behind many."""
        while True:
            watched = await self._to_review.get()
            watched.queued = False
            try:
                await watched.member.review()
            except Exception as error:
                logger.warning("A socket can't be reviewed: %s", type(error).__name__)

    def _note(self, watched: _Watched, checksum: int | None) -> None:
        if checksum is not None and checksum == watched.checksum and watched.spared < MOST_SPARED:
            watched.spared += 1
            return
        watched.spared = random.randrange(MOST_SPARED) if watched.checksum is None else 0
        watched.checksum = checksum
        if not watched.queued:
            watched.queued = True
            self._to_review.put_nowait(watched)


def _renew_and_check(members: Sequence[Member]) -> list[int | None]:
    presence.renew([member.leased_seat for member in members if member.leased_seat])
    return checksums([member.state() for member in members])
