"""Tables that play one game after another while a fault is brought about."""

import asyncio
import itertools
from dataclasses import dataclass, field
from random import Random

from tools.drills.clients import Account, HttpClient, Sleeper, SocketClient
from tools.drills.ledger import Ledger

CLOCK = {"guard": 0.15, "answer": 1, "turn": 10}
SLEEPERS_TURN = 3
"""Three missed turns bring a stand-in. At other tables, a crowded machine must not cause that."""

ADD_VARIANTS = """
import msgspec
from games.engine import PRESETS
from games.models import Variant
for name, preset, options in [
    ("short-mad", "mad", {"max_turns": 24, "peek_seconds": 1, "ends_at": "first"}),
    ("short-shithead", "shithead", {"max_turns": 40}),
    ("long-shithead", "shithead", {"max_turns": 10_000, "free_pickup": True}),
]:
    rules = msgspec.structs.replace(PRESETS[preset].with_options(**options), name=name, based_on=preset)
    Variant.objects.create(name=name, definition=msgspec.to_builtins(rules))
"""
"""A drill waits for every game's end. In the short ones, the rules count the hands after a few rounds."""


@dataclass(frozen=True)
class Seating:
    variant: str
    people: tuple[type, ...]
    bots: int = 0
    sleeper: bool = False
    """One more person, who never moves. Only in the table's first game, since that makes it slow."""
    clock: dict = field(default_factory=lambda: CLOCK)


SEATINGS = (
    Seating("short-mad", (SocketClient, SocketClient, HttpClient), bots=1),
    Seating("short-shithead", (HttpClient, HttpClient)),
    Seating("short-shithead", (SocketClient, SocketClient), bots=1, sleeper=True),
    Seating("short-mad", (SocketClient, HttpClient), bots=2),
    Seating("short-mad", (SocketClient, SocketClient), bots=1, sleeper=True),
    Seating("short-shithead", (SocketClient, HttpClient), bots=1),
    Seating("short-mad", (SocketClient, SocketClient, SocketClient, SocketClient)),
    Seating("short-shithead", (SocketClient, SocketClient, HttpClient)),
)


class Load:
    def __init__(self, http, urls, tokens, tasks):
        self.http, self.urls, self.tasks = http, urls, tasks
        self.ledger, self.dice = Ledger(), Random()
        self.winding_down = False
        self._tokens, self._clients, self._work = itertools.cycle(tokens), [], []
        self._turn = itertools.count()

    def account(self, token=None):
        """Return an account. They begin at the web processes by turns."""
        first = next(self._turn) % len(self.urls)
        urls = self.urls[first:] + self.urls[:first]
        return Account(self.http, urls, token or next(self._tokens), self.ledger.errors)

    def open_tables(self, count, seatings=SEATINGS):
        for seating in itertools.islice(itertools.cycle(seatings), count):
            self._start(self._keep_playing(seating))

    async def deal(self, seating, *, first=True):
        """Start a game. Return its clients, and the tasks in which they play it."""
        kinds, clock = seating.people, seating.clock
        if seating.sleeper and first:
            kinds, clock = (*kinds, Sleeper), CLOCK | {"turn": SLEEPERS_TURN}
        accounts = [self.account() for _ in kinds]
        table = {"variant": seating.variant, "seats": len(kinds) + seating.bots, "bots": seating.bots}
        view = await accounts[0].insist("POST", "games/", table | {"clock": clock})
        for other in accounts[1:]:
            view = await other.insist("POST", f"games/{view['id']}/join/")
        self.ledger.hashes[view["id"]] = view["secret_hash"]
        clients = [
            kind(account, view["id"], self.ledger, self.dice)
            for kind, account in zip(kinds, accounts, strict=True)
        ]
        return clients, [self.add(client) for client in clients]

    def add(self, client):
        self._clients.append(client)
        return self._start(client.run())

    def running_games(self):
        ended = {client.game_id for client in self._clients if client.over}
        return {client.game_id for client in self._clients if client.receipt.view} - ended

    def in_flight(self, url=None):
        """Return the moves that have been sent, to that web process or to any, and have no answer yet."""
        waiting = [attempt for attempt in self.ledger.attempts if attempt.on_its_way_to]
        return [each for each in waiting if not each.answers and url in (None, each.on_its_way_to)]

    async def wind_down(self, patience):
        """Let the games end, and return whether they did.

        It gives up once no client has got a move for `patience` seconds. The checks then say what is stuck.
        """
        self.winding_down, progress = True, None
        while unfinished := [task for task in self._work if not task.done()]:
            before, progress = progress, sum(len(receipt.moves) for receipt in self.ledger.receipts)
            if before == progress:
                for task in unfinished:
                    task.cancel()
                return False
            await asyncio.wait(unfinished, timeout=patience)
        return True

    def _start(self, work):
        self._work.append(self.tasks.create_task(work))
        return self._work[-1]

    async def _keep_playing(self, seating):
        first = True
        while not self.winding_down:
            _clients, playing = await self.deal(seating, first=first)
            await asyncio.wait(playing)
            first = False
