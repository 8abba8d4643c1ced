"""What a long-running process tells its admin: metrics on a port of its own, and every crash in the log.

Behind a proxy every visitor looks local, and a worker has no web port. So metrics are no route of the site.
"""

import logging
import math
import re
import sys
import threading
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from prometheus_client import REGISTRY, Metric, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from madsite.operations import health, metrics
from madsite.runtime.database import disk

logger = logging.getLogger(__name__)


def start() -> None:
    _log_crashes()
    if settings.METRICS_ADDRESS:
        listen(settings.METRICS_ADDRESS)


def _log_crashes() -> None:
    """Send uncaught errors and warnings through the log. Python would print their whole text."""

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


def read_site_gauges() -> list[Metric]:
    if disk.fault():
        # In a worker, nothing else would notice the fault's end.
        disk.check()
    return [gauge for read in metrics.SITE_GAUGES for gauge in read()]


_SITE_GAUGES = health.Check("the backlog", read_site_gauges)


class SiteCollector(Collector):
    """The state of the whole site, looked up at each scrape. Every process reports the same."""

    def describe(self) -> list[Any]:
        # Else registering would collect.
        return []

    def collect(self) -> Iterator[Metric]:
        gauges, sweep_age, redis_up = health.results(_SITE_GAUGES, health.SWEEP_AGE, health.REDIS_UP)
        works = gauges is not None and not disk.fault()
        yield GaugeMetricFamily(
            "madsite_database_up", "Whether the database answers and takes writes.", works
        )
        if settings.REDIS_URL:
            yield GaugeMetricFamily("madsite_redis_up", "Whether Redis answers.", bool(redis_up))
        if redis_up or not settings.REDIS_URL:
            age = math.inf if sweep_age is None else sweep_age
            yield GaugeMetricFamily("madsite_sweep_age_seconds", "Since a sweep last ran to its end.", age)
        yield from gauges or ()
