"""What both sockets share: the handshake, the heartbeat, the end, and answering in the player's language."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any

from channels.db import database_sync_to_async
from channels.exceptions import ChannelFull
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.preferences import language_of
from games.api.inputs import decode
from games.api.responses import as_problem, encode
from games.engine import Json
from games.problems import Problem, bad_request
from games.services import announce, limits
from games.sockets import handshake
from games.sockets.endings import ENDINGS, Ended, last_message, reason_for

HEARTBEAT_SECONDS = 10
REVIEW_SECONDS = 30
CLOSE_CODES = {reason: ending.close_code for reason, ending in ENDINGS.items() if ending.close_code}

_open_sockets: defaultdict[int, set[str]] = defaultdict(set)
"""The channel names of this process, by account. They go with the process, so a crash leaves none behind."""


def _heartbeat() -> Json:
    return {"type": "heartbeat", "now": timezone.now()}


class PlayerSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Channels hands a consumer one message at a time, so what it sends is always in order."""

    player: User
    may_play = False
    """False for a token that can only read. Such a socket must leave no trace."""
    game_over = False
    """Set by `news` once the last move is among them."""
    _group: str | None = None
    _groups: tuple[str, ...] = ()
    _pulse: asyncio.Task[None] | None = None
    _open = False
    _told_game_over = False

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
        except asyncio.CancelledError:
            await self._end("restarting")
            raise
        finally:
            self._retire()
            for group in self._groups:
                await self.channel_layer.group_discard(group, self.channel_name)

    async def connect(self) -> None:
        self.request = handshake.as_request(self.scope)
        subprotocol = handshake.SUBPROTOCOL if handshake.SUBPROTOCOL in self.scope["subprotocols"] else None
        refusal = None
        try:
            group = await database_sync_to_async(self._admit)()
            self._count_in()
        except Ended as ended:
            refusal = ended.reason
        # A refused handshake can't say why. Clients that don't name the subprotocol expect it all the same.
        if refusal and not subprotocol and not ENDINGS[refusal].reconnect:
            await self.close()
            return
        await self.accept(subprotocol)
        self._open = True
        if refusal:
            await self._end(refusal)
            return
        self._group, self._groups = group, (group, announce.account_group(self.player.pk))
        self._pulse = asyncio.create_task(self._beat())
        await self.review({})

    async def websocket_disconnect(self, message: Json) -> None:
        """`disconnect` may take its time, and no heartbeat must go out meanwhile."""
        self._retire()
        await super().websocket_disconnect(message)

    async def changed(self, message: Json) -> None:
        await self._send_all(self.news)

    async def review(self, message: Json) -> None:
        """Groups expire, logins end, and a layer that is full drops messages."""
        # Listen before reading, so that nothing falls between the two.
        for group in self._groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self._send_all(self._review)

    async def dismiss(self, message: Json) -> None:
        await self._end(message["reason"])

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        data = text_data.encode() if text_data else bytes_data or b""
        if len(data) > settings.MAX_MESSAGE_BYTES:
            await self._end("too_large")
        else:
            await self._send_all(lambda: self._reply(data))

    def _admit(self) -> str:
        try:
            self.player, self.may_play = handshake.credentials(self.request)
            limits.spend_handshake(self.player)
            return self.group()
        except Exception as error:
            raise Ended(reason_for(as_problem(error))) from error

    def _count_in(self) -> None:
        own = _open_sockets[self.player.pk]
        if len(own) >= settings.MAX_SOCKETS:
            raise Ended("too_many_sockets")
        own.add(self.channel_name)

    def _retire(self) -> None:
        """From here on the socket sends nothing, and doesn't count against its account."""
        self._open = False
        if self._pulse:
            self._pulse.cancel()
        if hasattr(self, "player"):
            _open_sockets[self.player.pk].discard(self.channel_name)
            if not _open_sockets[self.player.pk]:
                del _open_sockets[self.player.pk]

    def _identify(self) -> None:
        try:
            self.player, self.may_play = handshake.credentials(self.request)
        except Problem as problem:
            raise Ended(handshake.why_unwelcome(self.request, self.player)) from problem

    def _review(self) -> list[Json]:
        self._identify()
        return self.news()

    def _reply(self, data: bytes) -> list[Json]:
        self._identify()
        message_id = None
        try:
            message = self._read(data)
            message_id = message.get("id")
            if not self.may_play and message.get("type") != "ping":
                limits.spend(self.player, "requests")
                raise Problem("read_only")
            return self.answer(message)
        except Exception as error:
            return [{"type": "problem", "id": message_id, **as_problem(error).as_json()}]

    def _read(self, data: bytes) -> Json:
        try:
            message = decode(data)
            if not isinstance(message, dict):
                raise Problem("bad_request", _("Send a JSON object."))
            if not isinstance(message.get("id"), str | int | None):
                raise bad_request("id", _("An id is a string or an integer."))
        except Problem:
            limits.spend(self.player, "requests")
            raise
        return message

    def _in_language(self) -> AbstractContextManager[None]:
        if hasattr(self, "player"):
            return translation.override(language_of(self.player, self.request))
        return translation.override(translation.get_language_from_request(self.request))

    async def _send_all(self, produce: Callable[[], list[Json]]) -> None:
        def as_texts() -> list[str]:
            with self._in_language():
                messages = produce()
                if self.game_over and not self._told_game_over:
                    self._told_game_over = True
                    messages = [*messages, last_message("game_over")]
                return [encode(message).decode() for message in messages]

        if not self._open:
            return
        try:
            texts = await database_sync_to_async(as_texts)()
        except Ended as ended:
            await self._end(ended.reason)
        except Exception as error:
            reason = reason_for(as_problem(error))
            await self._end("table_gone" if reason == "not_found" else reason)
        else:
            for text in texts:
                await self.send(text)

    async def _end(self, reason: str) -> None:
        if not self._open:
            return
        self._retire()
        with self._in_language():
            text = encode(last_message(reason)).decode()
        await self.send(text)
        await self.close(CLOSE_CODES[reason])

    async def _beat(self) -> None:
        while True:
            for _beat in range(REVIEW_SECONDS // HEARTBEAT_SECONDS):
                await asyncio.sleep(HEARTBEAT_SECONDS)
                await self.send(encode(_heartbeat()).decode())
            with suppress(ChannelFull):
                await self.channel_layer.send(self.channel_name, {"type": "review"})
