"""Games as they appear in lists. A list first picks its games, and then loads only those."""

from collections.abc import Sequence
from typing import Annotated

from django.db.models import Q, QuerySet
from django.utils import timezone
from msgspec.structs import asdict

from accounts.models import User
from games.engine.shapes import doc
from games.models import Game, Status
from games.services import group_access, hooks, paging
from games.services.shapes import Reason, Time
from games.services.views import listed_games, own_games
from games.services.views.overview import Overview, You, overview
from madsite.runtime import priority

MOST_OPEN_GAMES = 100
MOST_WATCHED_GAMES = 30


class GameSummary(Overview):
    """A game in a list."""

    you: You
    created: Time
    finished: Time | None
    deadline: Annotated[Time | None, doc("Yours, if the game waits for you.")]
    reason: Annotated[Reason | None, doc("Why the game waits for you, if it does.")]
    place: Annotated[int | None, doc("Yours, if you have gone out of a game that is still running.")]


def summary(game: Game, user: User) -> GameSummary:
    priority.give_way()
    own = game.seat_of(user)
    return GameSummary(
        **asdict(overview(game, timezone.now())),
        you=own.letter if own else None,
        created=game.created,
        finished=game.finished,
        deadline=own.deadline if own else None,
        reason=own.wait_reason if own and own.deadline else None,
        place=own.place if own and game.status == Status.RUNNING and not own.held_by_computer else None,
    )


def summaries(user: User, game_ids: Sequence[int]) -> list[GameSummary]:
    """These games in this order, except any that is gone. The caller checks that `user` may see them."""
    return [summary(game, user) for game in listed_games.load(game_ids)]


def summarised(user: User, page: paging.Page[Game]) -> paging.Page[GameSummary]:
    return paging.Page(summaries(user, [game.pk for game in page.items]), page.next)


def has_finished(user: User, kind: str) -> bool:
    """Whether the player has seen the end of that game, in any of its variants."""
    return own_games.all_finished(user).filter(variant__game=kind).exists()


def open_games(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[GameSummary]:
    """The games that `user` may join, be they public or their groups', newest first."""
    public = Q(private__in=[False])
    if user.is_guest:
        public &= Q(pk__in=Game.invited.through.objects.filter(user=user).values("game"))
    games = Game.objects.filter(public | group_access.in_own_groups(user), status=Status.OPEN).only("created")
    return summarised(
        user, paging.page(where_wanted(user, games), ["-created"], wanted, size=MOST_OPEN_GAMES)
    )


def where_wanted(user: User, games: QuerySet[Game]) -> QuerySet[Game]:
    """Leave out the open games at which `user` can't sit down."""
    games = games.exclude(status=Status.OPEN, removed=user.pk)
    games = games.exclude(pk__in=hooks.closed_to(user).exclude(seats__user=user))
    return games.exclude(status=Status.OPEN, rated=True) if user.is_guest else games


def to_watch(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[GameSummary]:
    """Other people's public games that are running: live ones first, then the newest."""
    games = _public(Status.RUNNING).exclude(seats__user=user)
    return summarised(user, paging.page(games, ["-pace", "-created"], wanted, size=MOST_WATCHED_GAMES))


def waiting_for(user: User) -> list[GameSummary]:
    """Every game that waits for `user`, nearest deadline first."""
    # One can stop waiting before it is loaded.
    return [game for game in summaries(user, list(own_games.waits(user))) if game.deadline]


def my_games(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[GameSummary]:
    """The player's games. With no `limit`, all unfinished ones are on the first page."""
    if wanted.cursor or wanted.limit:
        first, page = [], own_games.in_turn(user, wanted)
    else:
        first, page = own_games.unfinished_ids(user), own_games.in_turn(user, paging.Wanted("finished."))
    # One can go from one part to the next between two queries.
    ids = dict.fromkeys([*first, *(game.pk for game in page.items)])
    return paging.Page(summaries(user, list(ids)), page.next)


def _public(status: Status) -> QuerySet[Game]:
    # `private=False` becomes `NOT private`, for which SQLite uses no index.
    return Game.objects.filter(status=status, private__in=[False]).only("pace", "created")
