"""A locked game while it is being changed: the only code that steps the engine and stores what came of it."""

import logging
import secrets
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from random import SystemRandom

import msgspec
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import engine
from games.bots.away import Instruction, Source
from games.bots.seat_view import SeatView
from games.engine import Event, Json, Refusal, Seat, Waiting
from games.formats.records.replay import rules_part
from games.models import Cause, Game, Move, Pace, Status
from games.services import announce, hooks, kept, places, signals, variants
from games.services.play import computers, instructions, pause_rules, races
from games.services.play.outcome import Outcome
from games.services.play.roster import Roster, people_playing, people_staying
from games.services.timing import arrivals, downtime
from games.services.timing.agreements import COUNTDOWN
from games.services.timing.clocks import Clock, Timers, weekday_in
from games.services.timing.due import Due
from madsite.runtime.database import statements

logger = logging.getLogger(__name__)

MOST_STEPS = 25
"""Computer players with no guard would otherwise hold the lock to the end of their game."""
BOTS_HOLD_THE_LOCK = timedelta(seconds=0.02)
LOOK_AGAIN = timedelta(seconds=0.1)
"""How soon a clock that was held back is looked at again."""
LEFT_TO_THE_SWEEP = timedelta(seconds=1)
WINDOW_CLOSED = "window_closed"

_STORED = (
    *("seq", "revision", "snapshot", "timers", "wake_at", "unattended", "outage", "pace", "clock"),
    *("home_clock", "status", "opened_with", "secret_hash", "started", "finished", "result", "void"),
)
_dice = SystemRandom()


class Play:
    """Make one inside the transaction that locked the game, change it, and end with `save`."""

    def __init__(self, game: Game, table: engine.AnyTable | None = None) -> None:
        self.game = game
        self._row = statements.Tracked(game, _STORED)
        self.table = table or engine.load(game.snapshot)
        outages = downtime.claim(game)
        self.now = timezone.now()
        self.clock = Clock(**game.clock)
        self.timers = Timers.load(game.timers)
        self.roster = Roster(game)
        self.moves: list[Move] = []
        self.public_table: Json | None = None
        """What an onlooker sees after the last of `moves`."""
        self._new_day: Move | None = None
        self._repaid = bool(outages)
        self._due = Due(game, self.now)
        if outages and game.seq and (waiting := self.table.waiting()):
            last_move = game.moves.values_list("time", flat=True).get(seq=game.seq)
            for outage in outages:
                self.timers.give_back(outage.start, outage.end, waiting, self.clock, last_move)
        self.timers.leave_out_pause(self.now)

    @classmethod
    def deal(cls, game: Game, dealer: hooks.Dealer | None = None) -> "Play":
        """Start a game whose seats are full."""
        secret = secrets.token_hex(32)
        dealer, weekday = dealer or hooks.dealer(game), weekday_in(game.time_zone, timezone.now())
        table, events = engine.start(
            game.rules, game.size, secret, weekday=weekday, dealer=dealer.seat if dealer else None
        )
        if dealer:
            events[0].public |= {"deals_as": dealer.reason}
            events[0].public |= {"previous_game": dealer.previous} if dealer.previous else {}
        play = cls(game, table)
        game.opened_with = None
        game.status, game.started, game.secret_hash = Status.RUNNING, play.now, engine.secret_hash(secret)
        if game.pace == Pace.LIVE:
            seen = {seat.letter: seat.seen for seat in game.seats.all() if not seat.is_bot}
            play.timers.wait_for_absent(seen, play.clock, play.now)
        play.timers.wait_for_deal(play.clock, play.now)
        play.begin(events)
        return play

    @property
    def at(self) -> str:
        return str(self.table.moment)

    def begin(self, events: list[Event]) -> None:
        """Record the position that the game starts from, and start its clocks."""
        self._record(Cause.DEAL, events)
        self._start_race()
        self._set_timers(set(), same_window=False)

    def apply(self, seat: Seat, move: Json, cause: Cause, prepared: Source | None = None) -> Move:
        """Make a seat's move, or raise the rules' `Refusal`."""
        row, waiting = self.roster[seat], self.table.waiting()

        def act() -> list[Event]:
            answered = self.table.view(seat) if cause == Cause.PLAYER and (row.ahead or row.plan) else None
            events = self.table.apply(seat, move)
            if answered:
                with instructions.changing(row) as away:
                    away.note_move(answered, move, prepared)
            return events

        # A draw is a part of the turn: it starts no new clock, and doesn't make up for a missed turn.
        # Nor does a call.
        aside = move["type"] in ("draw", "call")
        record = self._step(cause, act, seat, same_task=aside)
        record.sent, record.prepared = move, prepared or ""
        if cause == Cause.PLAYER and not prepared:
            row.last_move = record.seq
        answers = waiting and waiting.kind != "window" and seat in waiting.seats
        if cause == Cause.PLAYER and answers and not aside:
            row.missed_turns = 0
        return record

    def resign(self, seat: Seat) -> None:
        self._step(Cause.RESIGNATION, lambda: self.table.resign(seat), seat, same_task=True)
        self.game.void = self.game.void or Outcome(self.game, self.moves).after_resignation(seat, self.now)
        self._end_if_deserted()

    def forfeit(self, seat: Seat) -> None:
        """Resign for a player who is missing from a cup's table, and say so."""
        if self._has_more_to_play(seat):
            self.roster[seat].held_by_computer = False
            self._record_change("forfeited", seat)
            self.resign(seat)

    def stop(self) -> None:
        """End the game with no winner."""
        self._step(Cause.SITE, lambda: self.table.abandon("stopped"))

    def hand_over(self, seat: Seat) -> None:
        """Give the seat to a stand-in at once, without waiting for missed turns."""
        row = self.roster[seat]
        if not row.played_by_computer and self._has_more_to_play(seat):
            self._stand_in(seat)

    def take_back(self, seat: Seat) -> None:
        """Return the seat from its stand-in, if it has one, to its owner. Its clock runs on.

        A place that the stand-in has won can't be claimed afterwards.
        """
        if self.roster[seat].held_by_computer and self._has_more_to_play(seat):
            self.roster[seat].held_by_computer = False
            self.timers.planned.pop(seat, None)
            self._record_change("returned", seat)

    def take_over(self, seat: Seat, user: User) -> None:
        """Give a computer player's seat to a latecomer. Its coming move is dropped, and its clock is full."""
        row = self.roster[seat]
        self.roster.seat_latecomer(seat, user, self.game.seq + 1)
        row.seen = self.now
        self.timers.release(self.now)
        self.timers.planned.pop(seat, None)
        self.timers.deadlines.pop(seat, None)
        self.timers.hurried = False
        self._start_race()
        self._record_change("took_over", seat, computer=row.taken_from)

    def _has_more_to_play(self, seat: Seat) -> bool:
        return not self.table.result and seat in self.table.state.seats_staying()

    def switch_pace(self, seat: Seat | None) -> None:
        """Take a game by correspondence live, or back."""
        game, waiting, old = self.game, self.table.waiting(), self.clock
        if not waiting:
            return
        self.timers.release(self.now)
        if game.home_clock:
            game.pace, game.clock, game.home_clock = Pace.CORRESPONDENCE, game.home_clock, None
            self.clock = Clock(**game.clock)
            self.timers.go_back(waiting, old, self.clock)
        else:
            self.clock = variants.live_clock(game)
            game.pace, game.clock, game.home_clock = Pace.LIVE, msgspec.to_builtins(self.clock), game.clock
            self.timers.go_live(waiting, self.clock, self.now)
            self.roster.drop_left("live")
        self.timers.proposal = None
        self._record_change("pace_changed", seat, pace=str(game.pace))

    def arrive(self, seat: Seat) -> None:
        if seat in self.timers.absent and (waiting := self.table.waiting()):
            self.timers.arrive(seat, waiting, self.clock, self.now)

    def catch_up(self, *, with_bots: bool = False) -> None:
        """Do all that has come due, oldest first."""
        if events := self.table.new_day(weekday_in(self.game.time_zone, self.now)):
            self._new_day = self._record(Cause.CLOCK, events)
        self._review()
        for _ in range(MOST_STEPS):
            self._follow_pause()
            if self.timers.paused_until:
                return
            timers, automatic = self.timers, self.roster.computers()
            orders = sorted((time, seat) for seat, time in timers.planned.items() if seat not in automatic)
            # No request may overtake an order that is due, and no order a computer player that was earlier.
            acting = with_bots or (orders and self._due.has_come(orders[0][0]))
            due = [(time, seat) for seat, time in timers.deadlines.items() if self._due.may_time_out(time)]
            due += [
                (time, seat) for seat, time in timers.planned.items() if acting and self._due.has_come(time)
            ]
            if due:
                self._act_for(seat := min(due)[1])
                if with_bots and seat in automatic and self._has_thought_enough():
                    return
            elif timers.deadlines or not timers.guard_until or not self._due.has_come(timers.guard_until):
                return
            elif orders:
                # It was given after the guard. Keeping the window open for it would give it away.
                self._act_for(orders[0][1])
            else:
                self._step(Cause.CLOCK, lambda: self.table.close_window() or [Event(WINDOW_CLOSED)])

    def _follow_pause(self) -> None:
        """Begin or end an agreed pause. Who has a say can change with every step."""
        pausing, waiting = self.timers.pausing, self.table.waiting()
        if not (pausing and waiting and (pausing.until or pausing.proposal)):
            return
        voters = pause_rules.voters(self.game, self.table) if self.game.pace == Pace.LIVE else []
        if not pausing.until:
            # A look through Na gut must end on time.
            if pausing.is_agreed(voters, self.now) and waiting.kind != "look":
                pausing.begin(pause_rules.allowed(self.game), self.now)
                self._record(Cause.SITE, [Event("paused")])
            return
        if set(pausing.ready) >= set(voters):
            pausing.end_by(self.now + COUNTDOWN if voters else self.now)
        if self._due.has_come(pausing.until):
            pausing.end()
            self._record(Cause.SITE, [Event("resumed")])

    def _has_thought_enough(self) -> bool:
        """Return whether the computer players must let go of the lock, even if none has moved."""
        return bool(arrivals.oldest()) or timezone.now() - self.now > BOTS_HOLD_THE_LOCK

    def save(self) -> None:
        """Store what has changed, and announce it."""
        game, timers = self.game, self.timers
        if len(self.moves) == 1 and self.moves[0] is self._new_day:
            # Alone, it would tell the others when somebody was there to give an order.
            self.moves, game.seq = [], game.seq - 1
        old, old_wake = Timers.load(game.timers), game.wake_at
        if self._due.held_back and self.moves:
            # Their players' moves may wait in another process, behind the one that was just made.
            timers.spare(self._due.heard_until, self.now)
        timers.allow_for_pause(self.now)
        game.wake_at = timers.next_wake()
        was_unattended, game.unattended = game.unattended, not people_playing(game, self.table)
        if self._due.held_back and game.wake_at and self.now - LEFT_TO_THE_SWEEP < game.wake_at <= self.now:
            announce.wake_at(game.pk, self.now + LOOK_AGAIN)
        writes = statements.Writes()
        staying = self.table.state.seats_staying()
        placed = places.gone_out(game, [seat for seat in self.table.state.out if seat not in staying])
        concerned = self.roster.save({} if timers.paused_until else timers.deadlines, placed, writes)
        same = timers == old and game.wake_at == old_wake and game.unattended == was_unattended
        if same and not self.moves and not self._repaid:
            writes.send()
            return
        game.snapshot = self.table.snapshot() if self.moves else game.snapshot
        game.timers = msgspec.to_builtins(timers)
        if self.table.result and not game.result:
            outcome = Outcome(game, self.moves)
            game.status, game.finished = Status.FINISHED, self.now
            game.result = outcome.result(dict(self.table.result.as_json()))
            game.void = game.void or outcome.at_the_end()
            writes.send()
            signals.game_finished.send(game, forfeited=outcome.forfeited(game.result))
        transaction.on_commit(partial(kept.keep, game, self.moves))
        # An order that was given, or a computer player that looked and did nothing, is nobody's news.
        if self.moves or timers.public() != old.public():
            announce.played(game, concerned, moved=bool(self.moves))
        elif timers.public_at(self.now) != old.public_at(self.now):
            announce.look_again(game.pk)
        self._row.save(writes)
        writes.insert(self.moves)
        writes.send()
        signals.game_saved.send(game, play=self, before=old)
        if game.wake_at and (game.wake_at != old_wake or game.wake_at <= self.now):
            announce.wake_at(game.pk, game.wake_at)

    def _act_for(self, seat: Seat) -> None:
        if self.roster[seat].played_by_computer:
            self._let_bot_act(seat)
        elif seat in self.timers.planned:
            self._follow_instruction(seat)
        else:
            self._time_out(seat)

    def _time_out(self, seat: Seat) -> None:
        waiting = self.table.waiting()
        self._step(Cause.CLOCK, lambda: self.table.time_out(seat), seat)
        missed_turn = waiting and waiting.kind in ("turn", "question")
        if not missed_turn or not self._has_more_to_play(seat):
            return
        if self.game.home_clock and seat in people_playing(self.game, self.table):
            # Closing a laptop must not cost a game of weeks.
            self.switch_pace(None)
        elif self.roster.miss_turn(seat):
            self._stand_in(seat)
        elif self.roster[seat].plan:
            # Its moves in between would keep the stand-in from a player who has vanished.
            with instructions.changing(self.roster[seat]) as away:
                away.drop_plan("missed")
            self._review()

    def _stand_in(self, seat: Seat) -> None:
        """Let a computer player hold the seat for its owner."""
        self.roster[seat].held_by_computer = True
        self.roster.drop_left("stand_in", seat)
        self.timers.planned.pop(seat, None)
        self._record_change("stood_in", seat)
        if self.game.rated and not self.game.void:
            # Or its owner could watch the stand-in, and come back only to a good hand.
            self.game.void = Outcome(self.game, self.moves).after_leaving(seat)
        self._end_if_deserted()

    def _end_if_deserted(self) -> None:
        if not self.table.result and self.roster.is_deserted(self.table):
            self._step(Cause.SITE, self.table.abandon)

    def _instruction(self, seat: Seat) -> Instruction | None:
        """What the seat's orders or plan would do now. If they fail, the seat is left to its player."""
        row = self.roster[seat]
        try:
            if not instructions.has_any(row):
                return None
            with instructions.changing(row) as away:
                return away.next_move(SeatView(self.table, seat))
        except Exception:
            logger.exception("The orders of seat %s in game %s failed.", seat, self.game.pk)
            return None

    def _follow_instruction(self, seat: Seat) -> None:
        del self.timers.planned[seat]
        if instruction := self._instruction(seat):
            try:
                self.apply(seat, instruction.move, Cause.PLAYER, instruction.source)
            except Refusal as refusal:
                logger.error("The orders of seat %s in game %s got %s.", seat, self.game.pk, refusal.code)

    def _let_bot_act(self, seat: Seat) -> None:
        """Let a computer player move. One that fails is timed out, so that it can't hold up the game."""
        self.timers.planned.pop(seat, None)
        # It remembers the moves that it has read, so a new day among them must be stored.
        self._new_day = None
        try:
            move = computers.decide(self.game, self.roster[seat], self.table, self.moves, _dice)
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
        """Run `act` on the engine, record its events, and set the clocks.

        A clock runs on while its seat has the same thing to answer. With `same_task`, that is so for every
        seat still awaited in the same way, even though the moment changes.
        """
        before, moment, was_between = self.table.waiting(), self.table.moment, self.table.is_between_deals
        events = act()
        if was_between != self.table.is_between_deals and people_staying(self.game, self.table):
            # A skip goes only as far as the deal in which somebody plays again.
            self.timers.hurried = False
            self.timers.wait_for_deal(self.clock, self.now)
        record = self._record(cause, events, seat)
        self.roster.note(events)
        after = self.table.waiting()
        # A window that follows straight on the close of another is a new one.
        same_phase = bool(seat and before and after and before.kind == after.kind)
        same_moment = same_phase and moment == self.table.moment
        running_on = set(self.table.state.seats) if same_moment or (same_phase and same_task) else set()
        if not same_task:
            running_on.discard(seat)
        if moment != self.table.moment:
            self._start_race()
        self._set_timers(running_on, same_window=same_moment)
        return record

    def _start_race(self) -> None:
        """Draw from when each bot account may blitz at this new moment."""
        seats = races.held_back(self.game, self.table)
        self.timers.racing_from = {}
        if seats and (waiting := self.table.waiting()):
            for seat in seats:
                self.timers.racing_from[seat] = self.timers.reaction(
                    seat, waiting, self.clock, self.now, _dice
                )

    def _record_change(self, kind: str, seat: Seat | None, **more: str) -> None:
        """Record a change that isn't the rules' business."""
        self._record(Cause.SITE, [Event(kind, {"seat": seat, **more})], seat or "")
        self._review()

    def _review(self) -> None:
        """Let the timers follow what has changed beside the table: orders, pauses, and who plays a seat."""
        self._set_timers(set(self.table.state.seats), same_window=True)

    def _set_timers(self, running_on: set[Seat], *, same_window: bool) -> None:
        waiting = self.table.waiting()
        if not waiting:
            self.timers = Timers()
            self.roster.forget_left()
            return
        timers = self.timers
        timers.set_deadlines(waiting, running_on, self.clock, self.now, self.roster.pauses())
        if waiting.kind != "window":
            timers.guard_until = None
        elif not same_window:
            timers.open_window(self.clock, self.now, between_deals=self.table.is_between_deals)
        timers.planned = {seat: time for seat, time in timers.planned.items() if seat in running_on}
        for seat in self.roster.computers():
            # One that has already let this moment go by gets no second try at it.
            is_news = seat not in running_on or seat in waiting.seats
            if is_news and seat not in timers.planned and self.table.offers(seat):
                timers.plan_bot(seat, waiting, self.clock, self.now, _dice)
        for row in self.roster.correspondents():
            self._plan_instruction(row.letter, waiting)

    def _plan_instruction(self, seat: Seat, waiting: Waiting) -> None:
        """Draw when the seat's orders act. A time once drawn stays, so no edit can win a better one."""
        instruction = self._instruction(seat)
        if not instruction:
            self.timers.planned.pop(seat, None)
        elif seat not in self.timers.planned:
            is_turn = instruction.source != "order" and waiting.kind == "turn"
            plan = self.timers.plan_turn_ahead if is_turn else self.timers.plan_order
            plan(seat, self.clock, self.now, _dice)

    def _record(self, cause: Cause, events: list[Event], seat: Seat = "") -> Move:
        self.timers.release(self.now)
        self.game.seq += 1
        table = self.public_table = self.table.view(None)["table"]
        record = Move(
            game=self.game,
            seq=self.game.seq,
            time=self.now,
            cause=cause,
            seat=seat,
            event_format=engine.EVENT_FORMAT,
            events=msgspec.to_builtins(events),
            table=table if self.game.opened_by_correspondence else rules_part(table),
        )
        self.moves.append(record)
        return record
