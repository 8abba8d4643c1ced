"""A night's notices. Each is worded from how the night stands when it is sent, and names no group."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.club.models import Block
from games.community.nights import finding, schedule
from games.community.nights.models import Attendance, Evening, News, Night
from games.community.notices import group_news
from games.community.notices.group_news import Told
from games.community.notices.models import Notice, Topic
from games.text.isolation import isolated

MOST_SKIPPED_NAMED = 5


def when(time: datetime) -> str:
    """Word a date in the active zone and language."""
    local = timezone.localtime(time)
    day = f"{date_format(local, 'l')}, {date_format(local, 'MONTH_DAY_FORMAT')}"
    return _("%(day)s, at %(hour)s") % {"day": day, "hour": date_format(local, "H:i")}


def tell(night: Night, *, by: User) -> None:
    """Tell the night's people of a change, but for who made it and those who have blocked them."""
    blockers = Block.objects.filter(blocked=by).values("blocker")
    told = finding.people(night).exclude(pk=by.pk).exclude(pk__in=blockers)
    group_news.queue(Topic.NIGHT, night.group_id, night.pk, told.values_list("pk", flat=True))
    group_news.publish(Topic.NIGHT, night.group_id, night.pk)


def told_of_night(notice: Notice) -> Told | None:
    night = Night.objects.filter(finding.taken_part_in_by(notice.player), pk=notice.about).first()
    return told_of_change(night, Attendance.objects.filter(user=notice.player)) if night else None


def told_of_change(night: Night, answers: QuerySet[Attendance]) -> Told | None:
    """Name the last change, and then all that holds, since a newer notice replaces one that waits.

    It is urgent if one of the `answers` has promised to come soon.
    """
    now, path = timezone.now(), night.get_absolute_url()
    promised = answers.filter(evening__night=night, coming=True)
    urgent = promised.filter(evening__starts__range=(now, now + schedule.SOON)).exists()
    words = {"night": isolated(night.name)}
    if night.ended:
        if night.weekly:
            return Told(_("%(night)s takes place no more") % words, night.name, [], path, urgent=urgent)
        headline = _("%(night)s is called off") % words
        return Told(headline, night.name, [], path, night.starts, urgent) if now < night.starts else None
    following = schedule.next_evening(night, now)
    about = following
    if night.news_day and night.news in (News.SKIPPED, News.RESTORED):
        about = night.evenings.filter(day=night.news_day, closes__gt=now).first()
    if not (following and about):
        return None
    headline = {
        News.PLANNED: _("%(night)s: %(time)s"),
        News.MOVED: _("%(night)s has a new time: %(time)s"),
        News.SKIPPED: _("%(night)s is off on %(time)s"),
        News.RESTORED: _("%(night)s is on again on %(time)s"),
    }[News(night.news)] % (words | {"time": when(_first_start(night, about, now))})
    return Told(headline, night.name, _standing(night, about, following, now), path, about.closes, urgent)


def _first_start(night: Night, about: Evening, now: datetime) -> datetime:
    """Return the date to name. A night can be moved while an evening of it is on."""
    return night.starts if night.news == News.MOVED and night.starts > now else about.starts


def _standing(night: Night, about: Evening, following: Evening, now: datetime) -> list[str]:
    lines = [] if about is following else [_("The next is on %s.") % when(following.starts)]
    if night.news in (News.PLANNED, News.MOVED):
        lines.append(_("It repeats every week.") if night.weekly else _("It takes place once."))
    skipped = night.evenings.filter(skipped=True, starts__gt=now).exclude(day=about.day).order_by("day")
    lines += [_("It is off on %s.") % when(each.starts) for each in skipped[:MOST_SKIPPED_NAMED]]
    return lines if about.skipped else [*lines, _("Say whether you are coming.")]


def told_of_reminder(notice: Notice) -> Told | None:
    if not (
        evening := near_evening(Night.objects.filter(finding.taken_part_in_by(notice.player)), notice.about)
    ):
        return None
    own = evening.attendances.filter(user=notice.player).first() or Attendance()
    return None if own.coming is False or own.state else told_of_start(evening, urgent=bool(own.coming))


def near_evening(nights: QuerySet[Night], evening_id: int) -> Evening | None:
    """Return the evening of one of these nights, while a reminder of it is true."""
    due = Evening.objects.filter(night__in=nights.filter(ended=None), reminded=True, skipped=False)
    return due.filter(pk=evening_id, starts__gt=timezone.now()).select_related("night").first()


def told_of_start(evening: Evening, *, urgent: bool) -> Told:
    night, hour = evening.night, date_format(timezone.localtime(evening.starts), "H:i")
    headline = _("%(night)s starts at %(time)s") % {"night": isolated(night.name), "time": hour}
    lines = [_("Open its page then, and ask to be dealt in.")]
    return Told(headline, night.name, lines, night.get_absolute_url(), evening.starts, urgent)
