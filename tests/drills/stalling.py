"""Sockets whose clients stop reading."""

import asyncio
import re
import socket
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed

from tests.drills.clients import SocketClient
from tests.drills.ledger import require
from tests.drills.load import Seating

READERS = 8
RECEIVE_BUFFER = 16 * 1024
LONGEST_STALL = 150
MOST_GROWTH_MB = 40
SLOWEST_MOVE = 5
"""A server that waited for a stalled reader would take at least the 10 s until that is cut."""


class Hoarder(SocketClient):
    """While `hoarding`, it plays without a pause and picks up whenever it can, so that the game never ends."""

    hoarding = True
    thought = (0.005, 0.015)

    def choose(self, view):
        pick_up = {"type": "pickup"}
        if self.hoarding and any(offer["move"] == pick_up for offer in view["offers"]):
            return pick_up
        return super().choose(view)


class Stalled(SocketClient):
    """An onlooker who takes nothing from TCP until its socket is cut. It keeps sending, or Daphne's own ping
    would end it."""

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
                await asyncio.sleep(0.5)
        self.cut = time.monotonic()
        return connection


async def stall(scene):
    """onlookers of a fast game stop reading their sockets"""
    load = scene.load
    listeners = [process for process in scene.cluster.processes.values() if process.listens]
    players, _playing = await load.deal(Seating("long-shithead", (Hoarder, Hoarder)))
    game_id = players[0].game_id
    await scene.play_on()
    before = peak = _megabytes(listeners)
    scene.note_hit(await scene.moves_in_flight())
    readers = [Stalled(load.account(), game_id, scene.ledger, load.dice) for _ in range(READERS)]
    for reader in readers:
        load.add(reader)
    while not all(reader.cut for reader in readers):
        require(not players[0].over, "The game ended before the stalled sockets were cut.")
        require(time.monotonic() - scene.hit.time < LONGEST_STALL, "A stalled socket was never cut.")
        await asyncio.sleep(0.2)
        peak = max(peak, _megabytes(listeners))
    end = time.monotonic()
    load.add(SocketClient(load.account(), game_id, scene.ledger, load.dice))
    for player in players:
        player.hoarding = False
    await scene.play_on()

    backlogs = [int(size) for size in re.findall(r"didn't read the (\d+) bytes", scene.logged())]
    require(len(backlogs) == READERS, f"{len(backlogs)} sockets were cut for a backlog, not {READERS}.")
    require(peak - before < MOST_GROWTH_MB, f"The server grew by {peak - before:.0f} MB.")
    others = [receipt for receipt in scene.ledger.receipts if receipt.name != Stalled.__name__]
    require(not any(receipt.drops for receipt in others), "A client that did read lost its socket.")
    moves = scene.moves_between(scene.hit.time, end)
    slowest = max(attempt.seconds for attempt in moves)
    require(slowest < SLOWEST_MOVE, f"Another client's move took {slowest:.1f} s.")
    scene.require_no_error()
    return (
        f"{READERS} readers cut within {end - scene.hit.time:.1f} s, with at most {max(backlogs) // 1024} KiB"
        f" waiting; memory grew by {peak - before:.0f} MB; {len(moves)} moves meanwhile, the slowest"
        f" {slowest * 1000:.0f} ms"
    )


def _megabytes(processes):
    statuses = [Path(f"/proc/{process.pid}/status").read_text() for process in processes]
    return sum(int(re.search(r"VmRSS:\s*(\d+) kB", status)[1]) for status in statuses) / 1024
