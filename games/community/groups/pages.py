"""The list of groups, a group's page, and the pages that found, change and delete one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.groups import founding, invitations, joining, showing, succession
from games.community.groups.forms import FoundingForm, SettingsForm
from games.pages.forms import add_refusal
from games.pages.visitors import for_players
from games.problems import Problem
from games.services import group_access, paging
from games.text.isolation import isolated


@never_cache
@for_players
def groups(request: HttpRequest, user: User) -> HttpResponse:
    search = request.GET.get("search", "").replace("\0", "").strip()[: founding.LONGEST_NAME]
    context = {
        "own": showing.own(user, paging.Wanted(limit=joining.MOST_GROUPS)).items,
        "page": showing.public(user, paging.Wanted(request.GET.get("cursor")), search),
    }
    return render(request, "groups/lists/page.html", context | {"search": search})


@never_cache
@for_players
def group(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    """Show a group. Somebody who is invited to a private one is led to the invitation."""
    invited = invitations.open_for(user).filter(group=group_id)
    try:
        found, member = group_access.visible(user, group_id)
    except Problem:
        if invited.exists():
            return redirect("groups")
        raise
    context = {"group": found, "member": member, "size": showing.active_members(found).count()}
    news = {"invited": not member and invited.exists(), "heir": member and succession.is_news(member)}
    return render(request, "groups/group.html", context | news)


@never_cache
@for_players
def new(request: HttpRequest, user: User) -> HttpResponse:
    founding.check_founder(user)
    form = FoundingForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            return redirect(founding.found(user, **form.settings()))
        except Problem as problem:
            add_refusal(form, problem)
    return render(request, "groups/new.html", {"form": form})


@never_cache
@for_players
def settings(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    found = group_access.as_organiser(user, group_id).group
    form = SettingsForm(request.POST if request.method == "POST" else None, found)
    if form.is_valid():
        try:
            founding.change(user, group_id, **form.settings())
        except Problem as problem:
            form.refuse(problem)
        else:
            messages.success(request, _("The group's settings are saved."))
            return redirect(found)
    return render(request, "groups/settings.html", {"group": found, "form": form})


@never_cache
@for_players
def delete(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    found = group_access.as_organiser(user, group_id).group
    if request.method == "POST" and "sure" in request.POST:
        founding.delete(user, group_id)
        messages.success(request, _("The group %s is deleted.") % isolated(found.name))
        return redirect("groups")
    return render(request, "groups/delete.html", {"group": found, "size": found.members.count()})
