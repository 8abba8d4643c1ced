"""Looking after the people with no account."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.results import people
from games.community.results.models import LONGEST_NAME
from games.pages.visitors import for_players
from games.problems import Problem
from games.services import group_access
from games.text.isolation import isolated


@never_cache
@for_players
def everybody(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    group = group_access.as_member(user, group_id).group
    return render(request, "results/people.html", {"group": group, "people": people.listed(group)})


@never_cache
@for_players
def person(request: HttpRequest, user: User, group_id: int, player_id: int) -> HttpResponse:
    member = group_access.as_member(user, group_id)
    found, problem = people.shown(people.find(member.group, player_id)), None
    if request.method == "POST":
        try:
            messages.success(request, _change(request, user, group_id, player_id))
            return redirect("group-people", group_id)
        except Problem as refusal:
            problem = refusal
    names = group_access.members(member.group).order_by("caseless_name").values_list("username", flat=True)
    context = {"group": member.group, "member": member, "person": found, "members": names}
    context |= {
        "problem": problem,
        "name": request.POST.get("name", found.name),
        "longest_name": LONGEST_NAME,
    }
    return render(request, "results/person.html", context, status=problem.status if problem else 200)


def _change(request: HttpRequest, user: User, group_id: int, player_id: int) -> str:
    """Do what the form asks, and return the words for it."""
    if "remove" in request.POST:
        people.remove(user, group_id, player_id)
        return _("The name is removed.")
    if "account" in request.POST:
        account = people.tie(user, group_id, player_id, str(request.POST["account"]).replace("\0", ""))
        return _("%(name)s has taken over the games.") % {"name": isolated(account.username)}
    people.rename(user, group_id, player_id, request.POST.get("name", ""))
    return _("The name is saved.")
