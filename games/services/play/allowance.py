"""How many moves the time-outs and computer players of one host's live games may make ahead of the backlog.

A table of people needs one or two a second. Hundreds of tables with no guard would need all that there is.
"""

from datetime import datetime, timedelta

from django.core.cache import cache
from django.utils import timezone

A_MOVE = timedelta(seconds=0.05)
MOST_AHEAD = timedelta(seconds=1)
"""So a second's moves may come all at once."""


def is_used_up(host_id: int | None) -> bool:
    return _paid_off(host_id) > timezone.now() + MOST_AHEAD


def charge(host_id: int | None, moves: int) -> None:
    # The cap lets a host who has stopped be punctual again in a moment.
    until = min(_paid_off(host_id) + moves * A_MOVE, timezone.now() + 2 * MOST_AHEAD)
    cache.set(_key(host_id), until, timeout=60)


def _paid_off(host_id: int | None) -> datetime:
    now = timezone.now()
    stored: datetime = cache.get(_key(host_id), now)
    return max(stored, now)


def _key(host_id: int | None) -> str:
    return f"allowance.{host_id}"
