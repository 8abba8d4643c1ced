"""What a person may ask of the computer players once no other person is waiting: to wait, or to hurry."""

import time
from datetime import timedelta

from accounts.models import User
from games.engine import Refusal, Seat
from games.models import Game
from games.problems import Problem
from games.services import kept
from games.services.play import moves, waking
from games.services.play.play import Play
from games.services.play.roster import people_playing, people_staying

LONGEST_HOLD = 180
"""In seconds from the last move, or a turn's time if that is less. People who are out may be watching."""
SKIPPING_SECONDS = 2
"""For so long a skip plays the game itself. What is left by then is played in spare time."""
GIVING_WAY_SECONDS = 0.002


def hold(user: User, game_id: int) -> Game:
    """Have the computer players and the open window wait, until the next move or `release`."""

    def act(play: Play, seat: Seat) -> None:
        if play.table.result:
            raise Refusal("game_over")
        if people_playing(play.game, play.table) != [seat]:
            raise Problem("not_alone")
        if play.timers.paused_until:
            return
        last_move = play.game.moves.values_list("time", flat=True).filter(seq=play.game.seq).first()
        until = (last_move or play.now) + timedelta(seconds=min(play.clock.turn, LONGEST_HOLD))
        play.timers.hold(seat, until, play.now)

    return moves.as_player(user, game_id, act)


def release(user: User, game_id: int) -> Game:
    def act(play: Play, seat: Seat) -> None:
        if play.timers.held and play.timers.held.seat == seat:
            play.timers.release(play.now)

    return moves.as_player(user, game_id, act)


def skip(user: User, game_id: int) -> Game:
    """Have the computer players finish a game, or a match's deal, in which no person is left."""

    def act(play: Play, seat: Seat) -> None:
        if play.table.result:
            return
        if play.timers.paused_until:
            raise Problem("paused")
        # Somebody with a stand-in can still come back, and must not be robbed of that.
        people = people_staying(play.game, play.table)
        if any(play.table.is_between_deals or play.table.state.is_in(each) for each in people):
            raise Problem("people_left")
        play.timers.hurry(play.now)

    moves.as_player(user, game_id, act)
    end = time.monotonic() + SKIPPING_SECONDS
    while time.monotonic() < end and waking.if_due(game_id):
        if not waking.wake(game_id):
            # It may have given way to a move in another game.
            time.sleep(GIVING_WAY_SECONDS)
    return kept.visible_game(user, game_id)
