"""Who must act by when. Times are passed in, and nothing here touches the database."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from games.engine import Json, Seat, Waiting
from games.services.timing.agreements import Pausing, Proposal
from games.services.timing.clocks import Clock
from games.services.timing.pauses import NO_PAUSES, Pauses, QuietHours

GRACE_TURNS = 3
LONGEST_GRACE = 300
DEAL_GUARDS, LONGEST_DEAL = 2, 3
"""For so many guards, but at most so many seconds, computer players let people watch the deal."""
SCORING_GUARDS, LONGEST_SCORING = 5, 8
"""The same for the pause between two deals of a match, in which people read what each has scored."""
MOST_QUIET_CHANGES = 3
"""How often one running clock follows new quiet hours. Pushing them along would else stop it for ever."""


class Hold(Struct, frozen=True):
    """The only person left has asked the computer players to wait."""

    seat: Seat
    until: datetime


class Timers(Struct, omit_defaults=True):
    """The running clocks of one game."""

    deadlines: dict[Seat, datetime] = field(default_factory=dict)
    guard_until: datetime | None = None
    absent: list[Seat] = field(default_factory=list)
    """Who was away at the start and hasn't come since. Their clocks don't start before `grace_until`."""
    grace_until: datetime | None = None
    planned: dict[Seat, datetime] = field(name="bots", default_factory=dict)
    """When each computer player will next look at its cards, and each order or move ahead will act.
    Never shown."""
    racing_from: dict[Seat, datetime] = field(default_factory=dict)
    """When each bot account that plays against people may blitz or catch at this moment."""
    pauses: dict[Seat, Pauses] = field(default_factory=dict)
    """Those that each deadline allows for. They say how much of the time until then is left on the clock."""
    quiet_changes: dict[Seat, int] = field(default_factory=dict)
    set_aside: dict[Seat, float] = field(default_factory=dict)
    """The seconds cut from a clock by going live, which switching back returns."""
    proposal: Proposal | None = None
    """To go on live."""
    pausing: Pausing | None = None
    dealing_until: datetime | None = None
    held: Hold | None = None
    """The timers that it stops are stored as if it lasted to its end, so it needs no task."""
    hurried: bool = False
    """The rest is being skipped, so there is no guard."""

    @staticmethod
    def load(stored: Json) -> "Timers":
        return msgspec.convert(stored, Timers)

    @property
    def paused_until(self) -> datetime | None:
        """The end of an agreed pause. It can have passed, until the game is next woken."""
        return self.pausing.until if self.pausing else None

    def next_wake(self) -> datetime | None:
        if self.paused_until:
            return self.paused_until
        # While a seat is awaited, the end of the guard changes nothing.
        ends = self.deadlines.values() or ([self.guard_until] if self.guard_until else [])
        return min([*ends, *self.planned.values()], default=None)

    def public(self) -> tuple[object, ...]:
        """What everybody is shown of these, whatever the time."""
        pause = self.pausing and (self.pausing.proposal, self.pausing.until, self.pausing.ready)
        return self.deadlines, self.guard_until, self.absent, self.held, self.hurried, pause

    def public_at(self, now: datetime) -> tuple[object, ...]:
        """What everybody is shown besides, which can begin or end by time alone."""
        proposals = self.open_proposal(now), self.pausing and self.pausing.open_proposal(now)
        return [self.pauses_of(seat).until(now) for seat in sorted(self.deadlines)], proposals

    def pauses_of(self, seat: Seat) -> Pauses:
        return self.pauses.get(seat, NO_PAUSES)

    def keeps_other_hours(self, seat: Seat, quiet: QuietHours | None) -> bool:
        return self.quiet_changes.get(seat, 0) >= MOST_QUIET_CHANGES and self.pauses_of(seat).quiet != quiet

    def open_proposal(self, now: datetime) -> Proposal | None:
        return self.proposal if self.proposal and self.proposal.until > now else None

    def wait_for_absent(self, seen: Mapping[Seat, datetime | None], clock: Clock, now: datetime) -> None:
        """Mark as absent, at a live start, whoever hasn't looked for the length of a turn."""
        lately = now - timedelta(seconds=clock.turn)
        self.absent = [seat for seat, time in seen.items() if not time or time < lately]
        self.grace_until = now + timedelta(seconds=min(GRACE_TURNS * clock.turn, LONGEST_GRACE))

    def move_grace(self, until: datetime) -> None:
        """Let the grace of a game that has just been dealt end at another time."""
        for seat in self.deadlines.keys() & self.absent:
            self.deadlines[seat] += until - (self.grace_until or until)
        self.grace_until = until

    def wait_for_deal(self, clock: Clock, now: datetime) -> None:
        self.dealing_until = now + timedelta(seconds=min(DEAL_GUARDS * clock.guard, LONGEST_DEAL))

    def hold(self, seat: Seat, until: datetime, now: datetime) -> None:
        """Stop all timers but the seat's own clock, from `now` to `until`."""
        self.release(now)
        if until > now:
            self.held = Hold(seat, until)
            self._put_off(until - now, but=seat)

    def release(self, now: datetime) -> None:
        """End a hold, if there is one. Each timer goes on from where it stood."""
        if self.held and self.held.until > now:
            self._put_off(now - self.held.until, but=self.held.seat)
        self.held = None

    def leave_out_pause(self, now: datetime) -> None:
        """Set all timers as if an agreed pause ended `now`, so that no change to the game need know of it."""
        if self.paused_until and self.paused_until > now:
            self._put_all_off(now - self.paused_until)

    def allow_for_pause(self, now: datetime) -> None:
        """The reverse, before they are stored. The pause may have begun or been shortened in between."""
        if self.paused_until and self.paused_until > now:
            self._put_all_off(self.paused_until - now)

    def _put_all_off(self, by: timedelta) -> None:
        self._put_off(by)
        self.racing_from = {seat: time + by for seat, time in self.racing_from.items()}
        self.grace_until = self.grace_until and self.grace_until + by
        self.dealing_until = self.dealing_until and self.dealing_until + by

    def _put_off(self, by: timedelta, *, but: Seat | None = None) -> None:
        self.deadlines = {seat: time if seat == but else time + by for seat, time in self.deadlines.items()}
        self.planned = {seat: time + by for seat, time in self.planned.items()}
        self.guard_until = self.guard_until and self.guard_until + by

    def hurry(self, now: datetime) -> None:
        self.hurried, self.dealing_until = True, None
        self.planned = dict.fromkeys(self.planned, now)
        self.guard_until = self.guard_until and now

    def arrive(self, seat: Seat, waiting: Waiting, clock: Clock, now: datetime) -> None:
        self.absent.remove(seat)
        if seat in self.deadlines:
            self.deadlines[seat] = min(self.deadlines[seat], now + clock.allowance(waiting))

    def set_deadlines(
        self,
        waiting: Waiting,
        running_on: Collection[Seat],
        clock: Clock,
        now: datetime,
        pauses: Mapping[Seat, Pauses],
    ) -> None:
        """Give each awaited seat its full time, unless its clock is among those `running_on`."""
        for seat in [seat for seat in self.deadlines if seat not in running_on or seat not in waiting.seats]:
            for of_clocks in (self.deadlines, self.pauses, self.quiet_changes, self.set_aside):
                of_clocks.pop(seat, None)
        for seat in sorted(waiting.seats):
            own = NO_PAUSES if waiting.kind == "look" else pauses.get(seat, NO_PAUSES)
            if seat in self.deadlines:
                self._follow_pauses(seat, own, now)
                continue
            start = max(now, self.grace_until or now) if seat in self.absent else now
            self.deadlines[seat] = own.after(start, clock.allowance(waiting))
            if own != NO_PAUSES:
                self.pauses[seat] = own

    def _follow_pauses(self, seat: Seat, new: Pauses, now: datetime) -> None:
        """Move a deadline to suit other pauses. The clock keeps the time that it has left."""
        old, changes = self.pauses_of(seat), self.quiet_changes.get(seat, 0)
        if changes >= MOST_QUIET_CHANGES:
            new = replace(new, quiet=old.quiet)
        if new == old or self.deadlines[seat] <= now:
            return
        if new.quiet != old.quiet:
            self.quiet_changes[seat] = changes + 1
        self.deadlines[seat] = new.after(now, old.between(now, self.deadlines[seat]))
        self.pauses[seat] = new

    def give_back(
        self, start: datetime, end: datetime, waiting: Waiting, clock: Clock, last_move: datetime
    ) -> None:
        """Give an outage back: at `end` everything has as long to run as it had at `start`.

        A clock can be younger than `start`, and must not come out fuller than it began.
        """
        since = min(max(start, last_move), end)

        def later(time: datetime) -> datetime:
            return time + (end - since) if time > since else time

        for seat, deadline in self.deadlines.items():
            if deadline > start:
                pauses = self.pauses_of(seat)
                fullest = max(clock.allowance(waiting), pauses.between(since, max(since, deadline)))
                self.deadlines[seat] = pauses.after(end, min(pauses.between(start, deadline), fullest))
        self.planned = {seat: later(time) for seat, time in self.planned.items()}
        self.racing_from = {seat: later(time) for seat, time in self.racing_from.items()}
        self.guard_until = self.guard_until and later(self.guard_until)
        self.grace_until = self.grace_until and later(self.grace_until)
        self.held = self.held and replace(self.held, until=later(self.held.until))
        if self.pausing and self.pausing.until:
            self.pausing.until = later(self.pausing.until)

    def spare(self, since: datetime, now: datetime) -> None:
        """Give the clocks that have run out after `since` what they had left then."""
        for seat, deadline in self.deadlines.items():
            if since < deadline <= now:
                self.deadlines[seat] = now + (deadline - since)

    def go_live(self, waiting: Waiting, live: Clock, now: datetime) -> None:
        for seat, deadline in self.deadlines.items():
            left = self.pauses_of(seat).between(now, deadline)
            kept = min(left, live.allowance(waiting))
            self.deadlines[seat], self.set_aside[seat] = now + kept, (left - kept).total_seconds()
        soon = now + timedelta(seconds=live.guard)
        self.guard_until = self.guard_until and min(self.guard_until, soon)
        self.pauses, self.quiet_changes, self.planned = {}, {}, {}
        self.racing_from = {seat: min(time, soon) for seat, time in self.racing_from.items()}

    def go_back(self, waiting: Waiting, live: Clock, home: Clock) -> None:
        """Go back to the clock by correspondence. Time that a seat has used, at either pace, stays used."""
        longer_by = max(0, (home.allowance(waiting) - live.allowance(waiting)).total_seconds())
        for seat in self.deadlines:
            self.deadlines[seat] += timedelta(seconds=self.set_aside.pop(seat, longer_by))

    def open_window(self, clock: Clock, now: datetime, *, between_deals: bool = False) -> None:
        seconds = min(SCORING_GUARDS * clock.guard, LONGEST_SCORING) if between_deals else clock.guard
        self.guard_until = now + timedelta(seconds=0 if self.hurried else seconds)
