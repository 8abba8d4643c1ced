"""Tables at which everybody answers at once, so that a time-out there is the site's fault."""

import time

from tools.drills.clients import HttpClient, SocketClient
from tools.drills.ledger import require
from tools.drills.load import Seating
from tools.drills.run import until

CLOCK = {"guard": 0.15, "answer": 5, "turn": 5}
"""Shorter than the stalls of 8 s, and long enough for a crowded machine."""
MOVES_AFTERWARDS = 5


class PunctualOnASocket(SocketClient):
    missed_windows = 0


class PunctualOverHttp(HttpClient):
    missed_windows = 0


SEATINGS = (
    Seating("short-mad", (PunctualOnASocket, PunctualOnASocket, PunctualOverHttp), clock=CLOCK),
    Seating("short-shithead", (PunctualOverHttp, PunctualOnASocket), clock=CLOCK),
)


class Punctual:
    def __init__(self, run):
        self.run = run

    @classmethod
    async def seated(cls, run):
        tables = cls(run)
        run.load.open_tables(len(SEATINGS), SEATINGS)
        await tables.play_on()
        return tables

    def games(self):
        return [self.run.database.game(game_id) for game_id in sorted(self._ids())]

    def moves_since(self, start):
        ids = self._ids()
        return [each for each in self.run.moves_between(start, time.monotonic()) if each.game in ids]

    async def play_on(self):
        start, wanted = time.monotonic(), MOVES_AFTERWARDS * len(SEATINGS)
        await until(lambda: len(self.moves_since(start)) >= wanted, "The punctual tables stood still")

    async def require_none_timed_out(self):
        await self.play_on()
        late = [(game.id, move.seat) for game in self.games() for move in game.moves if move.is_time_out]
        require(not late, f"Players who answer at once were timed out {len(late)} times, first: {late[:1]}")

    def _ids(self):
        return {each.game for each in self.run.ledger.receipts if "Punctual" in each.name}
