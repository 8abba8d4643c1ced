"""This process's client of Redis. After one failure nobody waits for Redis again until it is back."""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from kombu.exceptions import OperationalError
from redis import AuthenticationError, Redis, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_SECONDS = 0.5
FAILURES = (RedisError, OperationalError, OSError)


class Link:
    def __init__(self, url: str) -> None:
        self.url = url
        self.client = Redis.from_url(
            url,
            socket_timeout=settings.REDIS_TIMEOUT,
            socket_connect_timeout=settings.REDIS_TIMEOUT,
            retry=Retry(NoBackoff(), 0),
            max_connections=10_000,
        )
        self._down = threading.Lock()

    @property
    def is_up(self) -> bool:
        """Whether Redis worked when it was last tried."""
        return not self._down.locked()

    def attempt(self, action: Callable[[], T], otherwise: Callable[[], T]) -> T:
        """Return what `action` gives, or what `otherwise` gives if Redis is down or fails now."""
        if self.is_up:
            try:
                return action()
            except FAILURES as error:
                self.failed(error)
        return otherwise()

    def failed(self, error: Exception) -> None:
        """Count Redis as down, until a thread finds it back."""
        if self._down.acquire(blocking=False):
            logger.warning("Redis can't be used, and this process goes on without it. %s", error)
            threading.Thread(target=self._await_return, name="Redis", daemon=True).start()

    def check(self) -> bool:
        """Try Redis now, unless it is known to be down, and return whether it works."""
        self.attempt(self._probe, otherwise=lambda: None)
        return self.is_up

    def check_at_start(self) -> None:
        """Stop the start if Redis refuses the address. One that is only down may come back."""
        try:
            self._probe()
        except (AuthenticationError, ResponseError) as error:
            raise ImproperlyConfigured(f"The Redis of REDIS_URL refuses this site: {error}") from error
        except FAILURES as error:
            self.failed(error)

    def _probe(self) -> None:
        """Write a key, since a Redis that is full or read-only still answers a ping."""
        self.client.set("madsite:probe", 1, ex=10)

    def _await_return(self) -> None:
        while True:
            time.sleep(RETRY_SECONDS)
            try:
                self._probe()
            except FAILURES:
                continue
            logger.warning("Redis is back.")
            self._down.release()
            return


to = cache(Link)
"""The one link to the Redis at an address."""
