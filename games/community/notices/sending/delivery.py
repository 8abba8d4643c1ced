"""Sending the notices that are due. No transaction is open while a server is talked to."""

import logging
import time
from collections.abc import Iterator, Sequence
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Count, F, Prefetch, Q, QuerySet
from django.utils import timezone, translation
from prometheus_client.core import GaugeMetricFamily

from accounts.models import User
from games.community.notices.deciding import relevance, timing
from games.community.notices.models import Channel, Notice, Outcome, Preferences, Topic
from games.community.notices.sending import mail, push
from games.community.notices.sending.errors import NotDelivered, Refused
from games.services import access
from games.services.timing import repaying
from madsite.runtime.database import locks

logger = logging.getLogger(__name__)

BATCH = 200
RUN_SECONDS = 3
"""A run starts on no further player after this, so that the server can stop. The next run goes on."""


def due(channel: str, now: datetime) -> "QuerySet[Notice, int]":
    """The players of the notices that have been due the longest."""
    notices = Notice.objects.filter(channel=channel, due__lte=now)
    return notices.order_by("due").values_list("user_id", flat=True)[:BATCH]


def send_due(channel: str) -> None:
    stop = time.monotonic() + RUN_SECONDS
    for user_id in dict.fromkeys(due(channel, timezone.now())):
        try:
            with locks.attempt(f"{channel} to {user_id}") as mine:
                if mine:
                    preferences = Preferences.of(user := User.objects.get(pk=user_id))
                    with translation.override(preferences.language), timezone.override(user.time_zone):
                        _send_to(user, preferences, channel)
        except (OperationalError, InterfaceError):
            # The fault is the database's and not the player's, so the next run tries again.
            raise
        except Exception:
            # One broken notice must neither hold up the others nor fill the log.
            logger.exception("The notices of player %s can't be sent.", user_id)
            now = timezone.now()
            stuck = Notice.objects.filter(user=user_id, channel=channel, due__lte=now)
            stuck.update(due=now + timing.LONGEST_RETRY)
        if time.monotonic() > stop:
            return


def _send_to(user: User, preferences: Preferences, channel: str) -> None:
    """Send one message with all that the player is to hear by this channel."""
    now = timezone.now()
    sender = mail if channel == Channel.MAIL else push
    waiting = user.notices.filter(Q(due__lte=now) | ~Q(topic=Topic.HURRY), channel=channel, outcome="")
    if not sender.can_reach(user):
        _close(waiting.filter(due__lte=now), Outcome.UNWANTED)
        return
    notices = _claim(waiting, preferences, now)
    if not notices:
        return
    try:
        sender.send(user, notices)
    except NotDelivered as failure:
        logger.warning("A notice to player %s wasn't delivered. %s", user.pk, failure)
        for notice in notices:
            _note_failure(_rows([notice]), failure)
        return
    Preferences.objects.filter(user=user).update(**{f"last_{channel}": now})
    # Row by row: holding one while waiting for the next could deadlock with a move that deletes both.
    for notice in notices:
        _close(_rows([notice]), Outcome.SENT)


def _claim(waiting: QuerySet[Notice], preferences: Preferences, now: datetime) -> list[Notice]:
    """Return the notices to send now. Their retry is booked first, so that a crash counts as an attempt."""
    notices = list(waiting.prefetch_related(Prefetch("game", access.with_seats())).order_by("pk"))
    # Judging loads games, so it is done before the write lock that moves wait for is taken.
    verdicts = [(notice, relevance.judge(notice, preferences, now)) for notice in notices]
    repaying.repay_first(
        [notice.game for notice in notices if notice.game and notice.due and notice.due <= now]
    )
    ready = [notice for notice, verdict in verdicts if verdict == now]
    if not any(notice.due and notice.due <= now for notice in ready):
        ready = []
    warned = {notice.game_id for notice in ready if notice.topic == Topic.HURRY}
    claimed = []
    with transaction.atomic():
        free = set(_rows(notices).select_for_update(skip_locked=True).values_list("pk", "due"))
        for notice, verdict in verdicts:
            # A row that a move holds, or has touched meanwhile, is left to the next run.
            if (notice.pk, notice.due) not in free:
                continue
            row = _rows([notice])
            if isinstance(verdict, Outcome):
                _close(row, verdict)
            elif notice in ready or notice.game_id in warned:
                row.update(due=now + timing.retry_delay(notice.attempts + 1), attempts=F("attempts") + 1)
                claimed.append(notice)
            elif notice.due and notice.due <= now:
                row.update(due=verdict)
    return claimed


def _note_failure(notice: QuerySet[Notice], failure: NotDelivered) -> None:
    notice.update(error=str(failure)[:200])
    if isinstance(failure, Refused):
        _close(notice, Outcome.REFUSED)
    elif failure.retry_at:
        notice.filter(due__lt=failure.retry_at).update(due=failure.retry_at)


def _rows(notices: Sequence[Notice]) -> QuerySet[Notice]:
    return Notice.objects.filter(pk__in=[notice.pk for notice in notices])


def _close(notices: QuerySet[Notice], outcome: Outcome) -> None:
    notices.update(due=None, outcome=outcome, closed=timezone.now())


def unsent_notices() -> Iterator[GaugeMetricFamily]:
    """Yield the gauge that notices add to the site's metrics."""
    now = timezone.now()
    # Naming the channels lets both databases use the index.
    unsent = Notice.objects.filter(channel__in=Channel.values).values_list("channel")
    due = dict(unsent.filter(due__lte=now).annotate(Count("pk")))
    failed = dict(unsent.filter(due__gt=now).exclude(error="").annotate(Count("pk")))
    gauge = GaugeMetricFamily(
        "madsite_unsent_notices", "Notices that are due, or wait for a retry.", labels=["channel", "state"]
    )
    for channel in Channel.values:
        gauge.add_metric([channel, "due"], due.get(channel, 0))
        gauge.add_metric([channel, "failed"], failed.get(channel, 0))
    yield gauge
