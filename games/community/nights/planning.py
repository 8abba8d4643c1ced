"""Planning a night and changing it. The caller has locked the group, and checked who is asking."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.competitions.terms import coming
from games.community.groups.founding import checked_name
from games.community.nights import moving, news, reminders, schedule, terms
from games.community.nights.models import LONGEST_NAME, Evening, News, Night
from games.models import Group
from games.models.group import new_invite_code
from games.problems import Problem, bad_request
from games.services import idempotency, limits

MOST_UNDER_WAY = 10
"""Of a group's nights."""
MOST_ANNOUNCED = 30
"""By one player in an hour. Each new night, move or skipped date sends notices."""


def create(
    user: User,
    group: Group,
    *,
    name: str,
    starts: datetime,
    weekly: bool = False,
    key: str | None = None,
    **chosen: Any,
) -> Night:
    """Plan a night, and tell the members. `chosen` is for `terms.choose`."""
    if idempotency.check_key(key or None) and (earlier := group.nights.filter(key=key, host=user).first()):
        return earlier
    if schedule.under_way(timezone.now()).filter(group=group).count() >= MOST_UNDER_WAY:
        text = _("A group can have %d game nights at a time. End one first.")
        raise Problem("too_many_nights", text % MOST_UNDER_WAY)
    night = Night(group=group, host=user, key=key or "", weekly=weekly, time_zone=group.time_zone)
    night.name, night.starts = checked_name(name, LONGEST_NAME), _start(starts)
    terms.choose(night, chosen)
    _spend(user)
    _save(night)
    news.tell(night, by=user)
    return night


def change(
    user: User,
    night: Night,
    *,
    name: str | None = None,
    starts: datetime | None = None,
    weekly: bool | None = None,
    **chosen: Any,
) -> None:
    """Change what is given. A new start moves all coming dates, and is the first of them."""
    now = timezone.now()
    following = schedule.next_start(night, now)
    if name is not None:
        night.name = checked_name(name, LONGEST_NAME)
    terms.choose(night, chosen)
    is_revived = night.evenings.filter(starts=night.starts, skipped=True, closes__gt=now).exists()
    is_moved = starts not in (None, following) and (starts != night.starts or is_revived)
    if is_moved or weekly not in (None, night.weekly):
        night.starts = _start(starts) if starts and is_moved else following
        night.weekly = night.weekly if weekly is None else weekly
        night.time_zone, night.news = night.group.time_zone, News.MOVED
        _spend(user)
        moving.follow_move(night, now)
        news.tell(night, by=user)
    _save(night)


def skip(user: User, night: Night, evening: Evening, *, skipped: bool) -> None:
    """Call off one date, or let it take place after all. Its answers stay."""
    if not night.weekly:
        raise bad_request("day", _("This game night has only one date. Move it or end it instead."))
    if evening.skipped != skipped:
        _spend(user)
        evening.skipped = skipped
        evening.save()
        night.news, night.news_day = News.SKIPPED if skipped else News.RESTORED, evening.day
        _save(night)
        news.tell(night, by=user)


def end(user: User, night: Night) -> None:
    """Call off all coming dates for good. Games that run go on."""
    if schedule.next_evening(night, now := timezone.now()):
        night.ended = now
        _save(night)
        news.tell(night, by=user)


def renew_link(night: Night) -> None:
    """Replace the link. Calendars hold it too, so their file becomes a newer one."""
    night.invite_code = new_invite_code()
    _save(night)


def _start(time: datetime) -> datetime:
    return coming(time, "starts").replace(microsecond=0)


def _spend(user: User) -> None:
    text = _("You can plan, move or skip %(most)d game nights in an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "nights", MOST_ANNOUNCED, text)


def _save(night: Night) -> None:
    night.sequence += bool(night.pk)
    night.changed = timezone.now()
    night.save()
    reminders.plan_next(night, night.changed)
