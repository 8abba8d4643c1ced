"""A site in use: live games at a human pace, beside idle sockets."""

import asyncio
import time
from contextlib import asynccontextmanager
from random import Random

from tools.benchmarks.figures import FailedRun
from tools.rig.players import FollowedGame, Refused, http_client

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


class Crowd:
    """Plays a live game for each foursome, beside idle tabs, and times moves and the closing of windows.

    `moves` and `closes` are seconds. Each is noted when it is complete, if it began while `counting`.

    An awaited player takes half to one and a half times `thinking`, from when all can see the last move.
    """

    def __init__(self, foursomes, tabs, thinking):
        self.foursomes, self.tabs, self.thinking = foursomes, tabs, thinking
        self.moves, self.closes = [], []
        self.counting = False
        self._lists, self._games = [], {}
        self._leaving = False
        self._dice = Random(1)

    async def arrive(self, tasks, seconds):
        """Opens the tabs, then the games. Evenly, so that the sockets' periodic work is spread out."""

        async def spread(count, come):
            began = time.perf_counter()
            for number in range(count):
                await asyncio.sleep(began + seconds / 2 * number / count - time.perf_counter())
                arrivals.create_task(come(number))

        async def open_tab(number):
            async with arriving:
                await self.tabs[number].open(self._dice)

        async def sit_down(number):
            async with arriving:
                self._lists += [await player.watch_list() for player in self.foursomes[number]]
                self._games[number] = await FollowedGame.open(
                    self.foursomes[number], Random(number), variant="mad"
                )
            tasks.create_task(self._play(number))

        arriving = asyncio.Semaphore(8)
        for count, come in ((len(self.tabs), open_tab), (len(self.foursomes), sit_down)):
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
            game = self._games[number]
            if game.over:
                await game.close()
                self._games[number] = await FollowedGame.open(game.players, game.dice, variant="mad")
            elif game.view.waiting_for:
                await self._move(game)
            else:
                await self._see_window_close(game)

    async def _move(self, game):
        """Makes a move. It is timed from when it was meant to be sent, so a delay on this side counts too."""
        meant = time.perf_counter() + self.thinking * game.dice.uniform(0.5, 1.5)
        await asyncio.sleep(meant - time.perf_counter())
        counted, delay = self.counting, time.perf_counter() - meant
        try:
            seconds = delay + await game.move()
        except Refused as refused:
            if refused.code != "too_late":
                raise
            # The server was so slow that the seat's clock ran out.
            seconds = time.perf_counter() - meant
            await game.reach(game.view.seq + 1)
        if counted:
            self.moves.append(seconds)

    async def _see_window_close(self, game):
        due = game.view.guard_until.timestamp() - time.time() + time.perf_counter()
        counted = self.counting
        seconds = await game.reach(game.view.seq + 1) - due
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
            *(each for game in self._games.values() for each in game.sockets.values()),
        ]


@asynccontextmanager
async def gathered(setup, live_games, options):
    """Gives a crowd that has arrived, and the group of its tasks. The set-up must have stored games."""
    wanted = 4 * live_games + options.sockets // 2
    active = setup.call("tools.rig.stored_games", "print_active_players", wanted)
    if len(active) < wanted:
        raise FailedRun(f"This takes {wanted} players with running games. Store more --games.")
    async with http_client() as http:
        tokens, games = zip(*active, strict=True)
        players = setup.players(http, tokens)
        foursomes = [players[first : first + 4] for first in range(0, 4 * live_games, 4)]
        crowd = Crowd(
            foursomes,
            list(map(Tab, players[4 * live_games :], games[4 * live_games :])),
            options.thinking / 1000,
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
