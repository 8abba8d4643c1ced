"""The due games that can wait a moment: those by correspondence, open ones, and those owed an outage.

One thread of each worker takes them straight from the database until none is left. So more workers wake
more games, nothing piles up in the broker, and the other threads stay free for live games.
"""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import islice
from threading import Lock

from django.conf import settings
from django.utils import timezone

from games.services.play import allowance, waking
from games.services.timing import downtime, repaying
from madsite.runtime import priority, workers

OLDEST = 200
A_ROUND = 20
"""So many are drawn by lot from the `OLDEST`. Workers then seldom meet at a game, which does no harm."""
PUT_OFF_A_ROUND = 3
SHARE_BESIDE_THE_WEB = 1 / 2
SHARE_OF_PUT_OFF = 1 / 4
LONGEST_REST = 0.5

put_off: dict[int, int | None] = {}
"""Live games whose hosts are past their allowance, with those hosts. If it is lost, a sweep fills it anew."""

_one_thread = Lock()


def work_off(at_most: timedelta) -> bool:
    """Wake games for about so long, unless another thread is doing so. Returns whether all have been."""
    if not _one_thread.acquire(blocking=False):
        return False
    try:
        until = timezone.now() + at_most
        # A game that is locked or held back stays due, and must not keep the thread turning.
        tried: set[tuple[datetime | None, int]] = set()
        while _work_a_round(tried):
            if timezone.now() >= until or workers.is_stopping() or downtime.stands_still():
                return False
        return True
    finally:
        _one_thread.release()


def _work_a_round(tried: set[tuple[datetime | None, int]]) -> bool:
    """Wake some games of each kind. Returns whether there was anything to do."""
    live = list(islice(put_off.copy(), PUT_OFF_A_ROUND))
    for game_id in live:
        with _taking(SHARE_OF_PUT_OFF):
            allowance.charge(put_off.pop(game_id), waking.wake(game_id))
    due = [entry for entry in waking.due_others(OLDEST) if entry not in tried]
    for entry in sorted(random.sample(due, min(A_ROUND, len(due)))):
        tried.add(entry)
        with _taking(SHARE_BESIDE_THE_WEB if settings.WORKER_IN_PROCESS else 1):
            waking.wake(entry[1])
    # Else a game whose time has really come would wait behind all that are owed.
    repaid = len(due) < OLDEST / 2 and repaying.repay_some()
    return bool(live or due or repaid)


@contextmanager
def _taking(share: float) -> Iterator[None]:
    """Run the block after live moves and clocks, then rest so that it has had only this share."""
    with priority.giving_way(time.monotonic()):
        start = timezone.now()
        yield
    rest = (timezone.now() - start).total_seconds() * (1 / share - 1)
    if rest > 0:
        time.sleep(min(rest, LONGEST_REST))
