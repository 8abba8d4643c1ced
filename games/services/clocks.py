"""Who must act by when. Times are passed in, and nothing here touches the database."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from random import Random

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct, field

from games.engine import Json, Seat, Waiting
from games.problems import bad_request

DAY = 24 * 3600


class Clock(Struct, frozen=True):
    """Seconds, as chosen for a table."""

    guard: float
    answer: float
    turn: float

    def allowance(self, waiting: Waiting) -> timedelta:
        usual = self.answer if waiting.kind == "window" else self.turn
        return timedelta(seconds=usual if waiting.seconds is None else waiting.seconds)


DEFAULT_CLOCKS = {
    "live": Clock(guard=1.5, answer=10, turn=40),
    "correspondence": Clock(guard=10, answer=DAY, turn=2 * DAY),
}
RANGES = {"guard": (0, 3600), "answer": (0.1, 14 * DAY), "turn": (0.1, 14 * DAY)}

GRACE_TURNS = 3
LONGEST_GRACE = 300
LONGEST_THOUGHT = 1.5
REACTION = (0.55, 0.95)
"""The part of the guard after which a computer player acts: late enough for a quick person to be first."""


def choose_clock(pace: str, changes: Mapping[str, float]) -> Clock:
    for name, seconds in changes.items():
        least, most = RANGES[name]
        if not least <= seconds <= most:
            text = _("The clock “%(name)s” takes from %(least)s to %(most)s seconds.")
            raise bad_request(f"clock.{name}", text % {"name": name, "least": least, "most": most})
    return msgspec.structs.replace(DEFAULT_CLOCKS[pace], **changes)


class Timers(Struct, omit_defaults=True):
    """The running clocks of one game."""

    deadlines: dict[Seat, datetime] = field(default_factory=dict)
    guard_until: datetime | None = None
    absent: list[Seat] = field(default_factory=list)
    """Who was away at the start and hasn't come since. Their clocks don't start before `grace_until`."""
    grace_until: datetime | None = None
    bots: dict[Seat, datetime] = field(default_factory=dict)
    """When each computer player will next look at its cards. Never shown."""

    @staticmethod
    def load(stored: Json) -> "Timers":
        return msgspec.convert(stored, Timers)

    def next_wake(self) -> datetime | None:
        # While a seat is awaited, the end of the guard changes nothing.
        ends = self.deadlines.values() or ([self.guard_until] if self.guard_until else [])
        return min([*ends, *self.bots.values()], default=None)

    def wait_for_absent(self, seen: Mapping[Seat, datetime | None], clock: Clock, now: datetime) -> None:
        """At a live start, whoever hasn't looked at the table for the length of a turn counts as away."""
        lately = now - timedelta(seconds=clock.turn)
        self.absent = [seat for seat, time in seen.items() if not time or time < lately]
        self.grace_until = now + timedelta(seconds=min(GRACE_TURNS * clock.turn, LONGEST_GRACE))

    def arrive(self, seat: Seat, waiting: Waiting, clock: Clock, now: datetime) -> None:
        self.absent.remove(seat)
        if seat in self.deadlines:
            self.deadlines[seat] = min(self.deadlines[seat], now + clock.allowance(waiting))

    def set_deadlines(
        self, waiting: Waiting, running_on: Collection[Seat], clock: Clock, now: datetime
    ) -> None:
        """Each awaited seat gets its full time, unless its clock is among those `running_on`."""
        kept = {seat: time for seat, time in self.deadlines.items() if seat in running_on}
        late_start = max(now, self.grace_until or now)
        self.deadlines = {
            seat: kept.get(seat) or (late_start if seat in self.absent else now) + clock.allowance(waiting)
            for seat in sorted(waiting.seats)
        }

    def plan_bot(self, seat: Seat, waiting: Waiting, clock: Clock, now: datetime, dice: Random) -> None:
        """The delay depends on nothing that the computer player holds, so it gives nothing away."""
        answers = waiting.kind == "window" or seat not in waiting.seats
        span = clock.guard if answers else min(clock.guard, LONGEST_THOUGHT)
        self.bots[seat] = now + timedelta(seconds=span * dice.uniform(*REACTION))
