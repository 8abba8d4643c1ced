"""Players as others see them: by name, as opponents, and in their profiles."""

from typing import Any

from django.db.models import Count, Max, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import User
from games.community.club import ratings
from games.community.club.models import blocked_by, profile_url
from games.engine import Json
from games.models import Game, Status
from games.services import access, paging
from games.services.views import lists

PAGE_SIZE = 20


def card(player: User) -> Json:
    return {"name": player.username, "bot_account": player.is_bot, "url": profile_url(player)}


def profile(user: User, player: User) -> Json:
    """What `user` may know of `player`. Whether `player` has blocked them is no part of that."""
    return card(player) | {
        "joined": player.date_joined.date(),
        "ratings": ratings.standings(player),
        "games": _finished(user, player).count(),
        "blocked": player.pk in blocked_by(user),
    }


def history(user: User, player: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[Json]:
    games = _finished(user, player).annotate(ended=Coalesce("finished", "created"))
    return paging.page(games, ["-ended"], wanted, size=PAGE_SIZE).map(
        lambda game: lists.summary(game, user) | {"finished": game.finished or game.created}
    )


def opponents(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[Json]:
    """The people with whom `user` has been dealt cards, the most recent first."""
    shared = Game.objects.filter(seats__user=user, started__isnull=False)
    people = User.objects.filter(seats__game__in=shared, is_active=True)
    found: QuerySet[Any] = people.exclude(pk__in={user.pk, *blocked_by(user)}).annotate(
        last=Max("seats__game__started"), together=Count("seats")
    )
    return paging.page(found, ["-last"], wanted, size=PAGE_SIZE).map(
        lambda person: card(person) | {"games": person.together, "last_game": person.last}
    )


def _finished(user: User, player: User) -> QuerySet[Game]:
    """Return the finished games of `player` that `access.visible_game` lets `user` open."""
    visible = (
        Q(private=False)
        | Q(pk__in=user.seats.values("game"))
        | Q(pk__in=Game.objects.filter(invited=user).values("pk"))
    )
    return access.with_seats().defer("snapshot").filter(visible, seats__user=player, status=Status.FINISHED)
