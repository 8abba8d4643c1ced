"""Who has a game open.

An open socket holds a lease on its seat and renews it, so what a crashed process leaves behind runs out.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Game, Pace, Seat
from games.services import announce
from madsite.runtime.database import statements

LEASE = timedelta(seconds=75)
RENEW_BELOW = timedelta(seconds=40)
"""`renew` comes every 30 seconds, so moves in between cause no further write."""
GRACE = timedelta(seconds=4)
"""Time for a reload, or for another tab to renew the lease."""


def is_online(game: Game, seat: Seat | None, now: datetime) -> bool | None:
    """Whether a seat shows as online. None where no person sits, or the person doesn't want it known."""
    if not seat or not seat.user or (game.pace == Pace.CORRESPONDENCE and not seat.user.shows_online):
        return None
    return seat.online_until is not None and seat.online_until > now


def stay(game: Game, user: User) -> bool:
    """Take or renew the lease of a socket of `user`. True if the others see them arrive by that."""
    seat, now = game.seat_of(user), timezone.now()
    if not seat or (seat.online_until and seat.online_until > now + RENEW_BELOW):
        return False
    arrives = is_online(game, seat, now) is False
    seat.online_until = now + LEASE
    statements.update(seat, "online_until")
    if arrives:
        announce.look_again(game.pk)
    return arrives


def renew(seat_ids: Collection[int]) -> None:
    """Renew the leases that still run on these seats, and note that their players have looked."""
    if seat_ids:
        now = timezone.now()
        leased = Seat.objects.filter(pk__in=seat_ids, online_until__gt=now)
        # A seat that a move has locked can wait for the next time. Waiting for it here could deadlock.
        free = leased.select_for_update(skip_locked=True).values("pk")
        with transaction.atomic():
            Seat.objects.filter(pk__in=free).update(online_until=now + LEASE, seen=now)


def leave(game_id: int, user: User) -> bool:
    """Cut the lease short as a socket closes; any other socket renews it. False for an onlooker."""
    seated = Seat.objects.filter(game=game_id, user=user).update(online_until=timezone.now() + GRACE)
    if seated:
        announce.look_again(game_id)
    return bool(seated)
