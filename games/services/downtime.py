"""Noticing that the server was down, so that the time can be given back.

An outage is written once. Each game allows for it when it is next loaded to be changed, and so before any of
its clocks can fire, however many games there are.
"""

from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Outage, Pulse, Status
from madsite.statements import prepared

BEAT = timedelta(seconds=2)
LONGEST_SILENCE = timedelta(seconds=30)
"""A process that was frozen for longer, as on a sleeping laptop, counts as down."""
GAMES_PER_SWEEP = 50


def resume() -> None:
    """The server is starting: it was down since its last beat, however lately that was."""
    pulse, first_start = Pulse.objects.get_or_create(pk=1, defaults={"time": timezone.now()})
    if not first_start:
        _end_outage(pulse.time)


def newest_outage() -> int:
    """Its number, or 0. Asking is a sign of life, and may find that an outage has just ended."""
    pulse = _pulse()
    return pulse.outage if pulse else 0


def claim(game: Game) -> list[Outage]:
    """The outages that a locked game is owed, oldest first. The caller gives them back and saves the game."""
    known, game.outage = game.outage, newest_outage()
    if known == game.outage:
        return []
    return list(Outage.objects.filter(number__gt=known, number__lte=game.outage))


def repay_some() -> None:
    """Make a few more games due after an outage, so that lists and notices get the new deadlines too."""
    pulse = _pulse()
    if not pulse or pulse.repaid_up_to is None:
        return
    running = Game.objects.filter(wake_at__isnull=False, pk__gt=pulse.repaid_up_to).order_by("pk")
    batch = list(running.values_list("pk", flat=True)[:GAMES_PER_SWEEP])
    with transaction.atomic():
        owed = Game.objects.filter(pk__in=batch, status=Status.RUNNING, outage__lt=pulse.outage)
        owed.update(wake_at=timezone.now())
        Pulse.objects.filter(outage=pulse.outage).update(repaid_up_to=batch[-1] if batch else None)


@prepared
def _pulses() -> QuerySet[Pulse]:
    return Pulse.objects.all()


def _pulse() -> Pulse | None:
    pulse, now = next(iter(_pulses()), None), timezone.now()
    if not pulse or abs(now - pulse.time) < BEAT:
        return pulse
    if now - pulse.time > LONGEST_SILENCE or _database_has_restarted(pulse.time, now):
        return _end_outage(pulse.time)
    with transaction.atomic():
        # Whoever holds the row is renewing it. Waiting for them would tie this game to theirs.
        if Pulse.objects.select_for_update(skip_locked=True).filter(time=pulse.time).exists():
            Pulse.objects.update(time=now)
    return pulse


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
        if now > last_beat:
            pulse.outage, pulse.repaid_up_to = pulse.outage + 1, 0
            Outage.objects.create(number=pulse.outage, start=last_beat, end=now)
        pulse.time = now
        pulse.save()
    return pulse
