"""Who has a table open.

An open socket holds a lease on its seat and renews it, so whatever a crashed process leaves behind runs out.
"""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.models import Game, Pace, Seat
from games.services import announce
from madsite import statements

LEASE = timedelta(seconds=75)
RENEW_BELOW = timedelta(seconds=50)
"""A socket looks every 30 seconds, and so renews each time. Moves in between cause no further write."""
GRACE = timedelta(seconds=4)
"""Time for a reload, or for another tab to renew the lease."""


def is_online(game: Game, seat: Seat | None) -> bool | None:
    """None where no person sits, or where the person doesn't want it known."""
    if not seat or not seat.user or (game.pace == Pace.CORRESPONDENCE and not seat.user.shows_online):
        return None
    return seat.online_until is not None and seat.online_until > timezone.now()


def stay(game: Game, user: User) -> bool:
    """`user` has a socket open on this game. True if that is news to the table."""
    seat, now = game.seat_of(user), timezone.now()
    if not seat or (seat.online_until and seat.online_until > now + RENEW_BELOW):
        return False
    arrives = is_online(game, seat) is False
    seat.online_until = now + LEASE
    statements.update(seat, "online_until")
    if arrives:
        announce.changed(game.pk)
    return arrives


def leave(game_id: int, user: User) -> bool:
    """One of `user`'s sockets has closed. Any other hears of it, and renews. False for an onlooker."""
    seated = Seat.objects.filter(game=game_id, user=user).update(online_until=timezone.now() + GRACE)
    if seated:
        announce.changed(game_id)
    return bool(seated)
