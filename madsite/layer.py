"""The channel layer of the one-process server."""

import asyncio
import time
from typing import Any

from channels.layers import InMemoryChannelLayer

CLEAN_EVERY_SECONDS = 5


class ThreadSafeLayer(InMemoryChannelLayer):  # type: ignore[misc]
    """The stock layer wakes a socket up to a second late when a task sends from its own thread, and looks
    through all channels on every send."""

    _sockets_loop: asyncio.AbstractEventLoop | None = None
    _cleaned = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self._sockets_loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        loop = self._sockets_loop
        if loop is asyncio.get_running_loop():
            await super().group_send(group, message)
        elif loop and loop.is_running() and group in self.groups:
            asyncio.run_coroutine_threadsafe(super().group_send(group, message), loop)

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned >= CLEAN_EVERY_SECONDS:
            self._cleaned = time.monotonic()
            super()._clean_expired()
