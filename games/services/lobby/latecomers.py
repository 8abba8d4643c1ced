"""A latecomer takes over a computer player's seat in a running game."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Game, Seat, Status
from games.problems import Problem
from games.services import access, group_access, signals
from games.services.lobby import guest_rules, seating
from games.services.play import seat_changes
from games.services.play.catching_up import catch_up
from games.services.play.play import Play
from games.services.timing import arrivals


def take_seat(user: User, game_id: int, seat: str | None = None, invite: str | None = None) -> Game:
    """Seat `user` in place of the computer player in `seat`, or of the first that has more to play.

    Asking again for the seat that one has got changes nothing.
    """
    with arrivals.waiting(game_id), transaction.atomic():
        found = access.load(game_id, lock=True)
        if found and invite == found.invite_code:
            access.admit(user, found)
        game = access.require_visible(user, found)
        own = game.seat_of(user)
        if own and own.taken_over and seat in (None, own.letter):
            return game
        _check_running(game)
        check_welcome(user, game)
        seating.check_room(user)
        play = Play(game)
        catch_up(play)
        row = _choose(play, seat)
        seat_changes.take_over(play, row.letter, user)
        signals.seat_taken.send(game, seat=row)
        play.save()
        return game


def check_welcome(user: User, game: Game) -> None:
    """Raise a `Problem` unless the player may take over a seat in this game.

    That a game is public lets strangers watch it. It doesn't let them walk in on its players.
    """
    check_unseated(user, game)
    seating.check_wanted(user, game)
    if not (game.invited.filter(pk=user.pk).exists() or group_access.is_member(user, game.group_id)):
        raise Problem("not_invited")
    guest_rules.check_seat(user, game)


def check_unseated(user: User, game: Game) -> None:
    """Refuse a second hand to whoever has seen one."""
    if game.seat_of(user):
        raise Problem("already_seated", _("You have had a seat in this game, so you can't take another."))


def is_welcome(user: User, game: Game) -> bool:
    """Return whether to offer the player a computer's seat, now or once the open game has started."""
    if not (game.status == Status.OPEN or game.seats_to_take()):
        return False
    try:
        check_welcome(user, game)
    except Problem:
        return False
    return True


def _check_running(game: Game) -> None:
    if game.status == Status.OPEN:
        raise Problem("not_started")
    if game.status == Status.FINISHED:
        raise Problem("no_seat_to_take", _("The game is over."))
    if not game.takes_latecomers:
        raise Problem("no_seat_to_take", _("Nobody can join a rated game, a season's or a cup's late."))


def _choose(play: Play, wanted: str | None) -> Seat:
    """Return the seat to take. It goes by the table, since what had come due may have put a seat out."""
    staying = [] if play.table.result else play.table.state.seats_staying()
    seats = [seat for seat in play.game.seats_to_take() if seat.letter in staying]
    if not seats:
        raise Problem("no_seat_to_take")
    if wanted is None:
        # In a match, one who is out of this deal has nothing to do until the next.
        return min(seats, key=lambda seat: not play.table.state.is_in(seat.letter))
    if chosen := next((seat for seat in seats if seat.letter == wanted), None):
        return chosen
    text = _("No computer player is left to take over from in that seat. Choose another.")
    raise Problem("no_seat_to_take", text, field="seat")
