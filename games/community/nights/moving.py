"""What becomes of a night's stored dates when it is moved. The caller has locked the group."""

from datetime import date, datetime, timedelta

from django.db.models import Q

from games.community.nights.models import Evening, Night
from games.community.nights.schedule import LASTS, SOON, is_on, local, start_on

DAY = timedelta(days=1)
SAME_EVENING = timedelta(hours=6)
"""A move by no more than this keeps the answers, even if it changes the day."""


def follow_move(night: Night, now: datetime) -> None:
    """Give the stored dates their new hour, with their answers. Give up those on days that it has left."""
    first = local(night, night.starts).date()
    for evening in night.evenings.filter(Q(closes__gt=now) | Q(day__gte=first)):
        evening.day = _day_after_move(evening)
        if not (starts := start_on(night, evening.day)):
            _give_up(evening, now)
            continue
        if starts != evening.starts or evening.closes <= now:
            evening.starts, evening.closes, evening.reminded = starts, starts + LASTS, False
        # The date that it is moved to is meant to take place.
        evening.skipped &= evening.day != first
        evening.save()
        if not is_on(evening, now):
            evening.attendances.update(state="", here_until=None)


def _day_after_move(evening: Evening) -> date:
    """Return its day, or the one beside it. A new hour can cross a midnight that is far from the players."""
    night = evening.night
    for day in (evening.day - DAY, evening.day + DAY):
        starts = start_on(night, day)
        is_near = starts and abs(starts - evening.starts) <= (timedelta() if evening.deals else SAME_EVENING)
        if is_near and not night.evenings.filter(day=day).exists():
            return day
    return evening.day


def _give_up(evening: Evening, now: datetime) -> None:
    """Drop a date that has had no games. One that is near is only closed, to tell who is about to come."""
    if evening.deals:
        return
    if evening.skipped or evening.starts > now + SOON:
        evening.delete()
    else:
        evening.closes, evening.reminded = now, False
        evening.save()
        evening.attendances.update(state="", here_until=None)
