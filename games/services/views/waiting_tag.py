"""The tag of the games that wait for a player. It is made like those of `polling`.

It reads no more than a row for each game and account, and the few seats that time alone can change.
"""

from typing import Any

from django.db import connection
from django.db.models import Q, QuerySet, Value
from django.utils import timezone

from accounts.models import User
from games.models import Game, Pace, Seat
from games.services import presence
from games.services.views import polling
from games.services.views.overview import vacation_end
from madsite.runtime.database.statements import prepared


def waiting_tag(user: User) -> str:
    if not (games := _games(user.pk)):
        return polling.tag_of(user.pk)
    return polling.tag_of(user.pk, games, _accounts(user.pk), _hiding(user.pk), _present_or_away(user))


def _present_or_away(user: User) -> list[tuple[object, ...]]:
    """The seats that are shown as online or on vacation."""
    now, found = timezone.now(), list[tuple[object, ...]]()
    for seat in _with_lease_or_vacation(user.pk, str(connection.ops.adapt_datetimefield_value(now))):
        shown = bool(presence.is_online(seat.game, seat, now)), vacation_end(seat.game, seat, now)
        if any(shown):
            found.append((seat.pk, *shown))
    return found


def _game_ids(user_id: int) -> QuerySet[Seat, Any]:
    return Seat.objects.filter(user=user_id, deadline__isnull=False).values("game")


def _seats(user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(game__in=_game_ids(user_id))


@prepared
def _games(user_id: int) -> QuerySet[Game, Any]:
    games = Game.objects.filter(pk__in=_game_ids(user_id)).order_by("pk")
    return games.values_list("pk", "seq", "revision", "variant__revision")


@prepared
def _accounts(user_id: int) -> QuerySet[Seat, Any]:
    return _seats(user_id).order_by("user").values_list("user", *polling.SHOWN_OF_ACCOUNT).distinct()


@prepared
def _hiding(user_id: int) -> QuerySet[Seat, Any]:
    """Those who hide whether they are online, where that shows: by correspondence."""
    seats = _seats(user_id).filter(game__pace=Pace.CORRESPONDENCE, user__shows_online=False)
    return seats.order_by("user").values_list("user").distinct()


@prepared
def _with_lease_or_vacation(user_id: int, now: str) -> QuerySet[Seat]:
    seats = _seats(user_id).filter(Q(online_until__gt=Value(now)) | Q(user__vacation_until__gt=Value(now)))
    read = ("online_until", "game__status", "game__pace", "user__shows_online", "user__vacation_until")
    return seats.select_related("game", "user").only(*read).order_by("pk")
