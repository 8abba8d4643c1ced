"""What happens in a game with no player's move: time-outs, computer players, orders, and closing windows."""

import logging
from datetime import timedelta

from django.utils import timezone

from games.engine import Event, Refusal, Seat
from games.models import Cause
from games.services.play import computers, instructions, seat_changes
from games.services.play.play import Play
from games.services.play.roster import people_playing
from games.services.timing import arrivals
from games.services.timing.clocks import weekday_in

logger = logging.getLogger(__name__)

MOST_STEPS = 25
"""Computer players with no guard would otherwise hold the lock to the end of their game."""
BOTS_HOLD_THE_LOCK = timedelta(seconds=0.02)
WINDOW_CLOSED = "window_closed"


def catch_up(play: Play, *, with_bots: bool = False) -> None:
    """Do all that has come due, oldest first."""
    if events := play.table.new_day(weekday_in(play.game.time_zone, play.now)):
        play.new_day = play.record(Cause.CLOCK, events)
    play.review()
    for _ in range(MOST_STEPS):
        play.follow_pause()
        if play.timers.paused_until:
            return
        timers, automatic = play.timers, play.roster.computers()
        orders = sorted((time, seat) for seat, time in timers.planned.items() if seat not in automatic)
        # No request may overtake an order that is due, and no order a computer player that was earlier.
        acting = with_bots or (orders and play.due.has_come(orders[0][0]))
        due = [(time, seat) for seat, time in timers.deadlines.items() if play.due.may_time_out(time)]
        due += [(time, seat) for seat, time in timers.planned.items() if acting and play.due.has_come(time)]
        if due:
            _act_for(play, seat := min(due)[1])
            if with_bots and seat in automatic and _has_thought_enough(play):
                return
        elif timers.deadlines or not timers.guard_until or not play.due.has_come(timers.guard_until):
            return
        elif orders:
            # It was given after the guard. Keeping the window open for it would give it away.
            _act_for(play, orders[0][1])
        else:
            play.step(Cause.CLOCK, lambda: play.table.close_window() or [Event(WINDOW_CLOSED)])


def _has_thought_enough(play: Play) -> bool:
    """Return whether the computer players must let go of the lock, even if none has moved."""
    return bool(arrivals.oldest()) or timezone.now() - play.now > BOTS_HOLD_THE_LOCK


def _act_for(play: Play, seat: Seat) -> None:
    if play.roster[seat].played_by_computer:
        _let_bot_act(play, seat)
    elif seat in play.timers.planned:
        _follow_instruction(play, seat)
    else:
        _time_out(play, seat)


def _time_out(play: Play, seat: Seat) -> None:
    waiting = play.table.waiting()
    play.step(Cause.CLOCK, lambda: play.table.time_out(seat), seat)
    missed_turn = waiting and waiting.kind in ("turn", "question")
    if not missed_turn or not play.has_more_to_play(seat):
        return
    if play.game.home_clock and seat in people_playing(play.game, play.table):
        # Closing a laptop must not cost a game of weeks.
        play.switch_pace(None)
    elif play.roster.miss_turn(seat):
        seat_changes.stand_in(play, seat)
    elif play.roster[seat].plan:
        # Its moves in between would keep the stand-in from a player who has vanished.
        with instructions.changing(play.roster[seat]) as away:
            away.drop_plan("missed")
        play.review()


def _follow_instruction(play: Play, seat: Seat) -> None:
    del play.timers.planned[seat]
    if instruction := play.instruction(seat):
        try:
            play.apply(seat, instruction.move, Cause.PLAYER, instruction.source)
        except Refusal as refusal:
            logger.error("The orders of seat %s in game %s got %s.", seat, play.game.pk, refusal.code)


def _let_bot_act(play: Play, seat: Seat) -> None:
    """Let a computer player move. One that fails is timed out, so that it can't hold up the game."""
    play.timers.planned.pop(seat, None)
    # It remembers the moves that it has read, so a new day among them must be stored.
    play.new_day = None
    try:
        move = computers.decide(play.game, play.roster[seat], play.table, play.moves, play.dice)
    except Exception:
        logger.exception("The computer player %s of game %s failed.", seat, play.game.pk)
        move = None
    if move:
        try:
            play.apply(seat, move, Cause.BOT)
            return
        except Refusal as refusal:
            logger.error("The computer player %s of game %s got %s.", seat, play.game.pk, refusal.code)
    if seat in play.timers.deadlines:
        _time_out(play, seat)
