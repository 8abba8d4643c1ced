"""What a group's link shows: to a player, to a visitor, and as a QR code."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from games.community.groups import joining, showing
from games.engine import Json
from games.models import Group
from games.pages import invite
from games.pages.guests import NameForm, why_unwelcome
from games.pages.visitors import refusal_page
from games.problems import Problem
from games.services import group_access
from games.text.isolation import isolated


@never_cache
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, code: str) -> HttpResponse:
    """Show the group, and the way in. Only a form joins it.

    A visitor's form that a player sends is left over from before signing in, and its CSRF token with it. So
    it does no more than the link.
    """
    try:
        group = joining.linked(code)
    except Problem as problem:
        return refusal_page(request, problem)
    if not isinstance(request.user, User):
        return _greet_visitor(request, group)
    if group_access.is_member(request.user, group.pk):
        return redirect(group)
    if request.method == "POST":
        return redirect(request.path) if "name" in request.POST else _join(request, request.user, group)
    try:
        joining.check_admission(request.user, group)
    except Problem as problem:
        return _show(request, group, {"barred": problem})
    return _show(request, group, {})


def welcome(request: HttpRequest, group: Group) -> HttpResponse:
    messages.success(request, _("You are a member of %s.") % isolated(group.name))
    return redirect(group)


@csrf_protect
def _join(request: HttpRequest, user: User, group: Group) -> HttpResponse:
    try:
        return welcome(request, joining.by_link(user, group.invite_code))
    except Problem:
        return redirect(request.path)


@csrf_protect
def _greet_visitor(request: HttpRequest, group: Group) -> HttpResponse:
    form = NameForm(request)
    if form.sit_down(lambda guest: joining.by_link(guest, group.invite_code), group):
        return welcome(request, group)
    try:
        joining.check_room_in(group)
    except Problem as problem:
        return _show(request, group, {"barred": problem})
    return _show(request, group, {"form": form, "no_guests": why_unwelcome(group)})


def _show(request: HttpRequest, group: Group, more: Json) -> HttpResponse:
    """Messengers store what they fetch and show it wherever the link is passed on, so they get no names."""
    shown = None if invite.is_messenger(request) else group
    context = {"group": shown, "size": showing.active_members(group).count()}
    return render(request, "groups/link.html", context | more)


@require_safe
@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return invite.qr_picture(joining.linked(code).invite_url)
    except Problem as problem:
        return refusal_page(request, problem)
