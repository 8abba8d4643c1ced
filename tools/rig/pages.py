"""Players who do what a game's page does: its login, its sockets, its transport and its advice.

The page previews a card that the pointer rests on or whose sheet is open, and asks for hints, at most once
for a view, at a card that can't be laid. The model of that is a preview before each card laid, and hints
before a share of the moves.
"""

import asyncio
import time
from typing import NamedTuple

from tools.rig.players import FollowedGame, Player, Refused

LIST_PATH = "me/?changes=true"
PREVIEWED = ("play", "blitz", "defend")
HINTED_SHARE = 1 / 3
CSRF_TOKEN = "x" * 32


class Habits(NamedTuple):
    over_socket: bool
    """Whether moves and advice go over the game's socket, and not by HTTP."""
    list_path: str | None = None
    asks_advice: bool = False


TODAY = Habits(over_socket=True, list_path=LIST_PATH, asks_advice=True)


class Page(Player):
    def __init__(self, http, url, session, habits=TODAY):
        self.http, self.url, self.habits = http, url, habits
        self.headers = {
            "Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}",
            "Origin": url,
            "X-CSRFToken": CSRF_TOKEN,
            "Accept-Language": "en",
        }

    async def watch_list(self):
        return await super().watch_list(self.habits.list_path)

    async def move(self, game_id, socket, move, key):
        if self.habits.over_socket:
            return await socket.move(move, key)
        return (await self.post(f"games/{game_id}/moves/", move, key))["seq"]

    async def hints(self, game_id, socket):
        if self.habits.over_socket:
            await socket.ask(type="hints")
        else:
            await self.get(f"games/{game_id}/hints/")

    async def preview(self, game_id, socket, move, seq):
        if self.habits.over_socket:
            await socket.ask(type="preview", move=move, seq=seq)
        else:
            await self.post(f"games/{game_id}/preview/?seq={seq}", move)


class PageGame(FollowedGame):
    """A game whose players are `Page`s. The times that it gives leave their advice out."""

    @classmethod
    async def resume(cls, game_id, players, dice):
        game = await super().resume(game_id, players, dice)
        game.lists = [await page.watch_list() for page in players if page.habits.list_path]
        return game

    async def advise(self, socket, move):
        page, seq, hinted = self.seated[socket], socket.view.seq, self.dice.random() < HINTED_SHARE
        if page.habits.asks_advice and hinted:
            await page.hints(self.id, socket)
        if page.habits.asks_advice and move["type"] in PREVIEWED:
            await page.preview(self.id, socket, move, seq)

    async def move(self, pause=0):
        """Gets the advice for a random move, and makes it after the pause."""
        socket, move = self.choose()
        await self.advise(socket, move)
        if pause:
            await asyncio.sleep(pause)
        seconds = await self.make(socket, move)
        await self.sit_out_windows()
        return seconds

    async def move_after(self, thinking):
        """Moves after so many seconds, whether or not the advice has come, as a player would.

        Returns by how much this process was late in sending the move, and the seconds from then on.
        If a clock ran out during the thinking, there is no move and it returns None.
        """
        (socket, move), seq = self.choose(), self.view.seq
        meant = time.perf_counter() + thinking
        advice = asyncio.create_task(self._advise_after(thinking / 2, socket, move, seq))
        await asyncio.sleep(thinking)
        sent, times = time.perf_counter(), None
        if socket.seq == seq:
            try:
                times = sent - meant, await self.make(socket, move)
            except Refused as refused:
                # The server was so slow that the seat's clock ran out.
                if refused.code != "too_late" and socket.seq == seq:
                    raise
                times = sent - meant, time.perf_counter() - sent
        await advice
        if self.view.seq == seq:
            await self.reach(seq + 1)
        return times

    async def _advise_after(self, seconds, socket, move, seq):
        await asyncio.sleep(seconds)
        if socket.seq == seq:
            await self.advise(socket, move)

    async def leave(self):
        await super().leave()
        for socket in self.lists:
            socket.check()
            await socket.close()
