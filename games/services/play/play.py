"""A locked game while it is being changed: its steps, the timers that follow them, and storing it all."""

import logging
import secrets
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from random import SystemRandom

import msgspec
from django.db import transaction
from django.utils import timezone

from games import engine
from games.bots.away import Instruction, Source
from games.bots.seat_view import SeatView
from games.engine import Event, Json, Seat, Waiting
from games.formats.records.replay import rules_part
from games.models import Cause, Game, Move, Pace, Status
from games.services import announce, hooks, kept, places, signals, variants
from games.services.play import instructions, pause_rules, races
from games.services.play.outcome import Outcome
from games.services.play.roster import Roster, people_playing, people_staying
from games.services.timing import downtime, reactions
from games.services.timing.agreements import COUNTDOWN
from games.services.timing.clocks import Clock, weekday_in
from games.services.timing.due import Due
from games.services.timing.timers import Timers
from madsite.runtime.database import statements

logger = logging.getLogger(__name__)

LOOK_AGAIN = timedelta(seconds=0.1)
"""How soon a clock that was held back is looked at again."""
LEFT_TO_THE_SWEEP = timedelta(seconds=1)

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
        self.dice = _dice
        self.moves: list[Move] = []
        self.public_table: Json | None = None
        """What an onlooker sees after the last of `moves`."""
        self.new_day: Move | None = None
        """The change of weekday among `moves`, while it is stored only together with another move."""
        self._repaid = bool(outages)
        self.due = Due(game, self.now)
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
        self.record(Cause.DEAL, events)
        self.start_race()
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
        record = self.step(cause, act, seat, same_task=aside)
        record.sent, record.prepared = move, prepared or ""
        if cause == Cause.PLAYER and not prepared:
            row.last_move = record.seq
        answers = waiting and waiting.kind != "window" and seat in waiting.seats
        if cause == Cause.PLAYER and answers and not aside:
            row.missed_turns = 0
        return record

    def stop(self) -> None:
        """End the game with no winner."""
        self.step(Cause.SITE, lambda: self.table.abandon("stopped"))

    def has_more_to_play(self, seat: Seat) -> bool:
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
        self.record_change("pace_changed", seat, pace=str(game.pace))

    def arrive(self, seat: Seat) -> None:
        if seat in self.timers.absent and (waiting := self.table.waiting()):
            self.timers.arrive(seat, waiting, self.clock, self.now)

    def follow_pause(self) -> None:
        """Begin or end an agreed pause. Who has a say can change with every step."""
        pausing = self.timers.pausing
        if not (pausing and (pausing.until or pausing.proposal) and (waiting := self.table.waiting())):
            return
        voters = pause_rules.voters(self.game, self.table) if self.game.pace == Pace.LIVE else []
        if not pausing.until:
            # A look through Na gut must end on time.
            if pausing.is_agreed(voters, self.now) and waiting.kind != "look":
                pausing.begin(pause_rules.allowed(self.game), self.now)
                self.record(Cause.SITE, [Event("paused")])
            return
        if set(pausing.ready) >= set(voters):
            pausing.end_by(self.now + COUNTDOWN if voters else self.now)
        if self.due.has_come(pausing.until):
            pausing.end()
            self.record(Cause.SITE, [Event("resumed")])

    def save(self) -> None:
        """Store what has changed, and announce it."""
        self.follow_pause()
        game, timers = self.game, self.timers
        if len(self.moves) == 1 and self.moves[0] is self.new_day:
            # Alone, it would tell the others when somebody was there to give an order.
            self.moves, game.seq = [], game.seq - 1
        old, old_wake = Timers.load(game.timers), game.wake_at
        if self.due.held_back and self.moves:
            # Their players' moves may wait in another process, behind the one that was just made.
            timers.spare(self.due.heard_until, self.now)
        timers.allow_for_pause(self.now)
        game.wake_at = timers.next_wake()
        was_unattended, game.unattended = game.unattended, not people_playing(game, self.table)
        if self.due.held_back and game.wake_at and self.now - LEFT_TO_THE_SWEEP < game.wake_at <= self.now:
            announce.wake_at(game.pk, self.now + LOOK_AGAIN)
        writes = statements.Writes()
        staying = self.table.state.seats_staying()
        placed = places.gone_out(game, [seat for seat in self.table.state.out if seat not in staying])
        deadlines = {} if timers.paused_until else timers.deadlines
        self.roster.set_waits(deadlines, self.table, self.public_table if self.moves else None)
        concerned = self.roster.save(placed, writes)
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
            announce.player_feeds_changed(seat.user_id for seat in game.taken_seats if seat.user_id)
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

    def instruction(self, seat: Seat) -> Instruction | None:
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

    def step(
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
        record = self.record(cause, events, seat)
        self.roster.note(events)
        after = self.table.waiting()
        # A window that follows straight on the close of another is a new one.
        same_phase = bool(seat and before and after and before.kind == after.kind)
        same_moment = same_phase and moment == self.table.moment
        running_on = set(self.table.state.seats) if same_moment or (same_phase and same_task) else set()
        if not same_task:
            running_on.discard(seat)
        if moment != self.table.moment:
            self.start_race()
        self._set_timers(running_on, same_window=same_moment)
        return record

    def start_race(self) -> None:
        """Draw from when each bot account may blitz at this new moment."""
        seats = races.held_back(self.game, self.table)
        self.timers.racing_from = {}
        if seats and (waiting := self.table.waiting()):
            for seat in seats:
                self.timers.racing_from[seat] = reactions.of_computer(
                    self.timers, seat, waiting, self.clock, self.now, self.dice
                )

    def record_change(self, kind: str, seat: Seat | None, **more: str) -> None:
        """Record a change that isn't the rules' business."""
        self.record(Cause.SITE, [Event(kind, {"seat": seat, **more})], seat or "")
        self.review()

    def review(self) -> None:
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
                timers.planned[seat] = reactions.of_computer(
                    timers, seat, waiting, self.clock, self.now, self.dice
                )
        for row in self.roster.correspondents():
            self._plan_instruction(row.letter, waiting)

    def _plan_instruction(self, seat: Seat, waiting: Waiting) -> None:
        """Draw when the seat's orders act. A time once drawn stays, so no edit can win a better one."""
        instruction = self.instruction(seat)
        if not instruction:
            self.timers.planned.pop(seat, None)
        elif seat not in self.timers.planned:
            if instruction.source != "order" and waiting.kind == "turn":
                time = reactions.of_turn_ahead(self.clock, self.now, self.dice)
            else:
                time = reactions.of_order(self.timers, seat, self.clock, self.now, self.dice)
            self.timers.planned[seat] = time

    def record(self, cause: Cause, events: list[Event], seat: Seat = "") -> Move:
        """Add a move to those that `save` stores."""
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
