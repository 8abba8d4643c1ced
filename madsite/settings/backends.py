"""The database, the cache, the channel layer and Celery: in one process, or on PostgreSQL and Redis."""

from typing import Any

from madsite.runtime import data, environment
from madsite.settings.folders import DATA_DIR

# SQLite ignores select_for_update. IMMEDIATE takes the write lock at the start of a transaction instead.
_SQLITE = {
    "ENGINE": "madsite.runtime.database.sqlite",
    "NAME": DATA_DIR / data.DATABASE,
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
        # Each commit waits for the disk. On macOS it takes fullfsync to get past the disk's own cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
    },
}
_POSTGRES_OPTIONS = {
    # The pool waits ever longer between its tries to reconnect. Giving up early makes it start afresh.
    "pool": {"min_size": 2, "max_size": 16, "timeout": 5, "reconnect_timeout": 1},
    "connect_timeout": 5,
    # Else a server that vanishes from the network holds a thread for a quarter of an hour.
    "tcp_user_timeout": 15_000,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
}
if _postgres := environment.database("DATABASE_URL"):
    _postgres |= {
        "ENGINE": "madsite.runtime.database.postgres",
        "OPTIONS": _POSTGRES_OPTIONS | _postgres.get("OPTIONS", {}),
    }
DATABASES: dict[str, dict[str, Any]] = {"default": _postgres or _SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = environment.redis_url("REDIS_URL")
REDIS_TIMEOUT = 0.5
# `serve` turns it on. Without it, the ASGI and Celery apps refuse to run on SQLite or with no Redis.
WORKER_IN_PROCESS = False

# The cache holds the counters of the rate limits.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
CHANNEL_LAYERS: dict[str, dict[str, Any]] = {"default": {"BACKEND": "madsite.runtime.layer.ThreadSafeLayer"}}
CELERY_BROKER_URL = "memory://localhost/"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {}

if REDIS_URL:
    CACHES["default"] |= {"BACKEND": "madsite.runtime.redis.cache.SharedCache", "LOCATION": REDIS_URL}
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "madsite.runtime.redis.layer.RedisLayer",
        "CONFIG": {"url": REDIS_URL},
    }
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "socket_timeout": REDIS_TIMEOUT,
        "socket_connect_timeout": REDIS_TIMEOUT,
        "socket_keepalive": True,
        "max_retries": 0,
        "global_keyprefix": "madsite:",
    }
    if REDIS_URL.lower().startswith("rediss:"):
        # Kombu would check nothing. `ssl_` options in the URL replace these, on top of the same defaults.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required", "ssl_check_hostname": True}

CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_DEFAULT_QUEUE = "slow"
CELERY_TASK_ROUTES = {f"games.{name}": {"queue": "clocks"} for name in ("wake", "sweep", "work_off")}
CELERY_WORKER_POOL = "madsite.runtime.workers:SplitPool"
CELERY_WORKER_CONSUMER = "madsite.runtime.workers:PromptConsumer"
CELERY_WORKER_TIMER_PRECISION = 0.05
# Countdowns wait in the worker, and mustn't use up its allowance of messages.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_TASK_IGNORE_RESULT = True
# The default scheduler would keep a file in the working directory.
CELERY_BEAT_SCHEDULER = "madsite.runtime.redis.beat:Scheduler" if REDIS_URL else "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "games.sweep", "schedule": 1.0, "options": {"expires": 5}},
    "mail": {"task": "notices.send", "args": ["mail"], "schedule": 2.0, "options": {"expires": 5}},
    "push": {"task": "notices.send", "args": ["push"], "schedule": 2.0, "options": {"expires": 5}},
    "messengers and webhooks": {"task": "destinations.call", "schedule": 2.0, "options": {"expires": 5}},
    "trials": {"task": "workshop.run_trials", "schedule": 1.0, "options": {"expires": 5}},
    "seasons and cups": {"task": "competitions.advance", "schedule": 2.0, "options": {"expires": 5}},
    "game nights": {"task": "nights.remind", "schedule": 20.0, "options": {"expires": 20}},
    "finished games": {"task": "games.pack", "schedule": 5.0, "options": {"expires": 5}},
    "expired tokens": {"task": "games.clear_expired_tokens", "schedule": 60.0, "options": {"expires": 60}},
    "old notices": {"task": "notices.clean_up", "schedule": 3600.0},
    "messengers of old tables": {"task": "destinations.clean_up", "schedule": 3600.0},
    "old invitations to groups": {"task": "groups.forget_invitations", "schedule": 3600.0},
    "unused guests": {"task": "privacy.remove_unused_guests", "schedule": 3600.0},
    "expired logins in apps": {"task": "oauth.clean_up", "schedule": 3600.0},
    "expired logins": {"task": "privacy.clear_sessions", "schedule": 3600.0},
}
