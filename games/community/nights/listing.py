"""Lists of nights with their next dates, in the same number of queries however many there are."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from django.db.models import Exists, OuterRef, Prefetch, Q, prefetch_related_objects
from django.utils import timezone

from accounts.models import User
from games.community.nights import finding, schedule
from games.community.nights.models import Attendance, Evening, Night
from games.community.nights.shapes import NightDate, NightSummary
from games.models import Member
from games.services import paging


def dates(evenings: Sequence[Evening], user: User, now: datetime) -> list[NightDate]:
    """Describe the dates, with the answers of those who still take part."""
    members = Member.objects.filter(group=OuterRef("evening__night__group"), user=OuterRef("user"))
    visitors = finding.welcome_visitors().filter(night=OuterRef("evening__night"), user=OuterRef("user"))
    given = Attendance.objects.filter(
        Exists(members) | Exists(visitors),
        evening__in=[each.pk or 0 for each in evenings],
        coming__isnull=False,
        user__is_active=True,
    )
    names: dict[tuple[int, bool | None], list[str]] = defaultdict(list)
    for evening_id, coming, name in given.order_by("pk").values_list("evening", "coming", "user__username"):
        names[evening_id, coming].append(name)
    return [
        NightDate(
            day=each.day,
            starts=each.starts,
            skipped=each.skipped,
            on=schedule.is_on(each, now),
            you=next((said for said in (True, False) if user.username in names[each.pk, said]), None),
            yes=names[each.pk, True],
            no=names[each.pk, False],
        )
        for each in evenings
    ]


def summary(night: Night, following: NightDate | None) -> NightSummary:
    path = night.get_absolute_url()
    return NightSummary(night.pk, night.group_id, night.name, path, night.weekly, night.time_zone, following)


def under_way(user: User, only: Q) -> list[NightSummary]:
    """Return the nights that aren't over, the nearest first."""
    now = timezone.now()
    found = _summaries(list(schedule.under_way(now).filter(only)), user, now)
    dated = sorted((each.next.starts, each.id, each) for each in found if each.next)
    return [each for _starts, _id, each in dated]


def page(user: User, only: Q, wanted: paging.Wanted) -> paging.Page[NightSummary]:
    """Return a page of nights, the newest first."""
    now, found = timezone.now(), paging.page(Night.objects.filter(only), ["-id"], wanted)
    still_open = Prefetch("evenings", Evening.objects.filter(closes__gt=now), to_attr="open_evenings")
    prefetch_related_objects(found.items, still_open)
    return paging.Page(_summaries(found.items, user, now), found.next)


def _summaries(nights: Sequence[Night], user: User, now: datetime) -> list[NightSummary]:
    following = [evening for night in nights if (evening := schedule.next_evening(night, now))]
    by_night = dict(zip((each.night_id for each in following), dates(following, user, now), strict=True))
    return [summary(night, by_night.get(night.pk)) for night in nights]
