"""The reminder before each date. Its task carries nothing: what is due is in the database."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.community.nights import finding, schedule
from games.community.nights.models import Evening, Night
from games.community.notices import group_news
from games.community.notices.models import Topic
from madsite.celery import app

logger = logging.getLogger(__name__)

AHEAD = timedelta(hours=1)
TRY_AGAIN = timedelta(minutes=5)


@app.task(name="nights.remind")  # type: ignore[untyped-decorator]
def remind() -> None:
    now = timezone.now()
    for night_id, group_id in Night.objects.filter(due__lte=now).order_by("pk").values_list("pk", "group"):
        try:
            _remind(night_id, group_id)
        except Exception:
            # One broken night must not hold up the others, nor fill the log.
            logger.exception("The reminder of game night %s failed.", night_id)
            Night.objects.filter(pk=night_id).update(due=now + TRY_AGAIN)


def plan_next(night: Night, now: datetime) -> None:
    evening = _next_to_remind_of(night, now)
    night.due = evening.starts - AHEAD if evening else None
    night.save(update_fields=["due"])


@transaction.atomic
def _remind(night_id: int, group_id: int) -> None:
    finding.lock_group(group_id)
    if not (night := Night.objects.filter(pk=night_id).first()):
        return
    now = timezone.now()
    evening = _next_to_remind_of(night, now)
    if evening and evening.starts - AHEAD <= now:
        evening.reminded = True
        evening.save()
        declined = evening.attendances.filter(coming=False).values("user")
        people = finding.people(night).exclude(pk__in=declined).values_list("pk", flat=True)
        group_news.queue(Topic.REMINDER, group_id, evening.pk, people)
        group_news.publish(Topic.REMINDER, group_id, evening.pk)
    plan_next(night, now)


def _next_to_remind_of(night: Night, now: datetime) -> Evening | None:
    """Return the first date that still needs its reminder. One that began during an outage doesn't."""
    dates = schedule.coming(night, now)
    return next((each for each in dates if each.starts > now and not (each.skipped or each.reminded)), None)
