"""Drawing when the site acts for a seat. No delay depends on cards, so none tells anything."""

from datetime import datetime, timedelta
from random import Random

from games.engine import Seat, Waiting
from games.services.timing.clocks import Clock
from games.services.timing.timers import Timers

LONGEST_THOUGHT = 2
REACTION = (0.55, 0.95)
"""The part of the guard after which a computer player acts: late enough for a quick person to be first."""
TURN_AHEAD = (1.0, 1.4)
"""The guards after which a turn is taken for a player. Until then the top card can still be blitzed."""


def of_computer(
    timers: Timers, seat: Seat, waiting: Waiting, clock: Clock, now: datetime, dice: Random
) -> datetime:
    """Draw when a computer player acts."""
    answers = waiting.kind == "window" or seat not in waiting.seats
    span = clock.guard if answers else min(clock.guard, LONGEST_THOUGHT)
    start = max(now, timers.dealing_until or now)
    return start + timedelta(seconds=0 if timers.hurried else span * dice.uniform(*REACTION))


def of_order(timers: Timers, seat: Seat, clock: Clock, now: datetime, dice: Random) -> datetime:
    """Draw when an order acts: when a computer player would, or else in the rest of the guard."""
    guard = timedelta(seconds=clock.guard)
    end = timers.guard_until if timers.guard_until and timers.guard_until > now else now + guard
    time = end - guard * (1 - dice.uniform(*REACTION))
    time = time if time >= now else now + (end - now) * dice.random()
    return max(time, timers.racing_from.get(seat, time))


def of_turn_ahead(clock: Clock, now: datetime, dice: Random) -> datetime:
    return now + timedelta(seconds=clock.guard * dice.uniform(*TURN_AHEAD))
