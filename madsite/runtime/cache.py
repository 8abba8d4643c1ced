"""The cache in a process's memory."""

import time
from typing import Any, ClassVar

from django.core.cache.backends.locmem import LocMemCache

PURGE_SECONDS = 10


class MemoryCache(LocMemCache):
    """Django's keeps what has expired until it is full, and rate limits make new keys every second."""

    _purged: ClassVar[float] = 0
    _expire_info: dict[str, float | None]

    def _set(self, *entry: Any, **named: Any) -> None:
        if abs((now := time.time()) - self._purged) > PURGE_SECONDS:
            MemoryCache._purged = now
            for key in [key for key, end in self._expire_info.items() if end is not None and end <= now]:
                self._delete(key)  # type: ignore[attr-defined]
        super()._set(*entry, **named)  # type: ignore[misc]
