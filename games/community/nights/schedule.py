"""A night's dates. They follow from its first, and only those with something to keep are stored."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from games.community.nights.models import Evening, Night
from games.problems import Problem

WEEK = timedelta(days=7)
OPENS_EARLY = timedelta(minutes=30)
LASTS = timedelta(hours=6)
AFTER_A_DEAL = timedelta(hours=2)
LONGEST = timedelta(hours=24)
FURTHEST = timedelta(weeks=54)
"""How far ahead a date can be answered or skipped."""
SOON = timedelta(hours=24)
"""A change reaches at once whoever has said yes to a date that is so near."""


def local(night: Night, time: datetime) -> datetime:
    return time.astimezone(ZoneInfo(night.time_zone))


def start_on(night: Night, day: date) -> datetime | None:
    """Return when the night starts on that day, or None if it isn't one of its days."""
    first = local(night, night.starts)
    later = day - first.date()
    if not later:
        return night.starts
    if not night.weekly or later < WEEK or later % WEEK:
        return None
    # Adding to a local time keeps its hour.
    return (first + later).astimezone(UTC)


def under_way(now: datetime) -> QuerySet[Night]:
    """Return the nights that have a date to come or one that is on, with what `coming` needs."""
    still_open = Evening.objects.filter(closes__gt=now)
    has_a_date = Q(weekly=True) | Q(starts__gt=now - LASTS) | Exists(still_open.filter(night=OuterRef("pk")))
    stored = Prefetch("evenings", still_open, to_attr="open_evenings")
    return Night.objects.filter(has_a_date, ended=None).prefetch_related(stored)


def coming(night: Night, now: datetime) -> Iterator[Evening]:
    """Yield the dates that haven't closed, skipped ones too. A weekly night's have no end.

    An evening that has had games stays when its night is moved to another day.
    """
    if night.ended:
        return
    rows = vars(night).get("open_evenings")
    stored = {each.day: each for each in (night.evenings.filter(closes__gt=now) if rows is None else rows)}
    day = local(night, night.starts).date()
    if night.weekly:
        day += max((now - LONGEST - night.starts) // WEEK, 0) * WEEK
    while starts := start_on(night, day):
        yield from (stored.pop(earlier) for earlier in sorted(stored) if earlier < day)
        evening = stored.pop(day, None) or Evening(night=night, day=day, starts=starts, closes=starts + LASTS)
        if evening.closes > now:
            yield evening
        day += WEEK
    yield from (stored[later] for later in sorted(stored))


def next_evening(night: Night, now: datetime) -> Evening | None:
    """Return the date that is on, or else the next that takes place."""
    return next((each for each in coming(night, now) if not each.skipped), None)


def is_on(evening: Evening, now: datetime) -> bool:
    """Return whether players can be dealt in. Once they have been, a later hour doesn't send them away."""
    has_opened = bool(evening.deals) or evening.starts - OPENS_EARLY <= now
    return has_opened and not evening.skipped and now < evening.closes


def tonight(night: Night, now: datetime) -> Evening | None:
    evening = next_evening(night, now)
    return evening if evening and is_on(evening, now) else None


def require_under_way(night: Night, now: datetime) -> Evening:
    """Return the next date, or raise `night_over`."""
    if evening := next_evening(night, now):
        return evening
    raise Problem("night_over")


def next_start(night: Night, now: datetime) -> datetime:
    """Return the start that a change goes by. An evening that a move has left behind doesn't count."""
    planned = (each for each in coming(night, now) if not each.skipped and start_on(night, each.day))
    return next(planned, require_under_way(night, now)).starts


def on_day(night: Night, day: str, now: datetime) -> Evening:
    """Return the coming date with this ISO day."""
    require_under_way(night, now)
    for evening in coming(night, now):
        if evening.starts > now + FURTHEST:
            break
        if evening.day.isoformat() == day:
            return evening
    raise Problem("no_such_date")


def kept(evening: Evening) -> Evening:
    """Store the date, unless it is. The caller has locked the group."""
    if not evening.pk:
        evening.save()
    return evening


def put_off_closing(evening: Evening, now: datetime) -> None:
    evening.closes = min(max(evening.closes, now + AFTER_A_DEAL), evening.starts + LONGEST)
