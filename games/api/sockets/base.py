"""What both sockets share: the handshake, reviews, the end, and answering in the player's language.

A socket is a plain ASGI application. A consumer of Channels would visit the database's thread before each
message, and open a channel of its own, where the hub listens for all.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import datetime
from functools import partial
from typing import Any

from autobahn.exception import Disconnected
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import Scope, User
from accounts.preferences import language_of
from games.api import clients
from games.api.authentication import require_scope
from games.api.inputs import decode
from games.api.responses import as_problem, encode
from games.api.sockets import handshake, hub
from games.api.sockets.checksums import SocketState
from games.api.sockets.endings import ENDINGS, Ended, last_message, reason_for
from games.api.sockets.messages import HeartbeatMessage, ProblemMessage
from games.api.sockets.room import Batch, Outgoing, Room
from games.api.sockets.threads import in_thread
from games.engine import Json
from games.problems import Problem, bad_request
from games.services import limits
from madsite.runtime import shares

Receive = Callable[[], Awaitable[Json]]
Send = Callable[[Json], Awaitable[None]]

READING = ("hints", "preview", "ping")
"""The messages that a token which can only read may send."""
LEAST_SLEEP_SECONDS = 0.1


class PlayerSocket:
    """One open socket. Its plain methods run in the database's thread, one at a time for each `Room`."""

    takes: tuple[str, ...] = ("ping",)
    """The types of message that it answers."""
    budget = "requests"
    """The share of its account that pays for its messages."""
    player: User
    language = settings.LANGUAGE_CODE
    needs = Scope.READ
    """The least scope that opens it."""
    granted = Scope.NOTICES
    """The scope of its credentials."""
    expires: datetime | None = None
    """When its token does."""
    seq = 0
    game_id: int | None = None
    live_game: int | None = None
    leased_seat: int | None = None
    game_over = False
    """Set by `news` once the last move is among them."""
    room: Room | None = None
    is_open = False
    has_begun = False
    _missed_a_review = False
    _told_game_over = False

    def __init__(self, scope: Json, send: Send) -> None:
        self.scope, self._send = scope, send

    @classmethod
    def as_asgi(cls) -> Any:
        """The application for a router, which Django's types would take for a view."""
        return lambda scope, receive, send: cls(scope, send)._run(receive)

    def group(self) -> str:
        """The group that hears of changes. Raises a `Problem` to refuse the handshake."""
        raise NotImplementedError

    @property
    def may_play(self) -> bool:
        """If not, the socket must leave no trace."""
        return self.granted == Scope.PLAY

    @property
    def share(self) -> shares.Share:
        return shares.of(self.player.pk, self.budget)

    def backlog(self) -> list[Struct]:
        """The next piece of what the client had missed before it came, if any is left."""
        return []

    def arrival(self, *, in_line: bool) -> AbstractContextManager[None]:
        """What holds until a message is answered: from when it gets `in_line`, or from its turn."""
        return nullcontext()

    def news(self, batch: Batch) -> list[Struct]:
        """What the client hasn't been sent yet."""
        raise NotImplementedError

    def recheck(self, batch: Batch, *, account_changed: bool) -> list[Struct]:
        """`news`, looking also for what only a message would have told."""
        return self.news(batch)

    def sent(self) -> frozenset[tuple[int, object]]:
        """See `SocketState`."""
        raise NotImplementedError

    def state(self) -> SocketState:
        key = self.request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        return SocketState(self.player.pk, key, self.game_id, self.sent())

    def answer(self, message: Json, batch: Batch) -> list[Struct]:
        """What to send in reply to a client's message. Raises a `Problem` to refuse it."""
        limits.spend(self.player, "requests")
        if message.get("type") == "ping":
            return [HeartbeatMessage(timezone.now())]
        raise bad_request("type", _("This socket takes messages of these types: %s.") % ", ".join(self.takes))

    async def _run(self, receive: Receive) -> None:
        expiry = None
        try:
            await receive()  # The request to connect.
            await self._connect()
            expiry = self.expires and asyncio.create_task(self._review_at_expiry())
            while (event := await receive())["type"] == "websocket.receive":
                await self.received(event.get("bytes") or (event.get("text") or "").encode())
            # `closed` may take its time, and no heartbeat must go out meanwhile.
            self._retire()
            await self.closed()
        except asyncio.CancelledError:
            await self.end("restarting")
            raise
        finally:
            self._retire()
            if expiry:
                expiry.cancel()

    async def _review_at_expiry(self) -> None:
        """No message tells of it. The token is read again, since it can have been given more time."""
        while self.is_open and self.expires:
            await asyncio.sleep(max((self.expires - timezone.now()).total_seconds(), LEAST_SLEEP_SECONDS))
            await self.review()

    async def _connect(self) -> None:
        self.request = handshake.as_request(self.scope)
        self.language = translation.get_language_from_request(self.request)
        subprotocol = handshake.SUBPROTOCOL if handshake.SUBPROTOCOL in self.scope["subprotocols"] else None
        refusal = text = ""
        try:
            group = await self._await_admission()
            if hub.current().sockets_of(self.player.pk) >= settings.MAX_SOCKETS:
                raise Ended("too_many_sockets")
        except Ended as ended:
            refusal, text = ended.reason, ended.text
        # A refused handshake can't say why. Clients that don't name the subprotocol expect it all the same.
        if refusal and not subprotocol and not ENDINGS[refusal].reconnect:
            await self._send({"type": "websocket.close"})
            return
        await self._send({"type": "websocket.accept", "subprotocol": subprotocol})
        self.is_open = True
        if refusal:
            await self.end(refusal, text)
            return
        self.room = hub.current().enter(self, group)
        # Listen before reading, so that nothing falls between the two.
        await hub.current().subscribe(self, self.room)
        await self._begin()
        self.has_begun = True
        self.room.go_on()
        if self._missed_a_review:
            await self.review(account_changed=True)

    async def _await_admission(self) -> str:
        try:
            async with clients.share_of(self.request, "requests").turn() as turn:
                try:
                    return await in_thread(self._admit, turn.cpu)
                finally:
                    player = getattr(self, "player", None)
                    clients.note(self.request, player and player.pk)
                    turn.payer = clients.share_of(self.request, "requests")
        except shares.Busy:
            raise Ended("rate_limited") from None

    async def _begin(self) -> None:
        """Send the backlog and the first news. That can take long, so it holds up neither room nor move."""
        more = True

        def piece(batch: Batch) -> list[Struct]:
            nonlocal more
            more = bool(messages := self.backlog())
            return messages or self._look_again(batch)

        while more and self.is_open:
            try:
                async with shares.of(self.player.pk, "requests").turn() as turn:
                    outgoing = await in_thread(self._outgoing, piece, Batch())
                    await self._write(outgoing)
                    turn.cpu = outgoing.cpu
            except shares.Busy:
                await self.end("rate_limited")

    async def closed(self) -> None:
        """Tidy up once the client is gone."""

    async def received(self, data: bytes) -> None:
        if len(data) > settings.MAX_MESSAGE_BYTES:
            await self.end("too_large")
            return
        share = self.share
        try:
            with nullcontext() if share.is_free else self.arrival(in_line=True):
                async with share.turn():
                    with self.arrival(in_line=False):
                        await self._serve(partial(self._reply, data))
        except shares.Busy:
            await self.end("rate_limited")

    async def review(self, *, account_changed: bool = False) -> None:
        """Check the credentials, and look for news of which no message has told."""
        if self.has_begun:
            await self._serve(partial(self._look_again, account_changed=account_changed))
        else:
            self._missed_a_review = True

    def catch_up(self, batch: Batch) -> Outgoing:
        return self._outgoing(self.news, batch)

    async def deliver(self, outgoing: Outgoing) -> None:
        await self._write(outgoing)
        self.share.charge(outgoing.cpu.seconds)

    async def _write(self, outgoing: Outgoing) -> None:
        with outgoing.cpu:
            for number, text in enumerate(outgoing.texts if self.is_open else (), 1):
                await self.send_text(text, more=number < len(outgoing.texts))
            if outgoing.ending:
                await self.end(outgoing.ending)

    async def send_text(self, text: str, *, more: bool = False) -> None:
        """With `more`, our own server writes it together with the next. Any other ignores that key."""
        # A client that has just hung up mustn't break the batch of the others.
        with suppress(Disconnected):
            await self._send({"type": "websocket.send", "text": text, "more": more})

    async def end(self, reason: str, text: str = "") -> None:
        """Tell the client why, and close."""
        if not self.is_open:
            return
        self._retire()
        with translation.override(self.language):
            message = encode(last_message(reason, text)).decode()
        await self.send_text(message)
        await self._send({"type": "websocket.close", "code": ENDINGS[reason].close_code})

    def _admit(self, cpu: shares.CpuTime) -> str:
        """The group to join. Raises `Ended` to refuse the handshake."""
        try:
            with cpu:
                self._read_credentials()
                limits.spend_handshake(self.player)
                require_scope(self.granted, self.needs)
                with translation.override(self.language):
                    return self.group()
        except Exception as error:
            names_a_key = isinstance(error, Problem) and error.field
            raise Ended(reason_for(error), str(error) if names_a_key else "") from error

    def _look_again(self, batch: Batch, *, account_changed: bool = False) -> list[Struct]:
        self._identify()
        self._speak_its_language()
        return self.recheck(batch, account_changed=account_changed)

    def _retire(self) -> None:
        """Stop sending, and stop counting against the account."""
        was_open, self.is_open = self.is_open, False
        if was_open and self.room:
            hub.current().leave(self, self.room)

    def _identify(self) -> None:
        """Read the credentials again, and end the stream if they no longer count."""
        try:
            self._read_credentials()
        except Problem as problem:
            raise Ended(handshake.why_unwelcome(self.request, self.player, problem)) from problem

    def _read_credentials(self) -> None:
        self.player, self.granted, self.expires = handshake.credentials(self.request)
        self.language = language_of(self.player, self.request)

    def _reply(self, data: bytes, batch: Batch) -> list[Struct]:
        self._identify()
        message_id = None
        try:
            message = self._read(data)
            message_id = message.get("id")
            if not self.may_play and message.get("type") not in READING:
                limits.spend(self.player, "requests")
                require_scope(self.granted, Scope.PLAY)
            return self.answer(message, batch)
        except Ended:
            raise
        except Exception as error:
            if isinstance(error, IntegrityError | ObjectDoesNotExist):
                # The account may have been deleted since its credentials were read.
                self._identify()
            return [ProblemMessage(id=message_id, **as_problem(error).as_json())]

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

    def _speak_its_language(self) -> None:
        """It stays active in the thread, since the next socket most likely has it too."""
        if translation.get_language() != self.language:
            translation.activate(self.language)

    async def _serve(self, produce: Callable[[Batch], list[Struct]]) -> None:
        if self.is_open and self.room:
            # The batch is the whole room's, and goes on if this socket's task is cancelled.
            await asyncio.shield(self.room.serve(self, partial(self._outgoing, produce)))

    def _outgoing(self, produce: Callable[[Batch], list[Struct]], batch: Batch) -> Outgoing:
        outgoing = Outgoing()
        if not self.is_open:
            return outgoing
        try:
            with outgoing.cpu:
                self._speak_its_language()
                messages = produce(batch)
                if self.game_over and not self._told_game_over:
                    self._told_game_over = True
                    messages = [*messages, last_message("game_over")]
                outgoing.texts = [encode(message).decode() for message in messages]
        except Ended as ended:
            outgoing.ending = ended.reason
        except Exception as error:
            reason = reason_for(error)
            outgoing.ending = "table_gone" if reason == "not_found" else reason
        return outgoing
