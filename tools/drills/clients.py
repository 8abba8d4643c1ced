"""Clients that do as the manual says. They judge nothing, and write all they get into the ledger.

They resume with `after`, send a move again with its key until it is answered, and try another web process.
"""

import asyncio
import json
import time
import uuid
from collections import deque
from itertools import groupby

import httpx
from websockets.exceptions import WebSocketException

from games import bots
from tools.drills.ledger import Attempt, Failed, Receipt
from tools.rig.players import Player, Refused

SILENCE = 25
RETRY_SECONDS = 0.25
POLL_SECONDS = 0.4
MISSED_WINDOWS = 0.15
"""The share of windows in which an awaited client lets its time run out."""
BLITZES = 0.3
REPEATS = 0.1
"""The share of acknowledged moves that are sent once more, as if the answer had been lost."""


class Unanswered(Exception):
    """Nothing says whether the request counted."""


def is_passing(code):
    return code in ("server_error", "rate_limited") or code.startswith(("http_5", "disk_"))


class Account(Player):
    """A player who knows every web process."""

    def __init__(self, http, urls, token, errors):
        super().__init__(http, urls[0], token)
        self.token, self._urls, self.errors = token, deque(urls), errors

    async def move_on(self, failed):
        if self.url == failed:
            self._urls.rotate()
            self.url = self._urls[0]
        await asyncio.sleep(RETRY_SECONDS)

    async def request(self, *request, **options):
        try:
            return await super().request(*request, **options)
        except httpx.TransportError as error:
            self.errors[type(error).__name__] += 1
            raise Unanswered(repr(error)) from error
        except Refused as refused:
            if is_passing(refused.code):
                self.errors[refused.code] += 1
                raise Unanswered(str(refused)) from refused
            raise

    async def insist(self, method, path, body=None):
        while True:
            url = self.url
            try:
                return await self.request(method, path, body)
            except Unanswered:
                await self.move_on(url)

    async def events(self, game_id, after=0):
        found, page = [], {"seq": after, "more": True}
        while page["more"]:
            page = await self.get(f"games/{game_id}/events/?after={page['seq']}")
            found += page["events"]
        return found


class Client:
    """One account at one game."""

    over_http = False
    thought = (0.05, 0.25)
    missed_windows = MISSED_WINDOWS

    def __init__(self, account, game_id, ledger, dice):
        self.account, self.game_id, self.ledger, self.dice = account, game_id, ledger, dice
        self.receipt = Receipt(game_id, account.token, type(self).__name__)
        self._news = asyncio.Event()
        self._let_pass = None
        ledger.receipts.append(self.receipt)

    async def follow(self):
        """Take in the game's news until it is over, or for ever."""
        raise NotImplementedError

    async def send(self, attempt):
        """Send a move, and return the `seq` that is acknowledged. Raises `Refused` or `Unanswered`."""
        raise NotImplementedError

    @property
    def over(self):
        return bool(self.receipt.view) and self.receipt.view["status"] == "finished"

    async def run(self):
        async with asyncio.TaskGroup() as tasks:
            following = tasks.create_task(self.follow())
            await self._play()
            following.cancel()

    def choose(self, view):
        return bots.decide(view, self.dice)

    def see(self, view):
        if not self.receipt.view and view["you"]:
            self.receipt.name = f"{view['you']} ({self.receipt.name})"
        self.receipt.view = view
        self._news.set()

    async def _play(self):
        while not self.over:
            await self._news.wait()
            if self.receipt.view["offers"]:
                await asyncio.sleep(self.dice.uniform(*self.thought))
            self._news.clear()
            view = self.receipt.view
            if move := self._wanted(view):
                body = move | {"at": view["at"]}
                await self._deliver(
                    Attempt(self.game_id, view["you"], uuid.uuid4().hex, body, self.over_http)
                )

    def _wanted(self, view):
        awaited = any(each["seat"] == view["you"] for each in view["waiting_for"])
        moment = view["at"], view["table"]["phase"], awaited
        if not view["offers"] or moment == self._let_pass:
            return None
        chance = (
            BLITZES if not awaited else 1 - self.missed_windows if view["table"]["phase"] == "window" else 1
        )
        if self.dice.random() >= chance:
            self._let_pass = moment
            return None
        return self.choose(view)

    async def _deliver(self, attempt):
        self.ledger.attempts.append(attempt)
        attempt.sent = time.monotonic()
        await self._until_answered(attempt)
        attempt.answered = time.monotonic()
        if attempt.acknowledged and self.dice.random() < REPEATS:
            await self._until_answered(attempt)

    async def _until_answered(self, attempt):
        while True:
            url = self.account.url
            try:
                attempt.answers.append(await self.send(attempt))
                return
            except Refused as refused:
                attempt.answers.append(refused.code)
                return
            except Unanswered:
                attempt.unanswered += 1
            finally:
                attempt.on_its_way_to = None
            await self.account.move_on(url)


class HttpClient(Client):
    over_http = True

    async def follow(self):
        while True:
            url = self.account.url
            try:
                await self._poll()
                await asyncio.sleep(POLL_SECONDS)
            except Unanswered:
                self.receipt.drops += 1
                await self.account.move_on(url)

    async def send(self, attempt):
        attempt.on_its_way_to = self.account.url
        return (await self.account.post(f"games/{self.game_id}/moves/", attempt.body, attempt.key))["seq"]

    async def _poll(self):
        view = await self.account.get(f"games/{self.game_id}/")
        if view["seq"] > self.receipt.seq:
            events = await self.account.events(self.game_id, self.receipt.seq)
            self.receipt.moves += [(seq, list(own)) for seq, own in groupby(events, lambda each: each["seq"])]
        if not self.receipt.view or view["seq"] != self.receipt.view["seq"]:
            self.see(view)


class SocketClient(Client):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self._socket, self._url, self._answer = None, None, None
        self._connected = asyncio.Event()

    async def connect(self, path):
        return await self.account.connect(path)

    async def follow(self):
        while True:
            self._url = self.account.url
            try:
                self._socket = await self.connect(f"games/{self.game_id}/?after={self.receipt.seq}")
                await self.read(self._socket)
            except (OSError, EOFError, WebSocketException) as error:
                self.account.errors[type(error).__name__] += 1
            finally:
                self._hang_up()
            self.receipt.drops += 1
            await self.account.move_on(self._url)

    async def read(self, socket):
        """Take in messages until the server ends the stream."""
        while True:
            async with asyncio.timeout(SILENCE):
                message = json.loads(await socket.recv())
            match message:
                case {"type": "events"}:
                    self.receipt.moves.append((message["seq"], message["events"]))
                case {"type": "view"}:
                    self._connected.set()
                    self.see(message["view"])
                case {"type": "accepted" | "problem"}:
                    self._answer.set_result(message)
                case {"type": "end", "reconnect": True}:
                    self.account.errors[message["reason"]] += 1
                    return
                case {"type": "end", "closing": True}:
                    raise Failed(f"Game {self.game_id}: {self.receipt.name} was sent away: {message}")

    async def send(self, attempt):
        await self._connected.wait()
        if not self._socket:
            raise Unanswered
        self._answer, attempt.on_its_way_to = asyncio.Future(), self._url
        try:
            await self._socket.send(json.dumps({"type": "move", "move": attempt.body, "key": attempt.key}))
        except WebSocketException as error:
            raise Unanswered from error
        answer = await self._answer
        if not answer:
            raise Unanswered
        if is_passing(answer.get("code", "")):
            self.account.errors[answer["code"]] += 1
            raise Unanswered
        if answer["type"] == "problem":
            raise Refused(answer["code"], answer["text"])
        return answer["seq"]

    def _hang_up(self):
        self._connected.clear()
        if self._socket:
            self._socket.transport.abort()
            self._socket = None
        if self._answer and not self._answer.done():
            self._answer.set_result(None)


class Sleeper(SocketClient):
    """Follows the game, and never moves."""

    def choose(self, view):
        return None
