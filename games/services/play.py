"""A locked game while it is being changed: the only code that steps the engine and stores what came of it."""

import logging
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from random import SystemRandom
from zoneinfo import ZoneInfo

import msgspec
from django.utils import timezone

from games import bots, engine
from games.engine import Event, Json, Refusal, Seat
from games.models import Cause, Game, Move, Pace, Status
from games.services import announce
from games.services.clocks import Clock, Timers

logger = logging.getLogger(__name__)

MOST_STEPS = 25
"""Computer players with no guard would otherwise hold the lock to the end of their game."""
WINDOW_CLOSED = "window_closed"

_dice = SystemRandom()


def _weekday(game: Game, now: datetime) -> str:
    return engine.WEEKDAYS[now.astimezone(ZoneInfo(game.time_zone)).weekday()]


class Play:
    """Use it inside the transaction that locked the game, and end with `save`."""

    def __init__(self, game: Game, table: engine.AnyTable | None = None) -> None:
        self.game = game
        self.table = table or engine.load(game.snapshot)
        self.now = timezone.now()
        self.clock = Clock(**game.clock)
        self.timers = Timers.load(game.timers)
        self._bots = [seat.letter for seat in game.seats.all() if seat.is_bot]
        self._moves: list[Move] = []

    @classmethod
    def deal(cls, game: Game) -> "Play":
        secret = secrets.token_hex(32)
        table, events = engine.start(game.rules, game.size, secret, weekday=_weekday(game, timezone.now()))
        play = cls(game, table)
        game.status, game.started, game.secret_hash = Status.RUNNING, play.now, engine.secret_hash(secret)
        if game.pace == Pace.LIVE:
            seen = {seat.letter: seat.seen for seat in game.seats.all() if not seat.is_bot}
            play.timers.wait_for_absent(seen, play.clock, play.now)
        play.begin(events)
        return play

    @property
    def at(self) -> str:
        return str(self.table.moment)

    def begin(self, events: list[Event]) -> None:
        """Record the position that the game starts from, and start its clocks."""
        self._record(Cause.DEAL, events)
        self._set_timers(set(), same_window=False)

    def apply(self, seat: Seat, move: Json, cause: Cause) -> Move:
        """Raises the rules' `Refusal`."""
        # A draw is a part of the turn, not a new one.
        draws = move["type"] == "draw"
        record = self._step(cause, lambda: self.table.apply(seat, move), seat, same_task=draws)
        record.sent = move
        return record

    def resign(self, seat: Seat) -> None:
        self._step(Cause.RESIGNATION, lambda: self.table.resign(seat), seat, same_task=True)

    def arrive(self, seat: Seat) -> None:
        if seat in self.timers.absent and (waiting := self.table.waiting()):
            self.timers.arrive(seat, waiting, self.clock, self.now)

    def catch_up(self, *, with_bots: bool = False) -> None:
        """Do all that has come due, oldest first."""
        if not self.table.result and (events := self.table.new_day(_weekday(self.game, self.now))):
            self._record(Cause.CLOCK, events)
        for _ in range(MOST_STEPS):
            timers = self.timers
            times = [*timers.deadlines.items(), *(timers.bots.items() if with_bots else ())]
            if due := [(time, seat) for seat, time in times if time <= self.now]:
                seat = min(due)[1]
                (self._let_bot_act if seat in self._bots else self._time_out)(seat)
            elif timers.guard_until and timers.guard_until <= self.now and not timers.deadlines:
                self._step(Cause.CLOCK, lambda: self.table.close_window() or [Event(WINDOW_CLOSED)])
            else:
                return

    def save(self) -> None:
        game, timers = self.game, self.timers
        old, old_wake = Timers.load(game.timers), game.wake_at
        game.wake_at = timers.next_wake()
        if not self._moves and timers == old and game.wake_at == old_wake:
            return
        game.snapshot, game.timers = self.table.snapshot(), msgspec.to_builtins(timers)
        if self.table.result and not game.result:
            game.status, game.finished, game.result = Status.FINISHED, self.now, self.table.result.as_json()
        game.save()
        Move.objects.bulk_create(self._moves)
        concerned = []
        for seat in game.seats.all():
            if seat.user_id and seat.deadline != timers.deadlines.get(seat.letter):
                seat.deadline = timers.deadlines.get(seat.letter)
                seat.save(update_fields=["deadline"])
                concerned.append(seat.user_id)
        # A computer player that looked and did nothing is nobody's news.
        if self._moves or timers.absent != old.absent:
            announce.changed(game.pk, concerned, game.seq if self._moves else None)
        if game.wake_at and (game.wake_at != old_wake or game.wake_at <= self.now):
            announce.wake_at(game.pk, game.wake_at)

    def _time_out(self, seat: Seat) -> None:
        self._step(Cause.CLOCK, lambda: self.table.time_out(seat), seat)

    def _let_bot_act(self, seat: Seat) -> None:
        """A computer player that fails is timed out, so that it can't hold up the game."""
        self.timers.bots.pop(seat, None)
        try:
            move = bots.decide(self.table.view(seat), _dice)
        except Exception:
            logger.exception("The computer player %s of game %s failed.", seat, self.game.pk)
            move = None
        if move:
            try:
                self.apply(seat, move, Cause.BOT)
                return
            except Refusal as refusal:
                logger.error("The computer player %s of game %s got %s.", seat, self.game.pk, refusal.code)
        if seat in self.timers.deadlines:
            self._time_out(seat)

    def _step(
        self, cause: Cause, act: Callable[[], list[Event]], seat: Seat = "", *, same_task: bool = False
    ) -> Move:
        """A clock runs on while its seat has the same thing to answer. With `same_task`, that is so for
        every seat still awaited in the same way, even though the moment changes."""
        before, moment = self.table.waiting(), self.table.moment
        record = self._record(cause, act(), seat)
        after = self.table.waiting()
        # A window that follows straight on the close of another is a new one.
        same_phase = bool(seat and before and after and before.kind == after.kind)
        same_moment = same_phase and moment == self.table.moment
        running_on = set(self.table.state.seats) if same_moment or (same_phase and same_task) else set()
        if not same_task:
            running_on.discard(seat)
        self._set_timers(running_on, same_window=same_moment)
        return record

    def _set_timers(self, running_on: set[Seat], *, same_window: bool) -> None:
        waiting = self.table.waiting()
        if not waiting:
            self.timers = Timers()
            return
        timers = self.timers
        timers.set_deadlines(waiting, running_on, self.clock, self.now)
        if waiting.kind != "window":
            timers.guard_until = None
        elif not same_window:
            timers.guard_until = self.now + timedelta(seconds=self.clock.guard)
        timers.bots = {seat: time for seat, time in timers.bots.items() if seat in running_on}
        for seat in self._bots:
            # One that has already let this moment go by gets no second try at it.
            is_news = seat not in running_on or seat in waiting.seats
            if is_news and seat not in timers.bots and self.table.offers(seat):
                timers.plan_bot(seat, waiting, self.clock, self.now, _dice)

    def _record(self, cause: Cause, events: list[Event], seat: Seat = "") -> Move:
        self.game.seq += 1
        record = Move(
            game=self.game,
            seq=self.game.seq,
            time=self.now,
            cause=cause,
            seat=seat,
            event_format=engine.EVENT_FORMAT,
            events=msgspec.to_builtins(events),
        )
        self._moves.append(record)
        return record
