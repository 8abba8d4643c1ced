"""Sockets whose clients stop reading."""

import asyncio
import re
import socket
import time
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed

from tools.drills.clients import SocketClient
from tools.drills.ledger import require
from tools.drills.load import Seating

READERS = 3
RECEIVE_BUFFER = 16 * 1024
LONGEST_STALL = 1500
"""In moves of the game that they watch, so that a slow machine makes no difference."""


class Hoarder(SocketClient):
    """While `hoarding`, it plays without a pause and picks up whenever it can, so the game never ends."""

    hoarding = True
    thought = (0.005, 0.015)

    def choose(self, view):
        pick_up = {"type": "pickup"}
        if self.hoarding and any(offer["move"] == pick_up for offer in view["offers"]):
            return pick_up
        return super().choose(view)


class Stalled(SocketClient):
    """An onlooker who takes nothing from TCP until its socket is cut.

    It keeps sending, or Daphne's own ping would end it.
    """

    cut = None

    async def connect(self, path):
        if self.cut:
            return await super().connect(path)
        line, address = socket.socket(), urlsplit(self.account.url)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
        line.connect((address.hostname, address.port))
        connection = await self.account.connect(path, sock=line, max_queue=1)
        with suppress(ConnectionClosed):
            while True:
                await connection.send('{"type": "ping"}')
                await asyncio.sleep(2)
        self.cut = time.monotonic()
        return connection


async def stall(run):
    """onlookers of a fast game stop reading their sockets"""
    load = run.load
    players, _playing = await load.deal(Seating("long-shithead", (Hoarder, Hoarder)))
    game_id = players[0].game_id
    await run.play_on()
    run.note_hit(await run.moves_in_flight())
    readers = [Stalled(load.account(), game_id, run.ledger, load.dice) for _ in range(READERS)]
    for reader in readers:
        load.add(reader)
    while not all(reader.cut for reader in readers):
        require(not players[0].over, "The game ended before the stalled sockets were cut.")
        require(players[0].receipt.seq < LONGEST_STALL, "A stalled socket was never cut.")
        await asyncio.sleep(0.2)
    end = time.monotonic()
    load.add(SocketClient(load.account(), game_id, run.ledger, load.dice))
    for player in players:
        player.hoarding = False
    await run.play_on()

    # A backlog also shows that the game went on, and didn't wait for these readers.
    backlogs = [int(size) for size in re.findall(r"didn't read the (\d+) bytes", run.logged())]
    require(len(backlogs) == READERS, f"{len(backlogs)} sockets were cut for a backlog, not {READERS}.")
    others = [receipt for receipt in run.ledger.receipts if receipt.name != Stalled.__name__]
    require(not any(receipt.drops for receipt in others), "A client that did read lost its socket.")
    moves = run.moves_between(run.hit.time, end)
    slowest = max(attempt.seconds for attempt in moves)
    run.require_no_error()
    return (
        f"{READERS} readers cut within {end - run.hit.time:.1f} s, with at most {max(backlogs) // 1024} KiB"
        f" waiting; {len(moves)} moves meanwhile, the slowest {slowest * 1000:.0f} ms"
    )
