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

_SHOWN = [name.removeprefix("user__") for name in polling.SHOWN_OF_ACCOUNT]


def waiting_tag(user: User) -> str:
    now, games = timezone.now(), {game.pk: game for game in _games(user.pk)}
    if not games:
        return polling.tag_of(user.pk)
    counted = [(game.pk, game.seq, game.revision, game.variant.revision) for game in games.values()]
    accounts = [(each.pk, *(getattr(each, name) for name in _SHOWN)) for each in _accounts(user.pk)]
    timed = []
    for seat in _online_or_on_vacation(user.pk, str(connection.ops.adapt_datetimefield_value(now))):
        if game := games.get(seat.game_id):
            online, vacation = bool(presence.is_online(game, seat, now)), vacation_end(game, seat, now)
            timed += [(seat.pk, online, vacation)] if online or vacation else []
    return polling.tag_of(user.pk, counted, accounts, timed, [each.pk for each in _hiding(user.pk)])


def _game_ids(user_id: int) -> QuerySet[Seat, Any]:
    return Seat.objects.filter(user=user_id, deadline__isnull=False).values("game")


@prepared
def _games(user_id: int) -> QuerySet[Game]:
    games = Game.objects.filter(pk__in=_game_ids(user_id)).select_related("variant")
    return games.only("seq", "revision", "status", "pace", "variant__revision").order_by("pk")


@prepared
def _accounts(user_id: int) -> QuerySet[User]:
    seats = Seat.objects.filter(game__in=_game_ids(user_id))
    return User.objects.filter(pk__in=seats.values("user")).only(*_SHOWN).order_by("pk")


@prepared
def _hiding(user_id: int) -> QuerySet[User]:
    """Those whose `online` is null in some game, which only shows by correspondence."""
    seats = Seat.objects.filter(game__in=_game_ids(user_id), game__pace=Pace.CORRESPONDENCE)
    return User.objects.filter(pk__in=seats.values("user"), shows_online=False).only("pk").order_by("pk")


@prepared
def _online_or_on_vacation(user_id: int, now: str) -> QuerySet[Seat]:
    lasts = Q(online_until__gt=Value(now)) | Q(user__vacation_until__gt=Value(now))
    seats = Seat.objects.filter(lasts, game__in=_game_ids(user_id)).select_related("user")
    return seats.only("game", "online_until", "user__shows_online", "user__vacation_until").order_by("pk")
