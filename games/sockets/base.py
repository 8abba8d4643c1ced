"""What both sockets share: the handshake, the heartbeat, and answering in the player's language."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from channels.db import database_sync_to_async
from channels.exceptions import ChannelFull
from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.preferences import language_of
from games.api.inputs import decode
from games.api.responses import as_problem, encode
from games.engine import Json
from games.problems import Problem, bad_request
from games.services import limits
from games.sockets import handshake

HEARTBEAT_SECONDS = 10
REVIEW_SECONDS = 30
CLOSE_CODES = {"not_authenticated": 4401, "not_found": 4404}


def _heartbeat() -> Json:
    return {"type": "heartbeat", "now": timezone.now()}


class PlayerSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Channels hands a consumer one message at a time, so what it sends is always in order."""

    player: User
    _group: str | None = None
    _pulse: asyncio.Task[None] | None = None

    def group(self) -> str:
        """The group that hears of changes. Raises a `Problem` to refuse the handshake."""
        raise NotImplementedError

    def news(self) -> list[Json]:
        """What the client hasn't been sent yet."""
        raise NotImplementedError

    def answer(self, message: Json) -> list[Json]:
        limits.spend(self.player, "requests")
        if message.get("type") == "ping":
            return [_heartbeat()]
        raise bad_request("type", _("This socket doesn't know that type of message."))

    async def __call__(self, *asgi: Any) -> None:
        try:
            await super().__call__(*asgi)
        finally:
            if self._pulse:
                self._pulse.cancel()
            if self._group:
                await self.channel_layer.group_discard(self._group, self.channel_name)

    async def connect(self) -> None:
        self.request = handshake.as_request(self.scope)
        self._group = await database_sync_to_async(self._admit)()
        if not self._group:
            await self.close()
            return
        # Listen before reading, so that nothing falls between the two.
        await self.channel_layer.group_add(self._group, self.channel_name)
        await self.accept()
        await self._send_all(self.news)
        self._pulse = asyncio.create_task(self._beat())

    async def changed(self, message: Json) -> None:
        await self._send_all(self.news)

    async def review(self, message: Json) -> None:
        """Groups expire, logins end, and a layer that is full drops messages."""
        await self.channel_layer.group_add(self._group, self.channel_name)
        await self._send_all(self._review)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self._send_all(lambda: self._reply(text_data or bytes_data or ""))

    def _admit(self) -> str | None:
        if not handshake.is_own_origin(self.request):
            return None
        try:
            self.player = handshake.identify(self.request)
            return self.group()
        except Problem:
            return None

    def _review(self) -> list[Json]:
        self.player = handshake.identify(self.request)
        return self.news()

    def _reply(self, data: str | bytes) -> list[Json]:
        self.player = handshake.identify(self.request)
        message_id = None
        try:
            message = decode(data)
            if not isinstance(message, dict):
                raise Problem("bad_request", _("Send a JSON object."))
            if not isinstance(message.get("id"), str | int | None):
                raise bad_request("id", _("An id is a string or an integer."))
            message_id = message.get("id")
            return self.answer(message)
        except Exception as error:
            return [{"type": "problem", "id": message_id, **as_problem(error).as_json()}]

    async def _send_all(self, produce: Callable[[], list[Json]]) -> None:
        def in_language() -> list[str]:
            with translation.override(language_of(self.player, self.request)):
                return [encode(message).decode() for message in produce()]

        try:
            texts = await database_sync_to_async(in_language)()
        except Problem as problem:
            await self.close(CLOSE_CODES[problem.code])
            return
        for text in texts:
            await self.send(text)

    async def _beat(self) -> None:
        while True:
            for _beat in range(REVIEW_SECONDS // HEARTBEAT_SECONDS):
                await asyncio.sleep(HEARTBEAT_SECONDS)
                await self.send(encode(_heartbeat()).decode())
            with suppress(ChannelFull):
                await self.channel_layer.send(self.channel_name, {"type": "review"})
