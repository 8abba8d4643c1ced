"""What a night's link shows. It names the night and its next date, and nothing of the group."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import User
from games.community.nights import attending, buttons, calendar_file, finding, schedule, terms, visiting
from games.community.nights.finding import Seen
from games.community.nights.models import Night, State
from games.engine import Json
from games.models import Group
from games.pages import invite
from games.pages.guests import NameForm, why_unwelcome
from games.pages.visitors import refusal_page
from games.problems import Problem
from games.services import descriptions, limits


@never_cache
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, code: str) -> HttpResponse:
    """Lead those who take part to the night, and show others the way in. Only a form takes it.

    A name that a player sends is left over from before signing in, so it does no more than the link.
    """
    try:
        night = visiting.linked(code)
    except Problem as problem:
        return refusal_page(request, problem)
    if not isinstance(request.user, User):
        return _greet(request, night)
    if finding.seen_by(request.user, night).takes_part:
        return redirect(night)
    if request.method == "POST":
        return redirect(request.path) if "name" in request.POST else _visit(request, request.user, night)
    try:
        visiting.check_admission(request.user, night)
    except Problem as problem:
        return _show(request, night, {"barred": problem})
    return _show(request, night, {})


@require_safe
def calendar(request: HttpRequest, code: str) -> HttpResponse:
    """Give the file to whoever has the link, such as a calendar that subscribes to it."""
    try:
        limits.spend_by_address(request, "calendars")
        night = visiting.linked(code)
    except Problem as problem:
        return refusal_page(request, problem)
    return calendar_file.download(night, night.invite_url)


@require_safe
@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return invite.qr_picture(visiting.linked(code).invite_url)
    except Problem as problem:
        return refusal_page(request, problem)


@csrf_protect
def _visit(request: HttpRequest, user: User, night: Night) -> HttpResponse:
    try:
        return buttons.onwards(_come(request, user, night))
    except Problem:
        return redirect(request.path)


@csrf_protect
def _greet(request: HttpRequest, night: Night) -> HttpResponse:
    form = NameForm(request)

    def admit(guest: User) -> Group:
        # A new name must not be the way back for one who was removed.
        for earlier in () if guest in form.kept else form.kept:
            visiting.check_wanted(earlier, night)
        return _come(request, guest, night).night.group

    if form.sit_down(admit, night.group):
        return redirect(night)
    return _show(request, night, {"form": form, "no_guests": why_unwelcome(night.group)})


@transaction.atomic
def _come(request: HttpRequest, user: User, night: Night) -> Seen:
    """Admit the player. If their button said "Deal me in", they are ready too."""
    seen = visiting.by_link(user, night.invite_code)
    if "ready" in request.POST and schedule.tonight(seen.night, timezone.now()):
        attending.choose(seen, State.READY)
    return seen


def _show(request: HttpRequest, night: Night, more: Json) -> HttpResponse:
    """Messengers store what they fetch and show it wherever the link is passed on, so they get no names."""
    now, context = timezone.now(), {"code": night.invite_code}
    if invite.is_messenger(request):
        return render(request, "nights/link.html", context | more)
    evening = schedule.next_evening(night, now)
    facts = {
        "night": night,
        "evening": evening,
        "is_on": evening and schedule.is_on(evening, now),
        "title": descriptions.describe(terms.variant(night).rules).title,
        "zone": timezone.get_current_timezone_name() if request.user.is_authenticated else night.time_zone,
    }
    return render(request, "nights/link.html", context | facts | more)
