"""The database, the cache, the channel layer and Celery."""

from madsite.settings.folders import DATA_DIR

# SQLite ignores select_for_update. IMMEDIATE takes the write lock at the start of a transaction instead.
DATABASES = {
    "default": {
        "ENGINE": "madsite.sqlite",
        "NAME": DATA_DIR / "madsite.sqlite3",
        # For the sockets' thread. A request has a thread of its own, so madsite.asgi closes its connection.
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# The cache holds the counters of the rate limits.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
CHANNEL_LAYERS = {"default": {"BACKEND": "madsite.layer.ThreadSafeLayer"}}

CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.05}
CELERY_WORKER_TIMER_PRECISION = 0.05
# Countdowns wait in the worker, and mustn't use up its allowance of messages.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.sweep", "schedule": 1.0, "options": {"expires": 5}},
    "mail": {"task": "notices.send", "args": ["mail"], "schedule": 2.0, "options": {"expires": 5}},
    "push": {"task": "notices.send", "args": ["push"], "schedule": 2.0, "options": {"expires": 5}},
    "trials": {"task": "workshop.run_trials", "schedule": 1.0, "options": {"expires": 5}},
    "old notices": {"task": "notices.clean_up", "schedule": 3600.0},
}
