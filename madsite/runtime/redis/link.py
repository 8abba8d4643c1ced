"""This process's way to Redis. After one failure nobody waits for it again until it is back."""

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
        """As far as is known."""
        return not self._down.locked()

    def attempt(self, action: Callable[[], T], otherwise: Callable[[], T]) -> T:
        if self.is_up:
            try:
                return action()
            except FAILURES as error:
                self.failed(error)
        return otherwise()

    def failed(self, error: Exception) -> None:
        if self._down.acquire(blocking=False):
            logger.warning("Redis can't be used, and this process goes on without it. %s", error)
            threading.Thread(target=self._await_return, name="Redis", daemon=True).start()

    def check_at_start(self) -> None:
        """A Redis that is down may come back. One that refuses the address won't change its mind."""
        try:
            self.probe()
        except (AuthenticationError, ResponseError) as error:
            raise ImproperlyConfigured(f"The Redis of REDIS_URL refuses this site: {error}") from error
        except FAILURES as error:
            self.failed(error)

    def probe(self) -> None:
        """Raises one of FAILURES. It writes, since a Redis that is full or read-only still answers a ping."""
        self.client.set("madsite:probe", 1, ex=10)

    def _await_return(self) -> None:
        while True:
            time.sleep(RETRY_SECONDS)
            try:
                self.probe()
            except FAILURES:
                continue
            logger.warning("Redis is back.")
            self._down.release()
            return


to = cache(Link)
"""The one link to the Redis at an address."""
