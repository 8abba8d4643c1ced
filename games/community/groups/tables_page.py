"""The page with all of a group's open and running tables."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.groups import tables
from games.pages.lists import entry
from games.pages.visitors import for_players
from games.services import group_access, paging


@never_cache
@for_players
def page(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    group, member = group_access.visible(user, group_id)
    wanted = paging.Wanted(request.GET.get("cursor"))
    found = tables.listed(user, tables.unfinished(user, group), wanted).map(entry)
    return render(request, "groups/tables/all.html", {"group": group, "member": member, "page": found})
