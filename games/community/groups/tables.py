"""A group's open and running tables: as lists, in the API, and on their page."""

from typing import Any

from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from rest_framework import serializers

from accounts.models import User
from games.api.inputs import Input
from games.api.router import Call, Router
from games.models import Game, Group, Status
from games.pages.lists import entry
from games.pages.visitors import for_players
from games.services import access, announce, group_access, paging
from games.services.views import lists
from games.services.views.lists import GameSummary

UNFINISHED = (Status.OPEN, Status.RUNNING)
PAGE_SIZE = 20

route = Router("groups")


def unfinished(user: User, group: Group) -> QuerySet[Game]:
    """Return the tables that the player may see, but no open one at which they aren't wanted."""
    return lists.where_wanted(user, group.games.filter(access.visible_to(user), status__in=UNFINISHED))


def listed(user: User, games: QuerySet[Game], wanted: paging.Wanted) -> paging.Page[GameSummary]:
    """Return open tables before running ones, and of each the live ones and the newest first."""
    picked = paging.page(
        games.only("group", "status", "pace"), ["status", "-pace", "-pk"], wanted, size=PAGE_SIZE
    )
    return lists.summarised(user, picked)


def waiting(user: User, group: Group, wanted: paging.Wanted) -> paging.Page[GameSummary]:
    """Return the group's games that wait for the player, nearest deadline first."""
    games = group.games.filter(status=Status.RUNNING, seats__user=user, seats__deadline__isnull=False)
    due = games.only("group").annotate(due=F("seats__deadline"))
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


class GroupTablesQuery(Input):
    status = serializers.ChoiceField([each.value for each in UNFINISHED], required=False)


@route("GET", "groups/<int:group_id>/tables/", query=GroupTablesQuery, lists=("GameList", "games"))
def group_tables(call: Call, group_id: int) -> paging.Page[GameSummary]:
    """List a group's open and running tables.

    Open ones come first. To open one, send `group` to `POST games/`.
    """
    group, _member = group_access.visible(call.player, group_id)
    games = unfinished(call.player, group).filter(**GroupTablesQuery.read_query(call.request.GET))
    return listed(call.player, games, call.wanted_page())


@route("GET", "groups/<int:group_id>/waiting/", lists=("GameList", "games"))
def waiting_in_group(call: Call, group_id: int) -> paging.Page[GameSummary]:
    """List a group's games that wait for you, nearest deadline first."""
    group, _member = group_access.visible(call.player, group_id)
    return waiting(call.player, group, call.wanted_page())


@never_cache
@for_players
def page(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    group, member = group_access.visible(user, group_id)
    found = listed(user, unfinished(user, group), paging.Wanted(request.GET.get("cursor"))).map(entry)
    return render(request, "groups/tables/all.html", {"group": group, "member": member, "page": found})
