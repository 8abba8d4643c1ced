"""What is logged, and where the metrics are served."""

from madsite import environment

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacted": {
            "class": "madsite.redaction.Formatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "redacted"},
        "count": {"class": "madsite.metrics.ErrorCount", "level": "ERROR"},
    },
    "root": {"handlers": ["console", "count"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        # A refused move is everyday business, not a warning.
        "django.request": {"level": "ERROR"},
    },
}

METRICS_ADDRESS = environment.text("MADSITE_METRICS")
REDIS_URL = environment.text("REDIS_URL")
