"""Noticing that the server was down, so that the time can be given back.

An outage is written once. Each game allows for it when it is next loaded to be changed, and so before any of
its clocks can fire, however many games there are.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Outage, Pulse, Status
from madsite.statements import prepared

BEAT = timedelta(seconds=2)
LONGEST_SILENCE = timedelta(seconds=30)
"""A process that was frozen for longer, as on a sleeping laptop, counts as down."""
LONGEST_PAUSE = 3 * BEAT
"""While any sweep runs, the pulse is younger than this."""
GAMES_AT_A_TIME = 5


def resume(*, alone: bool = True) -> None:
    """The server is starting: it was down since its last beat, however lately that was.

    For one of several processes, a fresh beat is another's, which runs or has only just started.
    """
    pulse, first_start = Pulse.objects.get_or_create(pk=1, defaults={"time": timezone.now()})
    if not first_start and (alone or timezone.now() - pulse.time >= LONGEST_PAUSE):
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
