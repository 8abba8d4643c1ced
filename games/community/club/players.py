"""Players as others see them: by name, as opponents, and in their profiles."""

from datetime import date
from typing import Annotated, Any

from django.db.models import Count, Max, QuerySet
from msgspec import Struct
from msgspec.structs import asdict, replace

from accounts.models import User
from games.community.club.models import blocked_by, profile_url
from games.community.club.ratings import Standing, standings
from games.engine.shapes import doc
from games.models import Game, Status
from games.services import access, paging
from games.services.shapes import Time
from games.services.views import lists, own_games
from games.services.views.lists import GameSummary

PAGE_SIZE = 20


class PlayerCard(Struct):
    name: str
    bot_account: bool
    url: Annotated[str, doc("The page of the profile.")]


class Profile(PlayerCard):
    joined: date
    guest: Annotated[bool, doc("The account has no password yet, and plays no rated games.")]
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
        guest=player.is_guest,
        ratings=standings(player),
        games=_finished(user, player).count(),
        blocked=player.pk in blocked_by(user),
    )


def history(user: User, player: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[PlayedGame]:
    return lists.summarised(user, own_games.last_finished_first(_finished(user, player), wanted)).map(_played)


def _played(game: GameSummary) -> PlayedGame:
    return PlayedGame(**asdict(replace(game, finished=game.finished or game.created)))


def open_without(user: User, player: User, most: int) -> list[GameSummary]:
    """The newest open games at which `user` sits and `player` doesn't."""
    games = Game.objects.filter(seats__user=user, status=Status.OPEN).exclude(seats__user=player)
    return lists.summaries(user, list(games.order_by("-pk").values_list("pk", flat=True)[:most]))


def opponents(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[Opponent]:
    """The people with whom `user` has been dealt cards, the most recent first."""
    shared = user.seats.values("game")
    people = User.objects.filter(seats__game__in=shared, seats__game__started__isnull=False, is_active=True)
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
    return own_games.all_finished(player).filter(access.visible_to(user))
