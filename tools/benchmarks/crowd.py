"""A site in use: live tables at a human pace, beside idle sockets."""

import asyncio
import time
from contextlib import asynccontextmanager
from random import Random

from tools.benchmarks.figures import Spoiled
from tools.rig.players import Refused, Table, http_client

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
        raise Spoiled(f"{socket.connection.request.path} has been silent for over {LONGEST_SILENCE} s.")


class Crowd:
    """`moves` and `closes` are seconds. Each is noted when it is complete, if it began while `counting`.

    An awaited player takes half to one and a half times `thinking`, from when all can see the last move.
    """

    def __init__(self, fours, tabs, thinking):
        self.fours, self.tabs, self.thinking = fours, tabs, thinking
        self.moves, self.closes = [], []
        self.counting = False
        self._lists, self._tables = [], {}
        self._leaving = False
        self._dice = Random(1)

    async def arrive(self, tasks, seconds):
        """Tabs, then tables. Evenly, so that the sockets' periodic work is spread as on a real site."""

        async def spread(count, come):
            began = time.perf_counter()
            for number in range(count):
                await asyncio.sleep(began + seconds / 2 * number / count - time.perf_counter())
                arrivals.create_task(come(number))

        async def open_tab(number):
            async with at_the_door:
                await self.tabs[number].open(self._dice)

        async def sit_down(number):
            async with at_the_door:
                self._lists += [await player.watch_list() for player in self.fours[number]]
                self._tables[number] = await Table.open(self.fours[number], Random(number), variant="mad")
            tasks.create_task(self._play(number))

        at_the_door = asyncio.Semaphore(8)
        for count, come in ((len(self.tabs), open_tab), (len(self.fours), sit_down)):
            async with asyncio.TaskGroup() as arrivals:
                await spread(count, come)

    async def churn(self, tabs_a_second):
        """Idle players leave, and come back to any of their games."""
        while not self._leaving:
            tab, began = self._dice.choice(self.tabs), time.perf_counter()
            await tab.close()
            await tab.open(self._dice)
            await asyncio.sleep(began + 1 / tabs_a_second - time.perf_counter())

    async def _play(self, number):
        while not self._leaving:
            table = self._tables[number]
            if table.over:
                await table.close()
                self._tables[number] = await Table.open(table.players, table.dice, variant="mad")
            elif table.view.waiting_for:
                await self._move(table)
            else:
                await self._see_window_close(table)

    async def _move(self, table):
        """Timed from when it was meant to be sent, so a delay on this side counts too."""
        meant = time.perf_counter() + self.thinking * table.dice.uniform(0.5, 1.5)
        await asyncio.sleep(meant - time.perf_counter())
        counted, delay = self.counting, time.perf_counter() - meant
        try:
            seconds = delay + await table.move()
        except Refused as refused:
            if refused.code != "too_late":
                raise
            # The server was so slow that the seat's clock ran out.
            seconds = time.perf_counter() - meant
            await table.reach(table.view.seq + 1)
        if counted:
            self.moves.append(seconds)

    async def _see_window_close(self, table):
        due = table.view.guard_until.timestamp() - time.time() + time.perf_counter()
        counted = self.counting
        seconds = await table.reach(table.view.seq + 1) - due
        if counted:
            self.closes.append(seconds)

    def leave(self):
        self.counting, self._leaving = False, True

    @property
    def sockets(self):
        idle = [socket for tab in self.tabs for socket in tab.sockets]
        return [
            *idle,
            *self._lists,
            *(each for table in self._tables.values() for each in table.sockets.values()),
        ]


@asynccontextmanager
async def gathered(setup, tables, options):
    """A crowd that has arrived, and the group of its tasks. The set-up must be stocked."""
    wanted = 4 * tables + options.sockets // 2
    regulars = setup.call("tools.rig.stored_games", "print_regulars", wanted)
    if len(regulars) < wanted:
        raise Spoiled(f"This takes {wanted} players with running games. Store more --games.")
    async with http_client() as http:
        tokens, games = zip(*regulars, strict=True)
        players = setup.players(http, tokens)
        fours = [players[first : first + 4] for first in range(0, 4 * tables, 4)]
        crowd = Crowd(
            fours, list(map(Tab, players[4 * tables :], games[4 * tables :])), options.thinking / 1000
        )
        async with asyncio.TaskGroup() as tasks:
            began = time.monotonic()
            await crowd.arrive(tasks, options.arrival)
            print(f"{setup.name}: all had arrived after {time.monotonic() - began:.0f} s", flush=True)
            yield crowd, tasks
            crowd.leave()
        for socket in crowd.sockets:
            check_alive(socket)
        await asyncio.gather(*(socket.close() for socket in crowd.sockets))
