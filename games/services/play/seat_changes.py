"""Who plays a seat of a running game: leaving it, stand-ins, coming back, and latecomers."""

from accounts.models import User
from games.engine import Seat
from games.models import Cause
from games.services.play.outcome import Outcome
from games.services.play.play import Play


def resign(play: Play, seat: Seat) -> None:
    play.step(Cause.RESIGNATION, lambda: play.table.resign(seat), seat, same_task=True)
    play.game.void = play.game.void or Outcome(play.game, play.moves).after_resignation(seat, play.now)
    _end_if_deserted(play)


def forfeit(play: Play, seat: Seat) -> None:
    """Resign for a player who is missing from a cup's table, and say so."""
    if play.has_more_to_play(seat):
        play.roster[seat].held_by_computer = False
        play.record_change("forfeited", seat)
        resign(play, seat)


def hand_over(play: Play, seat: Seat) -> None:
    """Give the seat to a stand-in at once, without waiting for missed turns."""
    row = play.roster[seat]
    if not row.played_by_computer and play.has_more_to_play(seat):
        stand_in(play, seat)


def stand_in(play: Play, seat: Seat) -> None:
    """Let a computer player hold the seat for its owner."""
    play.roster[seat].held_by_computer = True
    play.roster.drop_left("stand_in", seat)
    play.timers.planned.pop(seat, None)
    play.record_change("stood_in", seat)
    if play.game.rated and not play.game.void:
        # Or its owner could watch the stand-in, and come back only to a good hand.
        play.game.void = Outcome(play.game, play.moves).after_leaving(seat)
    _end_if_deserted(play)


def take_back(play: Play, seat: Seat) -> None:
    """Return the seat from its stand-in, if it has one, to its owner. Its clock runs on.

    A place that the stand-in has won can't be claimed afterwards.
    """
    if play.roster[seat].held_by_computer and play.has_more_to_play(seat):
        play.roster[seat].held_by_computer = False
        play.timers.planned.pop(seat, None)
        play.record_change("returned", seat)


def take_over(play: Play, seat: Seat, user: User) -> None:
    """Give a computer player's seat to a latecomer. Its coming move is dropped, and its clock is full."""
    row = play.roster[seat]
    play.roster.seat_latecomer(seat, user, play.game.seq + 1)
    row.seen = play.now
    play.timers.release(play.now)
    play.timers.planned.pop(seat, None)
    play.timers.deadlines.pop(seat, None)
    play.timers.hurried = False
    # The latecomer may be a bot account, or the first person in. Times that were drawn already stay.
    drawn = play.timers.racing_from
    play.start_race()
    play.timers.racing_from |= drawn
    play.record_change("took_over", seat, computer=row.taken_from)


def _end_if_deserted(play: Play) -> None:
    if not play.table.result and play.roster.is_deserted(play.table):
        play.step(Cause.SITE, play.table.abandon)
