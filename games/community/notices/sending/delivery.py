"""Sending the notices that are due. No transaction is open while a server is talked to."""

import logging
import time
from collections.abc import Iterator
from datetime import datetime

from django.db.models import Count, QuerySet
from django.utils import timezone, translation
from prometheus_client.core import GaugeMetricFamily

from accounts.models import User
from games.community.notices.deciding import relevance
from games.community.notices.models import Channel, Notice, Outcome, Preferences
from games.community.notices.sending import mail, outbox, push
from games.community.notices.sending.errors import NotDelivered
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
        own = Notice.objects.filter(user=user_id, channel=channel)
        with outbox.apart(own, f"player {user_id}"), locks.attempt(f"{channel} to {user_id}") as mine:
            if mine:
                preferences = Preferences.of(user := User.objects.get(pk=user_id))
                with translation.override(preferences.language), timezone.override(user.time_zone):
                    _send_to(user, preferences, channel)
        if time.monotonic() > stop:
            return


def _send_to(user: User, preferences: Preferences, channel: str) -> None:
    """Send one message with all that the player is to hear by this channel."""
    now = timezone.now()
    sender = mail if channel == Channel.MAIL else push
    waiting = outbox.waiting(user.notices.filter(channel=channel), now)
    if not sender.can_reach(user):
        outbox.close(waiting.filter(due__lte=now), Outcome.UNWANTED)
        return
    notices = outbox.claim(waiting, lambda notice: relevance.judge(notice, preferences, now), now)
    if not notices:
        return
    try:
        sender.send(user, notices)
    except NotDelivered as failure:
        logger.warning("A notice to player %s wasn't delivered. %s", user.pk, failure)
        for notice in notices:
            outbox.note_failure(outbox.rows([notice]), failure)
        return
    Preferences.objects.filter(user=user).update(**{f"last_{channel}": now})
    # Row by row: holding one while waiting for the next could deadlock with a move that deletes both.
    for notice in notices:
        outbox.close(outbox.rows([notice]), Outcome.SENT)


def unsent_notices() -> Iterator[GaugeMetricFamily]:
    """Yield the gauge that notices add to the site's metrics."""
    now = timezone.now()
    # Naming the channels lets both databases use the index.
    notices = Notice.objects.filter(channel__in=Channel.values)
    # A player's messenger or webhook that fails is nothing that an operator could mend.
    unsent = notices.exclude(destination__failures__gt=0).values_list("channel")
    due = dict(unsent.filter(due__lte=now).annotate(Count("pk")))
    failed = dict(unsent.filter(due__gt=now).exclude(error="").annotate(Count("pk")))
    gauge = GaugeMetricFamily(
        "madsite_unsent_notices", "Notices that are due, or wait for a retry.", labels=["channel", "state"]
    )
    for channel in Channel.values:
        gauge.add_metric([channel, "due"], due.get(channel, 0))
        gauge.add_metric([channel, "failed"], failed.get(channel, 0))
    yield gauge
