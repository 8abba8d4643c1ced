"""What each process counts for Prometheus."""

import logging
from collections.abc import Callable, Iterable

from prometheus_client import Counter, Gauge, Histogram, Metric

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 10, 60)

MOVE_SECONDS = Histogram("madsite_move_seconds", "From taking a move to its commit.", buckets=_SECONDS)
LATENESS_SECONDS = Histogram(
    "madsite_deadline_lateness_seconds", "How long after it came due a game was woken.", buckets=_SECONDS
)
SOCKETS = Gauge("madsite_sockets", "Open sockets.")
ERRORS = Counter("madsite_logged_errors", "Errors in this process's log.")

SITE_GAUGES: list[Callable[[], Iterable[Metric]]] = []
"""Functions that read gauges of the whole site from the database, at each scrape. Apps add theirs."""


class ErrorCount(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # Django logs a stranger's request for another host as an error, which mustn't wake an admin.
        if not record.name.startswith("django.security."):
            ERRORS.inc()
