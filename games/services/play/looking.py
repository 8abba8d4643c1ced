"""Loading a game for somebody who looks at it. A look can start a clock, or end one that has run out."""

from django.utils import timezone

from accounts.models import User
from games.models import Game, Pace, Status
from games.services import kept
from games.services.play.moves import as_player, is_unseen
from games.services.play.waking import wake
from games.services.timing import downtime
from games.services.timing.timers import Timers
from madsite.runtime.database import statements


def attend(user: User, game_id: int) -> Game:
    """The game for someone who is looking at it, which starts the clock of a player who was away."""
    game = kept.visible_game(user, game_id)
    if game.status == Status.RUNNING and game.seat_of(user) and game.outage < downtime.newest_outage():
        return as_player(user, game_id, lambda play, seat: None)
    return keep_attending(user, game)


def keep_attending(user: User, game: Game) -> Game:
    """`attend` for a game that has just been loaded. Returns that same one unless the look changes it."""
    seat, now = game.seat_of(user), timezone.now()
    if not seat:
        return game
    if (game.status == Status.OPEN and game.pace == Pace.LIVE) or is_unseen(seat, now):
        seat.seen = now
        statements.update(seat, "seen")
    if game.status != Status.RUNNING:
        return game
    timers = Timers.load(game.timers)
    # A look through Na gut must end on time, even if the task that ends it is late.
    overdue = seat.letter in timers.deadlines and timers.deadlines[seat.letter] <= now
    if overdue or seat.letter in timers.absent:
        return as_player(user, game.pk, lambda play, seat: None)
    return game


def glance(user: User, game_id: int) -> Game:
    """The game for someone who leaves no trace: only what the next sweep would do anyway is done."""
    return keep_glancing(user, kept.visible_game(user, game_id))


def keep_glancing(user: User, game: Game) -> Game:
    seat = game.seat_of(user)
    if seat and seat.deadline and seat.deadline <= timezone.now():
        wake(game.pk)
        return kept.visible_game(user, game.pk)
    return game
