"""The page of a group's members, and the forms that change who they are. They need no script."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.groups import founding, invitations, link_page, membership, showing, succession
from games.community.groups.forms import InviteeForm
from games.pages.forms import add_refusal
from games.pages.visitors import Page, for_players, posted_by_player
from games.problems import Problem
from games.services import group_access, paging
from games.text.isolation import isolated


@never_cache
@for_players
def members(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    """List the members. The page's own form invites another."""
    group, member = group_access.visible(user, group_id)
    form = InviteeForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_bound:
        group_access.as_member(user, group_id)
    if form.is_valid():
        try:
            invitations.invite(user, group_id, name := form.cleaned_data["name"])
        except Problem as problem:
            add_refusal(form, problem)
        else:
            messages.success(request, _("%s is invited.") % isolated(name))
            return redirect("group-members", group_id)
    page = showing.members(group, paging.Wanted(request.GET.get("cursor")))
    context = {"group": group, "member": member, "page": page, "form": form}
    more = {
        "invited": member and invitations.of_group(group).order_by("-pk"),
        "removed": member and member.organiser and showing.removals(group, _second_list(request)),
    }
    return render(request, "groups/members/page.html", context | more)


def _second_list(request: HttpRequest) -> paging.Wanted:
    return paging.Wanted(request.GET.get("removed"))


def _from_the_list(change: Callable[[HttpRequest, User, int, str], str]) -> Page:
    """Wrap a change to the player whom the form names. Its sentence, or why it failed, shows at the list."""

    @wraps(change)
    def page(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
        name = request.POST.get("name", "").replace("\0", "")
        try:
            messages.success(request, change(request, user, group_id, name) % {"name": isolated(name)})
        except Problem as problem:
            if problem.code in ("not_found", "not_member", "not_organiser"):
                raise
            messages.error(request, problem.text)
        if not group_access.is_member(user, group_id):
            return redirect("groups")
        return redirect("group-members", group_id)

    return posted_by_player(page)


@_from_the_list
def set_role(request: HttpRequest, user: User, group_id: int, name: str) -> str:
    organiser = "organiser" in request.POST
    membership.set_organiser(user, group_id, name, organiser=organiser)
    return _("%(name)s is an organiser.") if organiser else _("%(name)s is no longer an organiser.")


@_from_the_list
def remove(request: HttpRequest, user: User, group_id: int, name: str) -> str:
    membership.remove(user, group_id, name, renew_link="renew" in request.POST)
    if "renew" in request.POST:
        return _("%(name)s is removed, and the group has a new link.")
    return _("%(name)s is removed.")


@_from_the_list
def allow_back(request: HttpRequest, user: User, group_id: int, name: str) -> str:
    membership.allow_back(user, group_id, name)
    return _("%(name)s can join again. Invite them, or send them the link.")


@_from_the_list
def withdraw(request: HttpRequest, user: User, group_id: int, name: str) -> str:
    invitations.withdraw(user, group_id, name)
    player = User.named(name)
    if player and group_access.is_member(player, group_id):
        raise Problem("already_member")
    return _("%(name)s is no longer invited.")


@_from_the_list
def renew_link(request: HttpRequest, user: User, group_id: int, name: str) -> str:
    founding.renew_link(user, group_id)
    return _("The group has a new link. The old one no longer works.")


@posted_by_player
def join(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    try:
        return link_page.welcome(request, invitations.accept(user, group_id))
    except Problem as problem:
        if problem.code != "not_found":
            raise
        raise Problem(
            "not_found", _("That invitation has expired or was withdrawn. Ask for another.")
        ) from None


@posted_by_player
def decline(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    try:
        invitations.decline(user, group_id)
    except Problem:
        messages.info(request, _("That invitation is no longer open."))
    else:
        messages.success(request, _("You have declined the invitation."))
    return redirect("groups")


@never_cache
@for_players
def leave(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    """Say what leaving does. Whoever has become the last member since is asked once more."""
    member = group_access.as_member(user, group_id)
    group, alone = member.group, member.group.members.count() == 1
    if request.method == "POST" and (not alone or "sure" in request.POST):
        membership.leave(user, group_id)
        said = _("The group %s is deleted.") if alone else _("You have left %s.")
        messages.success(request, said % isolated(group.name))
        return redirect("groups")
    if alone:
        return render(request, "groups/delete.html", {"group": group, "size": 1})
    return render(
        request, "groups/members/leave.html", {"group": group, "heir": succession.successor(member)}
    )
