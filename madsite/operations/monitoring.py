"""What a long-running process tells its admin: metrics on a port of its own, and every crash in the log.

Behind a proxy every visitor looks local, and a worker has no web port. So metrics are no route of the site.
"""

import logging
import math
import re
import sys
import threading
from collections.abc import Iterator
from datetime import timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db.models import Count
from django.utils import timezone
from prometheus_client import REGISTRY, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from games.community.notices.models import Channel, Notice
from games.models import Game
from madsite.operations import health
from madsite.runtime import storage

logger = logging.getLogger(__name__)

OVERDUE_AFTER = timedelta(seconds=5)


def start() -> None:
    _log_crashes()
    if settings.METRICS_ADDRESS:
        listen(settings.METRICS_ADDRESS)


def _log_crashes() -> None:
    """Python would print these by itself, with their whole text."""

    def crashed(error: BaseException | None) -> None:
        if not isinstance(error, SystemExit | KeyboardInterrupt):
            logger.error("An error wasn't caught in %s.", threading.current_thread().name, exc_info=error)

    sys.excepthook = lambda kind, error, traceback: crashed(error)
    threading.excepthook = lambda crash: crashed(crash.exc_value)
    sys.unraisablehook = lambda crash: crashed(crash.exc_value)
    logging.captureWarnings(True)


def listen(address: str) -> None:
    parts = re.fullmatch(r"(?:\[(.+)\]:|([^:]+):)?([0-9]{1,5})", address)
    if not parts or not 0 < int(parts[3]) <= 65535:
        raise ImproperlyConfigured(f"MADSITE_METRICS must be PORT or HOST:PORT, not {address!r}.")
    try:
        start_http_server(int(parts[3]), parts[1] or parts[2] or "127.0.0.1")
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't serve metrics on {address}: {error.strerror}. Give each process its own MADSITE_METRICS."
        ) from error
    REGISTRY.register(SiteCollector())


class Backlog(NamedTuple):
    overdue_games: int
    due_notices: dict[str, int]
    failing_notices: dict[str, int]


def backlog() -> Backlog:
    if storage.fault():
        # A worker has no heartbeat that would notice its end.
        storage.check()
    now = timezone.now()
    # Naming the channels lets both databases use the index.
    unsent = Notice.objects.filter(channel__in=Channel.values).values_list("channel")
    return Backlog(
        Game.objects.filter(wake_at__lt=now - OVERDUE_AFTER, unattended=False).count(),
        dict(unsent.filter(due__lte=now).annotate(Count("pk"))),
        dict(unsent.filter(due__gt=now).exclude(error="").annotate(Count("pk"))),
    )


_BACKLOG = health.Question("the backlog", backlog)


class SiteCollector(Collector):
    """The state of the whole site, looked up at each scrape. Every process reports the same."""

    def describe(self) -> list[Any]:
        """Else registering would collect."""
        return []

    def collect(self) -> Iterator[GaugeMetricFamily]:
        waiting, sweep_age, redis_up = health.answers(_BACKLOG, health.SWEEP_AGE, health.REDIS_UP)
        works = waiting is not None and not storage.fault()
        yield GaugeMetricFamily(
            "madsite_database_up", "Whether the database answers and takes writes.", works
        )
        if settings.REDIS_URL:
            yield GaugeMetricFamily("madsite_redis_up", "Whether Redis answers.", bool(redis_up))
        if redis_up or not settings.REDIS_URL:
            age = math.inf if sweep_age is None else sweep_age
            yield GaugeMetricFamily("madsite_sweep_age_seconds", "Since a sweep last ran to its end.", age)
        if waiting is None:
            return
        yield GaugeMetricFamily("madsite_overdue_games", "Games overdue for waking.", waiting.overdue_games)
        unsent = GaugeMetricFamily(
            "madsite_unsent_notices",
            "Notices that are due, or wait for a retry.",
            labels=["channel", "state"],
        )
        for channel in Channel.values:
            unsent.add_metric([channel, "due"], waiting.due_notices.get(channel, 0))
            unsent.add_metric([channel, "failed"], waiting.failing_notices.get(channel, 0))
        yield unsent
