"""Which games are a player's, in the three parts of their list. Each game has only its `revision` loaded."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import User
from games.models import Game, Seat, Status
from games.services import paging
from madsite.runtime.database.statements import prepared

USUAL_SIZE = 20


class Wait(NamedTuple):
    deadline: datetime
    reason: str


def waiting(user: User, wanted: paging.Wanted) -> paging.Page[Game]:
    """Those that wait for the player, nearest deadline first."""
    games = Game.objects.filter(seats__user=user, seats__deadline__isnull=False).only("revision")
    return paging.page(games.annotate(due=F("seats__deadline")), ["due", "-pk"], wanted, size=USUAL_SIZE)


def ongoing(user: User, wanted: paging.Wanted) -> paging.Page[Game]:
    """The other unfinished ones, newest first."""
    games = Game.objects.filter(seats__user=user, seats__deadline=None).exclude(status=Status.FINISHED)
    return paging.page(games.only("revision"), ["-pk"], wanted, size=USUAL_SIZE)


def finished(user: User, wanted: paging.Wanted) -> paging.Page[Game]:
    return last_finished_first(all_finished(user), wanted)


PARTS: dict[str, Callable[[User, paging.Wanted], paging.Page[Game]]] = {
    "waiting": waiting,
    "ongoing": ongoing,
    "finished": finished,
}


def in_turn(user: User, wanted: paging.Wanted) -> paging.Page[Game]:
    """All `PARTS` as one list. A cursor is the name of a part, a dot, and that part's cursor if any."""
    names = list(PARTS)
    first, _dot, cursor = (wanted.cursor or names[0]).partition(".")
    if first not in PARTS:
        raise paging.bad_cursor()
    games, size = list[Game](), wanted.limit or USUAL_SIZE
    for name in names[names.index(first) :]:
        room = size - len(games)
        page = PARTS[name](user, paging.Wanted(cursor if name == first else None, room or 1))
        if page.items and not room:
            return paging.Page(games, f"{name}.")
        games += page.items
        if page.next:
            return paging.Page(games, f"{name}.{page.next}")
    return paging.Page(games, None)


def all_finished(user: User) -> QuerySet[Game]:
    # Asked for the status itself, SQLite would go through all the site's finished games.
    return Game.objects.filter(seats__user=user).exclude(status__in=(Status.OPEN, Status.RUNNING))


def last_finished_first(games: QuerySet[Game], wanted: paging.Wanted) -> paging.Page[Game]:
    games = games.only("revision").annotate(ended=Coalesce("finished", "created"))
    return paging.page(games, ["-ended"], wanted, size=USUAL_SIZE)


def unfinished_ids(user: User) -> list[int]:
    """All of `waiting` and then of `ongoing`, as they are at one moment."""
    games = Game.objects.filter(seats__user=user).exclude(status=Status.FINISHED)
    return list(games.order_by(F("seats__deadline").asc(nulls_last=True), "-pk").values_list("pk", flat=True))


def waits(user: User) -> dict[int, Wait]:
    """Each game that waits for the player, the nearest deadline first."""
    return {game_id: Wait(deadline, reason) for game_id, deadline, reason in _waits(user.pk)}


def waits_in(user: User, game_ids: Iterable[int]) -> dict[int, Wait]:
    """`waits` of these games alone, in no order. Each takes a query."""
    found = (row for game_id in game_ids for row in _wait_in(user.pk, game_id))
    return {game_id: Wait(deadline, reason) for game_id, deadline, reason in found if deadline}


@prepared
def _wait_in(user_id: int, game_id: int) -> QuerySet[Seat, tuple[int, Any, str]]:
    seats = Seat.objects.filter(user=user_id, game=game_id)
    return seats.order_by().values_list("game", "deadline", "wait_reason")


@prepared
def _waits(user_id: int) -> QuerySet[Seat, tuple[int, Any, str]]:
    seats = Seat.objects.filter(user=user_id, deadline__isnull=False)
    return seats.order_by("deadline", "game").values_list("game", "deadline", "wait_reason")
