"""Players as others see them: by name, as opponents, and in their profiles."""

from datetime import date
from functools import partial
from typing import Annotated, Any

from django.db.models import Count, Max, Q, QuerySet
from django.db.models.functions import Coalesce
from msgspec import Struct
from msgspec.structs import asdict, replace

from accounts.models import User
from games.community.club.models import blocked_by, profile_url
from games.community.club.ratings import Standing, standings
from games.engine.shapes import doc
from games.models import Game, Status
from games.services import access, paging
from games.services.shapes import Time
from games.services.views import lists
from games.services.views.lists import GameSummary

PAGE_SIZE = 20


class PlayerCard(Struct):
    name: str
    bot_account: bool
    url: Annotated[str, doc("The page of the profile.")]


class Profile(PlayerCard):
    joined: date
    ratings: list[Standing]
    games: Annotated[int, doc("The finished games that you may see.")]
    blocked: Annotated[bool, doc("Whether you have blocked this player.")]


class PlayedGame(GameSummary, kw_only=True):
    finished: Time


class Opponent(PlayerCard):
    games: Annotated[int, doc("How many games you have begun together.")]
    last_game: Time


def profile(user: User, player: User) -> Profile:
    """What `user` may know of `player`. Whether `player` has blocked them is no part of that."""
    return Profile(
        *_card(player),
        joined=player.date_joined.date(),
        ratings=standings(player),
        games=_finished(user, player).count(),
        blocked=player.pk in blocked_by(user),
    )


def history(user: User, player: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[PlayedGame]:
    games = _finished(user, player).annotate(ended=Coalesce("finished", "created"))
    return paging.page(games, ["-ended"], wanted, size=PAGE_SIZE).map(partial(_played, user=user))


def _played(game: Game, user: User) -> PlayedGame:
    return PlayedGame(**asdict(replace(lists.summary(game, user), finished=game.finished or game.created)))


def opponents(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[Opponent]:
    """The people with whom `user` has been dealt cards, the most recent first."""
    shared = Game.objects.filter(seats__user=user, started__isnull=False)
    people = User.objects.filter(seats__game__in=shared, is_active=True)
    found: QuerySet[Any] = people.exclude(pk__in={user.pk, *blocked_by(user)}).annotate(
        last=Max("seats__game__started"), together=Count("seats")
    )
    return paging.page(found, ["-last"], wanted, size=PAGE_SIZE).map(
        lambda person: Opponent(*_card(person), person.together, person.last)
    )


def _card(player: User) -> tuple[str, bool, str]:
    """The fields of a `PlayerCard`."""
    return player.username, player.is_bot, profile_url(player)


def _finished(user: User, player: User) -> QuerySet[Game]:
    """Return the finished games of `player` that `access.visible_game` lets `user` open."""
    visible = (
        Q(private=False)
        | Q(pk__in=user.seats.values("game"))
        | Q(pk__in=Game.objects.filter(invited=user).values("pk"))
    )
    return access.with_seats().defer("snapshot").filter(visible, seats__user=player, status=Status.FINISHED)
