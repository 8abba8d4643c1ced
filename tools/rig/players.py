"""Asyncio players of the public API, who play from offers.

They share the machine with the server, so they decode only what they need. They forgive nothing: a refusal,
a gap in `seq` or a lost socket raises. Whoever expects one catches it.
"""

import asyncio
import time
import uuid
from collections import deque
from contextlib import suppress
from datetime import datetime
from itertools import count

import httpx
import msgspec
from msgspec import Raw, Struct
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from games.bots import random_move

PATIENCE = 30
SHORT_HAND = 5
ENDS_THE_GAME = {"joker", "antijoker"}


class Fault(Exception):
    """The server did what no client should have to put up with."""


class Refused(Fault):
    def __init__(self, code, text):
        super().__init__(f"{code}: {text}")
        self.code = code


class Dropped(Fault):
    """The socket has closed, and not by our wish."""


class Awaited(Struct):
    seat: str
    deadline: datetime


class View(Struct):
    seq: int
    status: str
    you: str | None
    at: str | None
    offers: Raw
    hand: Raw
    waiting_for: list[Awaited]
    guard_until: datetime | None


class Message(Struct):
    type: str
    id: int | None = None
    seq: int = 0
    view: View | None = None
    events: Raw = Raw()
    code: str = ""
    reason: str = ""
    text: str = ""


_decode = msgspec.json.Decoder(Message).decode


def http_client():
    """An HTTP client for all players to share."""
    return httpx.AsyncClient(trust_env=False, timeout=PATIENCE)


def open_socket(url, headers=None, **options):
    """Opens a WebSocket without compression or pings of its own, as in a browser."""
    plain = {"proxy": None, "compression": None, "ping_interval": None, "max_size": None}
    return connect(url, additional_headers=headers, open_timeout=PATIENCE, **plain, **options)


def pick_move(view, dice):
    """A legal move with its `at`, or None."""
    move = random_move({"offers": msgspec.json.decode(view.offers)}, dice)
    return move and move | {"at": view.at}


def stalling_move(view, dice):
    """A random move, but a seat lays cards only while it has many, and then whenever it can."""
    lays = [offer for offer in view["offers"] if offer["move"]["type"] == "play"]
    others = [offer for offer in view["offers"] if offer not in lays]
    lays = [offer for offer in lays if not ENDS_THE_GAME & set(offer["move"].get("cards", ()))]
    wanted = lays if len(view["hand"]) > SHORT_HAND else others
    return random_move({"offers": wanted or others or view["offers"]}, dice)


class Player:
    """An account at the web process with that `url`. Paths are relative to /api/v1/ and /ws/v1/."""

    def __init__(self, http, url, token):
        self.http, self.url = http, url
        self.headers = {"Authorization": f"Bearer {token}"}

    async def request(self, method, path, body=None, headers=None):
        url = f"{self.url}/api/v1/{path}"
        response = await self.http.request(method, url, json=body, headers=self.headers | (headers or {}))
        if response.is_success:
            return response.json() if response.content else None
        is_problem = response.headers.get("Content-Type") == "application/problem+json"
        code = response.json()["code"] if is_problem else f"http_{response.status_code}"
        raise Refused(code, f"{method} {path} got {response.text[:300]}")

    async def get(self, path):
        return await self.request("GET", path)

    async def post(self, path, body=None, key=None):
        return await self.request("POST", path, body, key and {"Idempotency-Key": key})

    async def connect(self, path, **options):
        url = f"ws{self.url.removeprefix('http')}/ws/v1/{path}"
        return await open_socket(url, self.headers, subprotocols=["madsite.v1"], **options)

    async def follow(self, game_id, after=None, on_message=None):
        """The game's socket, once its first view has come."""
        path = f"games/{game_id}/" + ("" if after is None else f"?after={after}")
        socket = Socket(await self.connect(path), after, on_message)
        await socket.until(lambda: socket.view)
        return socket

    async def watch_list(self, path="me/"):
        """The socket of the games that wait for this player, once its first list has come."""
        socket = Socket(await self.connect(path))
        await socket.until(lambda: socket.heard)
        return socket

    async def move(self, game_id, socket, move, key):
        """Sends a move, and returns the `seq` that the server acknowledges."""
        return await socket.move(move, key)


class Listener:
    """Reads a connection in a task of its own, and hands each text to `take`."""

    def __init__(self, connection):
        self.connection = connection
        self.fault = None
        self.heard = None
        """The `time.perf_counter` of the last message."""
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def take(self, data):
        raise NotImplementedError

    def check(self):
        if self.fault:
            raise self.fault

    async def until(self, condition, seconds=PATIENCE):
        """Looks at `condition` after each message. Raises what has gone wrong, or `TimeoutError`."""
        if condition():
            return
        async with asyncio.timeout(seconds):
            while not condition():
                self.check()
                self._news.clear()
                await self._news.wait()

    async def close(self):
        self._reader.cancel()
        # Messages that nobody reads would hold up the closing handshake.
        closing = asyncio.create_task(self.connection.close())
        await asyncio.wait([self._reader])
        with suppress(ConnectionClosed):
            async for _ in self.connection:
                pass
        await closing

    async def _read(self):
        try:
            while True:
                data = await self.connection.recv(decode=False)
                self.heard = time.perf_counter()
                await self.take(data)
                self._news.set()
        except ConnectionClosed as closed:
            self.fault = Dropped(f"{self.connection.request.path}: {closed}")
        except Exception as error:
            self.fault = error
        self._news.set()


class Socket(Listener):
    """A socket of the API. `seq` is the last move received. `on_message` gets each `Message`."""

    def __init__(self, connection, after=None, on_message=None):
        super().__init__(connection)
        self.seq, self.view, self.on_message = after, None, on_message
        self._lately = deque(maxlen=8)
        self._ids, self._answers = count(), {}

    async def take(self, data):
        message = _decode(data)
        if message.type == "events":
            if self.seq is None or message.seq != self.seq + 1:
                raise Fault(f"{self.connection.request.path}: move {message.seq} followed {self.seq}.")
            self.seq = message.seq
        elif message.type == "view":
            if self.seq not in (None, message.seq):
                raise Fault(f"{self.connection.request.path}: view {message.seq} followed move {self.seq}.")
            if not self.view or self.view.seq != message.seq:
                self._lately.append((self.heard, message.view))
            self.seq, self.view = message.seq, message.view
        elif message.id is not None:
            self._answers[message.id] = message
        elif message.type == "problem":
            raise Refused(message.code, message.text)
        elif message.type == "end" and message.reason != "game_over":
            raise Dropped(f"{self.connection.request.path}: {message.reason}")
        if self.on_message:
            self.on_message(message)

    async def ask(self, **message):
        """Sends a message, and returns the answer to it."""
        number = next(self._ids)
        try:
            await self.connection.send(msgspec.json.encode(message | {"id": number}), text=True)
        except ConnectionClosed as closed:
            raise Dropped(f"{self.connection.request.path}: {closed}") from closed
        await self.until(lambda: number in self._answers)
        answer = self._answers.pop(number)
        if answer.type == "problem":
            raise Refused(answer.code, f"{answer.text} The message was {message}.")
        return answer

    async def move(self, move, key):
        """Sends a move, and returns the `seq` that the server acknowledges."""
        return (await self.ask(type="move", move=move, key=key)).seq

    async def reach(self, seq):
        """Waits for a view with this move. Returns the `time.perf_counter` of its arrival, and the view."""
        await self.until(lambda: self.view.seq >= seq)
        return next((heard, view) for heard, view in self._lately if view.seq >= seq)


async def start_game(players, bots=0, **options):
    """Starts a game with `players` in seats A, B, …, and returns its id. `options` go to `POST games/`."""
    host, *others = players
    game_id = (await host.post("games/", {"seats": len(players) + bots, "bots": bots, **options}))["id"]
    for other in others:
        await other.post(f"games/{game_id}/join/")
    return game_id


class FollowedGame:
    """A game whose players all follow it, and move only when they are awaited."""

    def __init__(self, game_id, players, sockets, dice):
        self.id, self.players, self.dice = game_id, players, dice
        self.sockets = {socket.view.you: socket for socket in sockets}
        self.seated = dict(zip(sockets, players, strict=True))
        self.view = sockets[0].view
        """The view of the last move reached. A socket can be further."""

    @classmethod
    async def open(cls, players, dice, **options):
        return await cls.resume(await start_game(players, **options), players, dice)

    @classmethod
    async def resume(cls, game_id, players, dice):
        return cls(game_id, players, [await player.follow(game_id) for player in players], dice)

    @property
    def over(self):
        return self.view.status == "finished"

    def choose(self):
        """The socket of an awaited seat, and a move for it."""
        socket = self.sockets[self.dice.choice(self.view.waiting_for).seat]
        return socket, pick_move(socket.view, self.dice)

    async def move(self):
        """Makes a random move. Returns the seconds from sending it until every socket had its view."""
        return await self.make(*self.choose())

    async def make(self, socket, move):
        key, sent = uuid.uuid4().hex, time.perf_counter()
        return await self.reach(await self.seated[socket].move(self.id, socket, move, key)) - sent

    async def reach(self, seq):
        """The `time.perf_counter` at which the last socket got a view with this move."""
        times, views = zip(*[await socket.reach(seq) for socket in self.sockets.values()], strict=True)
        self.view = min(views, key=lambda view: view.seq)
        if self.view.seq > seq:
            await self.reach(self.view.seq)
        return max(times)

    async def sit_out_windows(self):
        """Waits until somebody is awaited. A busy site leaves even a window with no guard to its sweep."""
        while not (self.view.waiting_for or self.over):
            await self.reach(self.view.seq + 1)

    async def leave(self):
        for socket in self.sockets.values():
            socket.check()
            await socket.close()

    async def close(self):
        """Closes the sockets and ends the game, or its clocks would keep the server busy."""
        await self.leave()
        over = self.over
        for player in self.players:
            if not over:
                try:
                    over = (await player.post(f"games/{self.id}/resign/"))["status"] == "finished"
                except Refused as refused:
                    if refused.code not in ("not_playing", "game_over"):
                        raise
