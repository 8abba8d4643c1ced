"""The channel layer of the one-process server."""

import asyncio
import secrets
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from channels.layers import BaseChannelLayer

Message = dict[str, Any]


class ThreadSafeLayer(BaseChannelLayer):  # type: ignore[misc]
    """A layer in memory that any thread can send to. Nothing expires in it, as each process has one channel.

    Channels' own wakes a socket up to a second late when a task sends from its own thread, and looks through
    all channels on every send.
    """

    def __init__(self) -> None:
        super().__init__()
        self._channels: dict[str, tuple[asyncio.AbstractEventLoop, asyncio.Queue[Message]]] = {}
        self._groups: dict[str, frozenset[str]] = {}
        self._thread = threading.local()

    def publish(self, groups: Iterable[str], message: Message) -> None:
        """Send to these groups from any thread, in place of `group_send`. Each copy names its `group`."""
        copies = [
            (each, message | {"group": group}) for group in groups for each in self._groups.get(group, ())
        ]
        if (held := getattr(self._thread, "held", None)) is not None:
            held += copies
            return
        for channel, copy in copies:
            # The channel or its loop can be gone, when the server is stopping.
            with suppress(KeyError, RuntimeError):
                loop, queue = self._channels[channel]
                loop.call_soon_threadsafe(queue.put_nowait, copy)

    @contextmanager
    def holding(self, held: list[tuple[str, Message]]) -> Iterator[None]:
        """Collect what this thread publishes to its own process, for the event loop to `release`.

        Each message would else wake the loop, which takes the interpreter from the move that sent it.
        """
        self._thread.held = held
        try:
            yield
        finally:
            self._thread.held = None

    def release(self, held: list[tuple[str, Message]]) -> None:
        for channel, message in held:
            if channel in self._channels:
                self._channels[channel][1].put_nowait(message)

    async def new_channel(self) -> str:
        channel = f"memory.{secrets.token_hex(8)}"
        self._channels[channel] = asyncio.get_running_loop(), asyncio.Queue()
        return channel

    async def receive(self, channel: str) -> Message:
        try:
            return await self._channels[channel][1].get()
        except asyncio.CancelledError:
            del self._channels[channel]
            raise

    async def group_add(self, group: str, channel: str) -> None:
        self._groups[group] = self._groups.get(group, frozenset()) | {channel}

    async def group_discard(self, group: str, channel: str) -> None:
        if rest := self._groups.get(group, frozenset()) - {channel}:
            self._groups[group] = rest
        else:
            self._groups.pop(group, None)
