"""What both sockets share: the handshake, reviews, the end, and answering in the player's language."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import Any

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.preferences import language_of
from games.api.inputs import decode
from games.api.responses import as_problem, encode
from games.api.sockets import handshake, hub
from games.api.sockets.endings import ENDINGS, Ended, last_message, reason_for
from games.api.sockets.marks import Interest
from games.api.sockets.room import Post, Room, Round, in_thread
from games.api.sockets.upkeep import heartbeat
from games.engine import Json
from games.problems import Problem, bad_request
from games.services import limits


class PlayerSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    """The plain methods run in the database's thread, one at a time for each `Room`."""

    channel_layer_alias = None
    """The hub listens for all sockets."""

    takes: tuple[str, ...] = ("ping",)
    """The types of message that it answers."""
    player: User
    may_play = False
    """False for a token that can only read. Such a socket must leave no trace."""
    seq = 0
    game_id: int | None = None
    live_game: int | None = None
    leased_seat: int | None = None
    game_over = False
    """Set by `news` once the last move is among them."""
    room: Room | None = None
    is_open = False
    _told_game_over = False

    def group(self) -> str:
        """The group that hears of changes. Raises a `Problem` to refuse the handshake."""
        raise NotImplementedError

    def news(self, shared: Round) -> list[Json]:
        """What the client hasn't been sent yet."""
        raise NotImplementedError

    def recheck(self, shared: Round, *, account_changed: bool) -> list[Json]:
        """`news`, looking also for what only a message would have told."""
        return self.news(shared)

    def told(self) -> frozenset[tuple[int, object]]:
        """For its `Interest`."""
        raise NotImplementedError

    def interest(self) -> Interest:
        key = self.request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        return Interest(self.player.pk, key, self.game_id, self.told())

    def answer(self, message: Json, shared: Round) -> list[Json]:
        limits.spend(self.player, "requests")
        if message.get("type") == "ping":
            return [heartbeat()]
        raise bad_request("type", _("This socket takes messages of these types: %s.") % ", ".join(self.takes))

    async def __call__(self, *asgi: Any) -> None:
        try:
            await super().__call__(*asgi)
        except asyncio.CancelledError:
            await self.end("restarting")
            raise
        finally:
            self._retire()

    async def dispatch(self, message: Json) -> None:
        """Channels' own visits the database's thread first."""
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.request = handshake.as_request(self.scope)
        self._language = translation.get_language_from_request(self.request)
        subprotocol = handshake.SUBPROTOCOL if handshake.SUBPROTOCOL in self.scope["subprotocols"] else None
        refusal = None
        try:
            group = await in_thread(self._admit, at_the_door=True)
            if hub.current().sockets_of(self.player.pk) >= settings.MAX_SOCKETS:
                raise Ended("too_many_sockets")
        except Ended as ended:
            refusal = ended.reason
        # A refused handshake can't say why. Clients that don't name the subprotocol expect it all the same.
        if refusal and not subprotocol and not ENDINGS[refusal].reconnect:
            await self.close()
            return
        await self.accept(subprotocol)
        self.is_open = True
        if refusal:
            await self.end(refusal)
            return
        self.room = hub.current().enter(self, group)
        # Listen before reading, so that nothing falls between the two.
        await hub.current().subscribe(self, self.room)
        await self.review()

    async def websocket_disconnect(self, message: Json) -> None:
        """`disconnect` may take its time, and no heartbeat must go out meanwhile."""
        self._retire()
        await super().websocket_disconnect(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        data = text_data.encode() if text_data else bytes_data or b""
        if len(data) > settings.MAX_MESSAGE_BYTES:
            await self.end("too_large")
        else:
            await self._serve(partial(self._reply, data))

    async def review(self, *, account_changed: bool = False) -> None:
        """Check the credentials, and look for news of which no message has told."""

        def look(shared: Round) -> list[Json]:
            self._identify()
            with self._in_language():
                return self.recheck(shared, account_changed=account_changed)

        await self._serve(look)

    def catch_up(self, shared: Round) -> Post:
        return self._post(self.news, shared)

    async def deliver(self, post: Post) -> None:
        for text in post.texts if self.is_open else ():
            await self.send(text)
        if post.ending:
            await self.end(post.ending)

    async def send(self, text: str) -> None:
        """A client that has just hung up mustn't break the round of the others."""
        with suppress(Disconnected):
            await super().send(text)

    async def end(self, reason: str) -> None:
        if not self.is_open:
            return
        self._retire()
        with self._in_language():
            text = encode(last_message(reason)).decode()
        await self.send(text)
        await self.close(ENDINGS[reason].close_code)

    def _admit(self) -> str:
        try:
            self._read_credentials()
            limits.spend_handshake(self.player)
            return self.group()
        except Exception as error:
            raise Ended(reason_for(as_problem(error))) from error

    def _retire(self) -> None:
        """From here on the socket sends nothing, and doesn't count against its account."""
        was_open, self.is_open = self.is_open, False
        if was_open and self.room:
            hub.current().leave(self, self.room)

    def _identify(self) -> None:
        try:
            self._read_credentials()
        except Problem as problem:
            raise Ended(handshake.why_unwelcome(self.request, self.player)) from problem

    def _read_credentials(self) -> None:
        self.player, self.may_play = handshake.credentials(self.request)
        self._language = language_of(self.player, self.request)

    def _reply(self, data: bytes, shared: Round) -> list[Json]:
        self._identify()
        message_id = None
        try:
            message = self._read(data)
            message_id = message.get("id")
            if not self.may_play and message.get("type") != "ping":
                limits.spend(self.player, "requests")
                raise Problem("read_only")
            return self.answer(message, shared)
        except Ended:
            raise
        except Exception as error:
            if isinstance(error, IntegrityError | ObjectDoesNotExist):
                # The account may have been deleted since its credentials were read.
                self._identify()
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
        is_active = self._language == translation.get_language()
        return nullcontext() if is_active else translation.override(self._language)

    async def _serve(self, produce: Callable[[Round], list[Json]]) -> None:
        if self.is_open and self.room:
            # The round is the whole room's, and goes on if this socket's task is cancelled.
            await asyncio.shield(self.room.serve(self, partial(self._post, produce)))

    def _post(self, produce: Callable[[Round], list[Json]], shared: Round) -> Post:
        if not self.is_open:
            return Post([])
        try:
            with self._in_language():
                messages = produce(shared)
                if self.game_over and not self._told_game_over:
                    self._told_game_over = True
                    messages = [*messages, last_message("game_over")]
                return Post([encode(message).decode() for message in messages])
        except Ended as ended:
            return Post([], ended.reason)
        except Exception as error:
            reason = reason_for(as_problem(error))
            return Post([], "table_gone" if reason == "not_found" else reason)
