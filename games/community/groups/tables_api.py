"""The routes that list a group's tables."""

from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.groups import tables
from games.services import group_access, paging
from games.services.views.lists import GameSummary

route = Router("groups")


class GroupTablesQuery(Input):
    status = serializers.ChoiceField([each.value for each in tables.UNFINISHED], required=False)


@route("GET", "groups/<int:group_id>/tables/", query=GroupTablesQuery, lists=("GameList", "games"))
def list_group_games(call: Call, group_id: int) -> paging.Page[GameSummary]:
    """List a group's open and running tables.

    Open ones come first. To open one, send `group` to `POST games/`.
    """
    group, _member = group_access.visible(call.player, group_id)
    games = tables.unfinished(call.player, group).filter(**GroupTablesQuery.read_query(call.request.GET))
    return tables.listed(call.player, games, call.wanted_page())


@route("GET", "groups/<int:group_id>/waiting/", lists=("GameList", "games"))
def list_waiting_group_games(call: Call, group_id: int) -> paging.Page[GameSummary]:
    """List a group's games that wait for you, nearest deadline first."""
    group, _member = group_access.visible(call.player, group_id)
    return tables.waiting(call.player, group, call.wanted_page())
