"""Keeping a bot account from winning every race against people."""

import math
from datetime import datetime, timedelta

from games.bots import calling
from games.bots.offers import with_verbs
from games.engine import AnyTable, Json, Seat
from games.models import Game
from games.problems import Problem
from games.services.timing.clocks import Clock
from games.services.timing.timers import Timers

RACES = ("blitz", "catch")
ASK_AGAIN = timedelta(seconds=1)
"""Nobody knows when a window that waits for people will close."""


def held_back(game: Game, table: AnyTable) -> list[Seat]:
    """Return the seats of bot accounts, as long as a person is in."""
    bots = [seat.letter for seat in game.taken_seats if seat.user and seat.user.is_bot]
    people = (seat.letter for seat in game.taken_seats if seat.user and not seat.user.is_bot)
    return bots if bots and any(map(table.state.is_in, people)) else []


def check(table: AnyTable, timers: Timers, clock: Clock, seat: Seat, move: Json, now: datetime) -> None:
    """Refuse a bot account's blitz or catch until a computer player in its seat would act."""
    if move["type"] not in RACES or seat not in timers.racing_from:
        return
    earliest = timers.racing_from[seat]
    if move["type"] == "catch" and with_verbs(view := table.view(seat), "catch"):
        # A computer player lets the window close where it can, and only then begins to react.
        if not calling.catch(view, table.variant):
            earliest = max(earliest + timedelta(seconds=clock.guard), now + ASK_AGAIN)
        elif not timers.guard_until:
            earliest += timedelta(seconds=clock.guard)
    if earliest > now:
        raise Problem("too_early", retry_after=math.ceil((earliest - now).total_seconds()), retry_at=earliest)
