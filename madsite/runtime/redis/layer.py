"""The channel layer of a site with several processes.

Groups and channels stay in each process's memory, and one pub/sub topic carries what is published to the
other processes. So joining a group never waits for Redis, there is only one subscription to make anew after
an outage, and a process's own sockets hear of its moves with or without Redis.
"""

import asyncio
import contextvars
import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import msgspec
from django.conf import settings
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from madsite.runtime.layer import ThreadSafeLayer
from madsite.runtime.redis import link

QUIET_SECONDS = 5
"""After so long a silence Redis is pinged, and after another it counts as gone."""


class _Broadcast(msgspec.Struct, array_like=True):
    sender: str
    groups: list[str]
    message: dict[str, Any]


class RedisLayer(ThreadSafeLayer):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._link = link.to(url)
        # Topics, unlike keys, are common to all of a server's numbered databases.
        self._topic = f"madsite:sockets:{self._link.client.get_connection_kwargs().get('db', 0)}"
        self._name = secrets.token_hex(8)
        self._listener: asyncio.Task[None] | None = None
        self._has_tried = asyncio.Event()

    def publish(self, groups: Iterable[str], message: dict[str, Any]) -> None:
        sent = _Broadcast(self._name, list(groups), message)
        super().publish(sent.groups, message)
        self._link.attempt(
            lambda: self._link.client.publish(self._topic, msgspec.json.encode(sent)), otherwise=lambda: 0
        )

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        if not self._listener or self._listener.done():
            self._has_tried = asyncio.Event()
            self._listener = asyncio.create_task(self._listen(), context=contextvars.Context())
        if not self._has_tried.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_tried.wait(), settings.REDIS_TIMEOUT)

    async def _listen(self) -> None:
        while True:
            try:
                client = Redis.from_url(
                    self._link.url,
                    retry=Retry(NoBackoff(), 0),
                    socket_timeout=QUIET_SECONDS,
                    socket_connect_timeout=QUIET_SECONDS,
                )
                async with client, client.pubsub() as subscription:
                    await subscription.subscribe(self._topic)
                    await self._relay(subscription)
            except link.FAILURES as error:
                self._link.failed(error)
            self._has_tried.set()
            await asyncio.sleep(link.RETRY_SECONDS)

    async def _relay(self, subscription: PubSub) -> None:
        while True:
            heard = await subscription.get_message(timeout=QUIET_SECONDS)
            if not heard:
                await subscription.ping()
                heard = await subscription.get_message(timeout=QUIET_SECONDS)
            if not heard:
                raise TimeoutError("It doesn't answer.")
            self._has_tried.set()
            if heard["type"] == "message":
                with suppress(msgspec.DecodeError):
                    sent = msgspec.json.decode(heard["data"], type=_Broadcast)
                    if sent.sender != self._name:
                        super().publish(sent.groups, sent.message)
