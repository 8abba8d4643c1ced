"""One account that asks for as much as the limits allow, for some seconds, at the benchmark's own site.

`greed` starts it with a job in JSON. It prints a line when it begins, and at the end its answers by status.
Being told to wait doesn't stop it. Any other refusal does, as it wouldn't be the load that it claims to be.
"""

import asyncio
import json
import os
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle
from random import Random
from types import SimpleNamespace

import msgspec
from websockets.exceptions import ConnectionClosed

from tools.rig import lean_http
from tools.rig.pages import Page
from tools.rig.players import Fault, FollowedGame, Player, Refused, stalling_move

# The limits of docs/clients/api.md.
A_SECOND, SOCKETS, HANDSHAKES, HEARINGS, EXPORTS, GAMES = 100, 200, 600, 120, 5, 500
IN_FLIGHT = 60
WAIT = ("rate_limited", "too_many_sockets")
GRACE = 2
"""Seconds for which answers are awaited after the end."""
CASE = {
    "variant": "mad",
    "seats": "A B C D E F G H I J",
    "supply": 30,
    "moves": [f"{seat} play red-{1 + number % 6}" for number, seat in enumerate("ABCDEFGHIJ" * 10)],
}
"""As many moves as the referee takes, at the largest table."""
UNATTENDED = {
    "seats": 10,
    "bots": 9,
    "bot_level": "strong",
    "clock": {"guard": 0, "answer": 0.1, "turn": 0.1},
}
"""A game that plays on by itself."""


class Greed:
    def __init__(self, http, job):
        self.job, self.answers = job, Counter()
        self.page = Page(http, f"http://127.0.0.1:{int(job.port)}", job.session)

    async def flood(self, *asks, most=None, in_flight=IN_FLIGHT):
        """Calls the `asks` in turn, as often as the limit allows, and counts what they return."""

        async def ask_once(ask):
            self.answers["sent"] += 1
            try:
                self.answers[await ask()] += 1
            except Refused as refused:
                if refused.code not in WAIT:
                    raise
                self.answers["429"] += 1
            places.release()

        places, began = asyncio.Semaphore(in_flight), time.monotonic()
        print("begun", flush=True)
        with suppress(TimeoutError):
            async with asyncio.timeout(self.job.seconds + GRACE), asyncio.TaskGroup() as tasks:
                for number, ask in zip(range(most or A_SECOND * self.job.seconds), cycle(asks)):
                    await asyncio.sleep(began + number / A_SECOND - time.monotonic())
                    await places.acquire()
                    if time.monotonic() > began + self.job.seconds:
                        break
                    tasks.create_task(ask_once(ask))

    def request(self, path, body=None, player=None):
        async def ask():
            method, page = "POST" if body else "GET", player or self.page
            answer = await page.http.request(method, page.url + path, body, page.headers)
            if not (answer.is_success or answer.status_code == 429):
                raise Fault(f"{path} got {answer.status_code}: {answer.text[:300]}")
            return str(answer.status_code)

        return ask

    async def my_games(self):
        await self.flood(self.request("/api/v1/me/games/?limit=100"))

    async def waiting(self):
        await self.flood(self.request("/api/v1/me/waiting/"))

    async def positions(self):
        afters = Random(1).sample(range(self.job.moves // 2, self.job.moves), 50)
        path = f"/api/v1/games/{self.job.long_game}/positions/"
        await self.flood(*(self.request(f"{path}?after={after}") for after in afters))

    async def pages(self):
        await self.flood(*map(self.request, ("/games/", "/games/open/", "/club/")))

    async def referee_and_export(self):
        # With the login, an export would take the password.
        program = Player(self.page.http, self.page.url, self.job.token)
        exports = [self.request("/api/v1/me/export/", player=program)] * EXPORTS
        hearings = [self.request("/api/v1/referee/", {"case": CASE})] * HEARINGS
        await self.flood(*exports, *hearings, most=EXPORTS + HEARINGS)

    async def advice(self):
        game, move = self.job.waiting_game, self.job.move
        socket = await self.page.follow(game)

        async def ask(**message):
            return (await socket.ask(**message)).type

        await self.flood(
            self.request(f"/api/v1/games/{game}/hints/"),
            self.request(f"/api/v1/games/{game}/preview/", move),
            lambda: ask(type="hints"),
            lambda: ask(type="preview", move=move),
        )

    async def handshakes(self):
        async def read_history():
            async with await self.page.connect(f"games/{self.job.long_game}/?after=0") as connection:
                async for text in connection:
                    if not text.startswith('{"type":"events"'):
                        message = json.loads(text)
                        if message["type"] == "end":
                            raise Refused(message["reason"], message["text"])
                        return "read to the end"
            return "closed"

        await self.flood(read_history, most=HANDSHAKES)

    async def sockets(self):
        """Follows the long game on all its sockets. Its partners move too, or the game would stand still."""

        async def drain(connection):
            with suppress(ConnectionClosed):
                while True:
                    await connection.recv(decode=False)
            self.answers["sockets closed"] += 1

        async def move():
            await game.sit_out_windows()
            if game.over:
                return "game over"
            socket = game.sockets[game.view.waiting_for[0].seat]
            view = {key: msgspec.json.decode(getattr(socket.view, key)) for key in ("offers", "hand")}
            await game.make(socket, stalling_move(view, game.dice) | {"at": socket.view.at})
            return "moves made"

        partners = [Page(self.page.http, self.page.url, session) for session in self.job.partners]
        game = await FollowedGame.resume(self.job.long_game, [self.page, *partners], Random(1))
        connections = [await self.page.connect(f"games/{game.id}/") for _ in range(SOCKETS - 1)]
        readers = [asyncio.create_task(drain(connection)) for connection in connections]
        await self.flood(move, in_flight=1)
        for reader in readers:
            reader.cancel()

    async def computer_players(self):
        await self.flood(self.request("/api/v1/games/", UNATTENDED), most=GAMES)


OPENS_GAMES = "computer-players"
KINDS = {
    "my-games": Greed.my_games,
    "waiting": Greed.waiting,
    "positions": Greed.positions,
    "pages": Greed.pages,
    "referee-and-export": Greed.referee_and_export,
    "advice": Greed.advice,
    "handshakes": Greed.handshakes,
    "sockets": Greed.sockets,
    # The last, as its games keep the site busy afterwards.
    OPENS_GAMES: Greed.computer_players,
}


async def main(job):
    async with lean_http.Client() as http:
        greed = Greed(http, job)
        await KINDS[job.kind](greed)
    print(json.dumps(greed.answers))


if __name__ == "__main__":
    # It shares a core with the clients that are timed, and must not be what delays them.
    os.nice(5)
    asyncio.run(main(SimpleNamespace(**json.loads(sys.argv[1]))))
