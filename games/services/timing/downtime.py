"""Noticing that the site took no moves, so that the time can be given back.

An outage is written once. Each game allows for it when it is next loaded to be changed, and so before any of
its clocks can fire, however many games there are.
"""

import threading
from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Outage, Pulse, Status
from madsite.runtime import storage
from madsite.runtime.statements import prepared

BEAT = timedelta(seconds=0.5)
LONGEST_SILENCE = timedelta(seconds=1.25)
"""A longer one is an outage, whatever its cause. `arrivals` sees to shorter ones."""
LONGEST_HANG = timedelta(seconds=30)
"""Of one web process among several. By then its clients have given up on it, and gone to another."""
GAMES_AT_A_TIME = 5

takes_moves = threading.Event()
"""Set in a web process. Workers can run while no player reaches the site, so they don't renew the pulse."""


def resume(*, alone: bool = True) -> None:
    """The server is starting: it was down since its last beat, however lately that was.

    For one of several processes, a fresh beat is another's, which runs or has only just started.
    """
    pulse, first_start = Pulse.objects.get_or_create(pk=1, defaults={"time": timezone.now()})
    if not first_start and (alone or _is_silent(pulse, timezone.now())):
        _end_outage(pulse.time)


def beat() -> bool:
    """Renew the pulse. False if the site has never been started."""
    pulse, now = _pulse(), timezone.now()
    # One that lies a little ahead is from another machine's clock.
    if pulse and _is_alive() and not -LONGEST_HANG < now - pulse.time < BEAT / 2:
        if _is_silent(pulse, now) or _database_has_restarted(pulse.time, now):
            _end_outage(pulse.time)
        else:
            # In no transaction, so that a process that freezes can't keep the row.
            Pulse.objects.filter(time=pulse.time).update(time=now)
    return bool(pulse)


def end_hang(start: datetime) -> None:
    """This process took no moves since `start`, though others may have. No time is given back twice."""
    if timezone.now() - start <= LONGEST_SILENCE:
        return
    with transaction.atomic():
        pulse, now = Pulse.objects.select_for_update().get(), timezone.now()
        given = Outage.objects.filter(number=pulse.outage).values_list("end", flat=True)
        start = max([start, now - LONGEST_HANG, *given])
        if now - start > LONGEST_SILENCE:
            _write_outage(pulse, start, now)


def stands_still() -> bool:
    """Whether an outage has begun, and not ended."""
    pulse = _stored_pulse()
    return bool(pulse and _is_silent(pulse, timezone.now()))


def accounted_until(game: Game, now: datetime) -> datetime:
    """Up to this time, a game that has made its `claim` is owed nothing."""
    pulse = _stored_pulse()
    if pulse and pulse.outage > game.outage:
        return min(now, Outage.objects.filter(number__gt=game.outage).earliest("start").start)
    return pulse.time if pulse and _is_silent(pulse, now) else now


def reachable_until(now: datetime) -> datetime:
    """No move from before this time may still wait in another process."""
    if connection.vendor != "postgresql":
        return now
    from madsite.runtime.postgres import listeners

    return now - listeners.longest_wait(silent_for=(LONGEST_SILENCE, LONGEST_HANG))


def newest_outage() -> int:
    """Its number, or 0. Asking may find that an outage has just ended."""
    pulse = _pulse()
    return pulse.outage if pulse else 0


def claim(game: Game) -> list[Outage]:
    """The outages that a locked game is owed, oldest first. The caller gives them back and saves the game."""
    known, game.outage = game.outage, newest_outage()
    if known == game.outage:
        return []
    return list(Outage.objects.filter(number__gt=known, number__lte=game.outage))


def repay_some() -> list[int]:
    """Make the next few games due after an outage, so that lists get the new deadlines too.

    Returns their ids, and none once all have had their turn.
    """
    pulse = _pulse()
    if not pulse or pulse.repaid_up_to is None:
        return []
    running = Game.objects.filter(wake_at__isnull=False, pk__gt=pulse.repaid_up_to).order_by("pk")
    batch = list(running.values_list("pk", flat=True)[:GAMES_AT_A_TIME])
    with transaction.atomic():
        _make_due(batch, pulse.outage)
        Pulse.objects.filter(outage=pulse.outage).update(repaid_up_to=batch[-1] if batch else None)
    return batch


def repay_first(games: Collection[Game]) -> None:
    """Those that are owed time needn't wait for their turn."""
    newest = newest_outage()
    for game_id in {game.pk for game in games if game.outage < newest}:
        _make_due([game_id], newest)


def _make_due(game_ids: list[int], outage: int) -> None:
    owed = Game.objects.filter(pk__in=game_ids, status=Status.RUNNING, outage__lt=outage)
    owed.update(wake_at=timezone.now())


@prepared
def _pulses() -> QuerySet[Pulse]:
    return Pulse.objects.all()


def _stored_pulse() -> Pulse | None:
    return next(iter(_pulses()), None)


def _pulse() -> Pulse | None:
    pulse = _stored_pulse()
    if pulse and _is_silent(pulse, timezone.now()) and _is_alive():
        return _end_outage(pulse.time)
    return pulse


def _is_silent(pulse: Pulse, now: datetime) -> bool:
    return now - pulse.time > LONGEST_SILENCE


def _is_alive() -> bool:
    """Whether this process's word counts."""
    return (settings.WORKER_IN_PROCESS or takes_moves.is_set()) and not storage.fault()


def _database_has_restarted(since: datetime, now: datetime) -> bool:
    """The site's processes outlive that, but take no move meanwhile."""
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_postmaster_start_time() BETWEEN %s AND %s", [since, now])
        return bool(cursor.fetchone()[0])


@transaction.atomic
def _end_outage(last_beat: datetime) -> Pulse:
    """Of the processes that notice it at once, the first writes it."""
    pulse, now = Pulse.objects.select_for_update().get(), timezone.now()
    if pulse.time == last_beat:
        _write_outage(pulse, last_beat, now)
    return pulse


def _write_outage(pulse: Pulse, start: datetime, now: datetime) -> None:
    if now > start:
        pulse.outage, pulse.repaid_up_to = pulse.outage + 1, 0
        Outage.objects.create(number=pulse.outage, start=start, end=now)
    pulse.time = now
    pulse.save()
