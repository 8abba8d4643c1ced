"""What is logged, and where the metrics are served."""

import logging

from madsite.runtime import environment


class _Throttle(logging.Filter):
    """Lets each kind of line through once in ten seconds."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[int, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if 0 <= record.created - self._last.get(record.lineno, 0) < 10:
            return False
        self._last[record.lineno] = record.created
        return True


def _is_no_503(record: logging.LogRecord) -> bool:
    # The cause of a 503 is logged once. Django would log each.
    return getattr(record, "status_code", None) != 503


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacted": {
            "class": "madsite.operations.redaction.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"throttle": {"()": _Throttle}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "redacted"},
        "count": {"class": "madsite.operations.metrics.ErrorCount", "level": "ERROR"},
    },
    "root": {"handlers": ["console", "count"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        # A refused move is everyday business, not a warning.
        "django.request": {"level": "ERROR", "filters": [_is_no_503]},
        # Its warnings name the address, which is a secret of a player's.
        "urllib3": {"level": "ERROR"},
        # It complains several times a second while PostgreSQL is down.
        "psycopg.pool": {"filters": ["throttle"]},
    },
}

METRICS_ADDRESS = environment.text("MADSITE_METRICS")
