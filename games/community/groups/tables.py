"""A group's open and running tables, and who may go on watching them."""

from collections.abc import Collection
from typing import Any

from django.db.models import F, QuerySet

from accounts.models import User
from games.models import Game, Group, Status
from games.services import access, announce, paging
from games.services.views import lists
from games.services.views.lists import GameSummary

UNFINISHED = (Status.OPEN, Status.RUNNING)
PAGE_SIZE = 20


def unfinished(user: User, group: Group) -> QuerySet[Game]:
    """Return the tables that the player may see, but no open one at which they aren't wanted."""
    return lists.where_wanted(user, group.games.filter(access.visible_to(user), status__in=UNFINISHED))


def listed(user: User, games: QuerySet[Game], wanted: paging.Wanted) -> paging.Page[GameSummary]:
    """Return open tables before running ones, and of each the live ones and the newest first."""
    picked = paging.page(
        games.only("group", "status", "pace"), ["status", "-pace", "-pk"], wanted, size=PAGE_SIZE
    )
    return lists.summarised(user, picked)


def waiting(
    user: User, group: Group, wanted: paging.Wanted, without: Collection[int] = ()
) -> paging.Page[GameSummary]:
    """Return the group's games that wait for the player, nearest deadline first."""
    games = group.games.filter(status=Status.RUNNING, seats__user=user, seats__deadline__isnull=False)
    due = games.exclude(pk__in=without).only("group").annotate(due=F("seats__deadline"))
    return lists.summarised(user, paging.page(due, ["due", "-pk"], wanted, size=PAGE_SIZE))


def release(instance: Group, **signal: Any) -> None:
    """Tell the tables of a group that is being deleted. They go on, and its members stop watching."""
    for game_id in instance.games.filter(status__in=UNFINISHED).order_by("pk").values_list("pk", flat=True):
        announce.changed(game_id)
    for user_id in instance.members.values_list("user", flat=True):
        announce.review_sockets(user_id)


def stop_watching(user: User, **signal: Any) -> None:
    """Have the sockets of somebody who has left a group check what they may still see and hear."""
    announce.review_sockets(user.pk)
