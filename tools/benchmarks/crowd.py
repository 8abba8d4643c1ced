"""A site in use: live games at a human pace, beside idle sockets."""

import asyncio
import time
from contextlib import asynccontextmanager
from random import Random

from tools.benchmarks.figures import FailedRun
from tools.rig import lean_http
from tools.rig.pages import PageGame

LONGEST_SILENCE = 25
"""As docs/clients/api.md promises."""


class Tab:
    """An idle player's page of a stored game. Like the real one, it has two sockets."""

    def __init__(self, player, games):
        self.player, self.games, self.sockets = player, games, []

    async def open(self, dice):
        self.sockets = [await self.player.watch_list(), await self.player.follow(dice.choice(self.games))]

    async def close(self):
        sockets, self.sockets = self.sockets, []
        for socket in sockets:
            check_alive(socket)
            await socket.close()


def check_alive(socket):
    socket.check()
    if time.perf_counter() - socket.heard > LONGEST_SILENCE:
        raise FailedRun(f"{socket.connection.request.path} has been silent for over {LONGEST_SILENCE} s.")


async def spread(come, players, seconds):
    """Calls `come` for each of the players. Evenly, so that the sockets' periodic work is spread out."""

    async def one(player):
        async with places:
            await come(player)

    places, began = asyncio.Semaphore(8), time.perf_counter()
    async with asyncio.TaskGroup() as arrivals:
        for number, player in enumerate(players):
            await asyncio.sleep(began + seconds * number / len(players) - time.perf_counter())
            arrivals.create_task(one(player))


class Crowd:
    """Plays live games beside idle tabs, and times moves and the closing of windows.

    `moves` and `closes` are seconds, each noted when it is complete. A move is timed from when it was meant
    to be sent, so it includes this process's own delay, which `delays` has by itself.

    An awaited player takes half to one and a half times `thinking`, from when all can see the last move.
    """

    def __init__(self, tasks, players, tabs, thinking):
        self.tasks, self.players, self.tabs, self.thinking = tasks, players, tabs, thinking
        self.games = {}
        self._leaving = False
        self._dice = Random(1)
        self.start_counting()

    def start_counting(self):
        self.moves, self.closes, self.delays = [], [], []

    async def open_tabs(self, seconds):
        await spread(lambda tab: tab.open(self._dice), self.tabs, seconds)

    async def add_tables(self, count, seconds):
        async def sit_down(number):
            four = self.players[4 * number :][:4]
            self.games[number] = await PageGame.open(four, Random(number), variant="mad")
            self.tasks.create_task(self._play(number))

        await spread(sit_down, range(len(self.games), len(self.games) + count), seconds)

    async def churn(self, tabs_a_second):
        """Idle players leave, and come back to any of their games."""
        while not self._leaving:
            tab, began = self._dice.choice(self.tabs), time.perf_counter()
            await tab.close()
            await tab.open(self._dice)
            await asyncio.sleep(began + 1 / tabs_a_second - time.perf_counter())

    async def _play(self, number):
        while not self._leaving:
            game = self.games[number]
            if game.over:
                await game.close()
                self.games[number] = await PageGame.open(game.players, game.dice, variant="mad")
            elif game.view.waiting_for:
                await self._move(game)
            else:
                await self._see_window_close(game)

    async def _move(self, game):
        if times := await game.move_after(self.thinking * game.dice.uniform(0.5, 1.5)):
            self.moves.append(sum(times))
            self.delays.append(times[0])

    async def _see_window_close(self, game):
        due = game.view.guard_until.timestamp() - time.time() + time.perf_counter()
        closed = await game.reach(game.view.seq + 1)
        self.closes.append(closed - due)

    def leave(self):
        self._leaving = True

    @property
    def sockets(self):
        idle = [socket for tab in self.tabs for socket in tab.sockets]
        return idle + [each for game in self.games.values() for each in (*game.sockets.values(), *game.lists)]


def log_in(setup, live_games, options):
    """The sessions and running games of enough players for a crowd. The set-up must have stored games."""
    wanted = 4 * live_games + options.sockets // 2
    active = setup.call("tools.rig.logins", "print_active_players", wanted)
    if len(active) < wanted:
        raise FailedRun(f"This takes {wanted} players with running games. Store more --games.")
    return active


@asynccontextmanager
async def gathered(setup, live_games, options):
    """Gives a crowd that has arrived, and ends its games afterwards. `setup.filled` is from `log_in`."""
    async with lean_http.Client() as http:
        sessions, games = zip(*setup.filled, strict=True)
        pages, idle = setup.pages(http, sessions), options.sockets // 2
        async with asyncio.TaskGroup() as tasks:
            crowd = Crowd(tasks, pages[idle:], list(map(Tab, pages[:idle], games)), options.thinking / 1000)
            began = time.monotonic()
            await crowd.open_tabs(options.arrival / 2)
            await crowd.add_tables(live_games, options.arrival / 2)
            print(f"{setup.name}: all had arrived after {time.monotonic() - began:.0f} s", flush=True)
            yield crowd
            crowd.leave()
        for socket in crowd.sockets:
            check_alive(socket)
        await spread(PageGame.close, crowd.games.values(), 0)
        await spread(Tab.close, crowd.tabs, 0)
