"""Games as they appear in lists. A list takes the same few queries however long it is."""

from collections import defaultdict
from functools import partial
from typing import Annotated

from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from msgspec.structs import asdict

from accounts.models import User
from games.engine.shapes import doc
from games.models import Game, Seat, Status, Variant
from games.services import access, hooks, paging
from games.services.shapes import Time
from games.services.views.overview import Overview, You, overview
from madsite.runtime.database.statements import attach, prepared

MOST_OPEN_GAMES = 100
MOST_WATCHED_GAMES = 30
MOST_FINISHED_GAMES = 20


class GameSummary(Overview):
    """A game in a list."""

    you: You
    created: Time
    finished: Time | None
    deadline: Annotated[Time | None, doc("Yours, if the game waits for you.")]
    place: Annotated[int | None, doc("Yours, if you have gone out of a game that is still running.")]


def summary(game: Game, user: User) -> GameSummary:
    own = game.seat_of(user)
    return GameSummary(
        **asdict(overview(game, timezone.now())),
        you=own.letter if own else None,
        created=game.created,
        finished=game.finished,
        deadline=own.deadline if own else None,
        place=own.place if own and game.status == Status.RUNNING and not own.held_by_computer else None,
    )


def has_finished(user: User, kind: str) -> bool:
    """Whether the player has seen the end of that game, in any of its variants."""
    finished = Game.objects.filter(seats__user=user, status=Status.FINISHED)
    return finished.filter(variant__in=Variant.of_game(kind)).exists()


def open_games(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[GameSummary]:
    """The public games that `user` may join, newest first."""
    games = _games().filter(status=Status.OPEN, private=False).exclude(removed=user.pk)
    games = games.exclude(pk__in=hooks.closed_to(user).exclude(seats__user=user))
    return paging.page(games, ["-created"], wanted, size=MOST_OPEN_GAMES).map(partial(summary, user=user))


def to_watch(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[GameSummary]:
    """Other people's public games that are running: live ones first, then the newest."""
    games = _games().filter(status=Status.RUNNING, private=False).exclude(seats__user=user)
    found = paging.page(games, ["-pace", "-created"], wanted, size=MOST_WATCHED_GAMES)
    return found.map(partial(summary, user=user))


def waiting_for(user: User) -> list[GameSummary]:
    """Every game that waits for `user`, nearest deadline first."""
    games = _waiting_games(user.pk)
    seats = defaultdict(list)
    for seat in _seats_of_waiting_games(user.pk) if games else ():
        seats[seat.game_id].append(seat)
    # One can stop waiting between the two queries.
    games = [game for game in games if game.pk in seats]
    for game in games:
        attach(game, "seats", seats[game.pk])
    return [summary(game, user) for game in games]


@prepared
def _waiting_games(user_id: int) -> QuerySet[Game]:
    games = Game.objects.filter(seats__user=user_id, seats__deadline__isnull=False)
    return games.select_related("variant").defer("snapshot").order_by("seats__deadline")


@prepared
def _seats_of_waiting_games(user_id: int) -> QuerySet[Seat]:
    awaited = Seat.objects.filter(user=user_id, deadline__isnull=False)
    return Seat.objects.filter(game__in=awaited.values("game")).select_related("user").defer(*access.UNREAD)


def my_games(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[GameSummary]:
    """The player's games. The unfinished ones change places with each move, so all are on the first page."""
    mine = _games().filter(seats__user=user)
    unfinished = mine.exclude(status=Status.FINISHED).order_by(
        F("seats__deadline").asc(nulls_last=True), "-pk"
    )
    first = [] if wanted.cursor else list(unfinished)
    over = mine.filter(status=Status.FINISHED).annotate(ended=Coalesce("finished", "created"))
    finished = paging.page(over, ["-ended"], wanted, size=MOST_FINISHED_GAMES)
    return paging.Page([summary(game, user) for game in (*first, *finished.items)], finished.next)


def _games() -> QuerySet[Game]:
    return access.with_seats().defer("snapshot")
