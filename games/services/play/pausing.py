"""Asking for a live game's pause, and for its end. `Play.follow_pause` acts on it once all have agreed."""

import math
from datetime import timedelta

from django.utils.translation import gettext as _

from accounts.models import User
from games.engine import Refusal, Seat
from games.models import Game, Pace
from games.problems import Problem
from games.services.play import moves, pause_rules, seat_changes
from games.services.play.play import Play
from games.services.timing.agreements import Pausing

SHORTEST = timedelta(seconds=10)


def ask(user: User, game_id: int) -> Game:
    """Propose a pause, or agree to one. During a pause this changes nothing."""

    def act(play: Play, seat: Seat) -> None:
        _check_voter(play, seat)
        pausing, allowed = play.timers.pausing or Pausing(), pause_rules.allowed(play.game)
        if pausing.until:
            return
        if allowed - pausing.used < SHORTEST:
            text = _("This game has used up its %d minutes of pause.") % (allowed.total_seconds() // 60)
            raise Problem("no_pause_left", text)
        if (wait := math.ceil((pausing.may_ask_from(seat, play.now) - play.now).total_seconds())) > 0:
            text = _("You have only just asked for a pause. You can ask again in %d s.") % wait
            raise Problem("rate_limited", text, retry_after=wait)
        pausing.agree(seat, play.now)
        play.timers.pausing = pausing

    return moves.as_player(user, game_id, act)


def play_on(user: User, game_id: int) -> Game:
    """Turn a proposal down or withdraw it. During a pause, say that the player is ready."""

    def act(play: Play, seat: Seat) -> None:
        _check_voter(play, seat)
        if pausing := play.timers.pausing:
            pausing.proposal = None
            if pausing.until:
                pausing.be_ready(seat, play.now)

    return moves.as_player(user, game_id, act)


def _check_voter(play: Play, seat: Seat) -> None:
    """Refuse one who has no say. Asking takes a seat back from its stand-in, as a move does."""
    if play.table.result or seat not in play.table.state.seats_staying():
        raise Refusal("game_over" if play.table.result else "not_playing")
    if play.game.pace != Pace.LIVE:
        raise Problem("not_live")
    seat_changes.take_back(play, seat)
    if seat not in pause_rules.voters(play.game, play.table):
        raise Problem("people_only", _("The people at this table decide on a pause."))
