"""A group's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.pages.visitors import for_players
from games.services import group_access


@never_cache
@for_players
def group(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    found, member = group_access.visible(user, group_id)
    return render(request, "groups/group.html", {"group": found, "member": member})
