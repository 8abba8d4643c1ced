"""Noticing that the site took no moves, so that the time can be given back.

An outage is written once. Each game allows for it when it is next loaded to be changed, and so before any of
its clocks can fire, however many games there are.
"""

import threading
import time
from datetime import datetime, timedelta
from math import inf

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Outage, Uptime
from madsite.runtime.database import disk
from madsite.runtime.database.statements import prepared

RENEW_EVERY = timedelta(seconds=0.5)
LONGEST_SILENCE = timedelta(seconds=1.25)
"""A longer one is an outage, whatever its cause. `arrivals` sees to shorter ones."""
TRUSTED_SECONDS = 0.7
LONGEST_HANG = timedelta(seconds=30)
"""Of one web process among several. By then its clients have given up on it, and gone to another."""

_seen: tuple[float, int] = (-inf, 0)
takes_moves = threading.Event()
"""Set in a web process. Workers can run while no player reaches the site, so they don't renew the uptime."""


def resume(*, alone: bool = True) -> None:
    """Write the outage that ends with this start of the server, however short it was.

    For one of several processes, a fresh renewal is another's, which runs or has only just started.
    """
    uptime, first_start = Uptime.objects.get_or_create(pk=1, defaults={"time": timezone.now()})
    if not first_start and (alone or _is_silent(uptime, timezone.now())):
        _end_outage(uptime.time)


def renew() -> bool:
    """Renew the uptime. False if the site has never been started."""
    uptime, now = current_uptime(), timezone.now()
    # One that lies a little ahead is from another machine's clock.
    if uptime and _is_alive() and not -LONGEST_HANG < now - uptime.time < RENEW_EVERY / 2:
        if _is_silent(uptime, now) or _database_has_restarted(uptime.time, now):
            _end_outage(uptime.time)
        else:
            # In no transaction, so that a process that freezes can't keep the row.
            Uptime.objects.filter(time=uptime.time).update(time=now)
    return bool(uptime)


def note_newest() -> None:
    """Look at the newest outage, so that for a moment no `claim` needs to.

    One that another process writes meanwhile is claimed later. `accounted_until` holds the clocks until then.
    """
    global _seen
    _seen = time.monotonic(), newest_outage()


def end_hang(start: datetime) -> None:
    """Write an outage from `start`, when this process stopped taking moves. No time is given back twice."""
    if timezone.now() - start <= LONGEST_SILENCE:
        return
    with transaction.atomic():
        uptime, now = Uptime.objects.select_for_update().get(), timezone.now()
        given = Outage.objects.filter(number=uptime.outage).values_list("end", flat=True)
        start = max([start, now - LONGEST_HANG, *given])
        if now - start > LONGEST_SILENCE:
            _write_outage(uptime, start, now)


def stands_still() -> bool:
    """Whether an outage has begun, and not ended."""
    uptime = _stored_uptime()
    return bool(uptime and _is_silent(uptime, timezone.now()))


def accounted_until(game: Game, now: datetime) -> datetime:
    """The time up to which a game that has made its `claim` is owed nothing."""
    uptime = _stored_uptime()
    if uptime and uptime.outage > game.outage:
        return min(now, Outage.objects.filter(number__gt=game.outage).earliest("start").start)
    return uptime.time if uptime and _is_silent(uptime, now) else now


def reachable_until(now: datetime) -> datetime:
    """The time before which no move can still wait in another process."""
    if connection.vendor != "postgresql":
        return now
    from madsite.runtime.database.postgres import hangs

    return now - hangs.longest_wait(silent_for=(LONGEST_SILENCE, LONGEST_HANG))


def newest_outage() -> int:
    """The number of the newest outage, or 0. Asking may find that one has just ended."""
    uptime = current_uptime()
    return uptime.outage if uptime else 0


def claim(game: Game) -> list[Outage]:
    """The outages that a locked game is owed, oldest first. The caller gives them back and saves the game."""
    seen_at, newest = _seen
    if newest == game.outage and time.monotonic() - seen_at < TRUSTED_SECONDS:
        return []
    known, game.outage = game.outage, newest_outage()
    if known == game.outage:
        return []
    return list(Outage.objects.filter(number__gt=known, number__lte=game.outage))


@prepared
def _uptimes() -> QuerySet[Uptime]:
    return Uptime.objects.all()


def _stored_uptime() -> Uptime | None:
    return next(iter(_uptimes()), None)


def current_uptime() -> Uptime | None:
    """The uptime row, after ending an outage if this process can."""
    uptime = _stored_uptime()
    if uptime and _is_silent(uptime, timezone.now()) and _is_alive():
        return _end_outage(uptime.time)
    return uptime


def _is_silent(uptime: Uptime, now: datetime) -> bool:
    return now - uptime.time > LONGEST_SILENCE


def _is_alive() -> bool:
    """Whether this process takes moves and can store them."""
    return (settings.WORKER_IN_PROCESS or takes_moves.is_set()) and not disk.fault()


def _database_has_restarted(since: datetime, now: datetime) -> bool:
    """Whether PostgreSQL started between these times. The site outlives that, but takes no move."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_postmaster_start_time() BETWEEN %s AND %s", [since, now])
        return bool(cursor.fetchone()[0])


@transaction.atomic
def _end_outage(last_renewal: datetime) -> Uptime:
    """Write the outage since `last_renewal`, unless another process has just done so."""
    uptime, now = Uptime.objects.select_for_update().get(), timezone.now()
    if uptime.time == last_renewal:
        _write_outage(uptime, last_renewal, now)
    return uptime


def _write_outage(uptime: Uptime, start: datetime, now: datetime) -> None:
    global _seen
    _seen = (-inf, 0)
    if now > start:
        uptime.outage, uptime.repaid_up_to = uptime.outage + 1, 0
        Outage.objects.create(number=uptime.outage, start=start, end=now)
    uptime.time = now
    uptime.save()
