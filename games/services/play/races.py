"""Keeping a bot account from winning every race against people."""

import math
from datetime import datetime

from games.engine import AnyTable, Json, Seat
from games.models import Game
from games.problems import Problem
from games.services.timing.clocks import Timers

RACES = ("blitz", "catch")


def held_back(game: Game, table: AnyTable) -> list[Seat]:
    """Return the seats of bot accounts, as long as a person is in."""
    bots = [seat.letter for seat in game.taken_seats if seat.user and seat.user.is_bot]
    people = (seat.letter for seat in game.taken_seats if seat.user and not seat.user.is_bot)
    return bots if bots and any(map(table.state.is_in, people)) else []


def check(timers: Timers, seat: Seat, move: Json, now: datetime) -> None:
    """Refuse a bot account's blitz or catch until a computer player in its seat would act."""
    if move["type"] in RACES and (earliest := timers.racing_from.get(seat, now)) > now:
        raise Problem("too_early", retry_after=math.ceil((earliest - now).total_seconds()), retry_at=earliest)
