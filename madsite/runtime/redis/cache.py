"""The cache that all processes share. While Redis is down, each counts its rate limits for itself."""

from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import Redis

from madsite.runtime.redis import link

_COUNT = "local n = redis.call('incr', KEYS[1]) redis.call('expire', KEYS[1], ARGV[1]) return n"


class _Client(RedisCacheClient):
    """A client on the link's pool. Django would make a pool of connections for each request."""

    def __init__(self, url: str) -> None:
        super().__init__([url])
        self._shared = link.to(url).client

    def get_client(self, key: Any = None, *, write: bool = False) -> Redis:
        return self._shared


def _or_in_memory(name: str) -> Callable[..., Any]:
    def method(self: "SharedCache", *arguments: Any, **named: Any) -> Any:
        return self.link.attempt(
            lambda: getattr(RedisCache, name)(self, *arguments, **named),
            otherwise=lambda: getattr(self.memory, name)(*arguments, **named),
        )

    return method


class SharedCache(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._cache = _Client(server)
        self.link = link.to(server)
        self.memory = LocMemCache("without Redis", params)

    def count(self, key: str, timeout: int) -> int | None:
        """Add one to a counter in one round trip, and return it. None while Redis is down."""
        counted: int | None = self.link.attempt(
            lambda: self.link.client.eval(_COUNT, 1, self.make_key(key), timeout), otherwise=lambda: None
        )
        return counted

    add = _or_in_memory("add")
    get = _or_in_memory("get")
    set = _or_in_memory("set")
    touch = _or_in_memory("touch")
    delete = _or_in_memory("delete")
    get_many = _or_in_memory("get_many")
    has_key = _or_in_memory("has_key")
    incr = _or_in_memory("incr")
    set_many = _or_in_memory("set_many")
    delete_many = _or_in_memory("delete_many")
    clear = _or_in_memory("clear")
