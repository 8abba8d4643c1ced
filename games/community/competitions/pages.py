"""The page that lists a group's seasons and cups."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.competitions import listing
from games.community.competitions.models import Phase
from games.pages.visitors import for_players
from games.services import group_access, paging


@never_cache
@for_players
def competitions(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    group, member = group_access.visible(user, group_id)
    wanted = paging.Wanted(request.GET.get("cursor"))
    context = {
        "group": group,
        "member": member,
        "under_way": listing.under_way(group, user),
        "page": listing.listed(group, user, wanted, phase__in=(Phase.FINISHED, Phase.CANCELLED)),
    }
    return render(request, "competitions/list.html", context)
