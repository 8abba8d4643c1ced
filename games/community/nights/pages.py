"""A night's page, and the forms with which it is planned and changed."""

from collections.abc import Callable

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.nights import calendar_file, finding, planning, schedule, showing
from games.community.nights.forms import NightForm
from games.community.nights.models import Night
from games.community.nights.shapes import NightDetails
from games.pages.visitors import for_players
from games.problems import Problem
from games.services import group_access

BUSY_SECONDS = 3
IDLE_SECONDS = 30


@never_cache
@for_players
def night(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    seen = finding.visible(user, group_id, night_id)
    details = showing.details(seen)
    context = {
        "group": seen.night.group if seen.sees_group else None,
        "night": details,
        "takes_part": seen.takes_part,
        "code": seen.night.invite_code if seen.member else None,
        "opens": details.next.starts - schedule.OPENS_EARLY if details.next else None,
        "other_zone": details.weekly and details.time_zone != timezone.get_current_timezone_name(),
        "left_running": None if details.room else showing.table_left_running(seen),
        "every": BUSY_SECONDS if details.room else IDLE_SECONDS,
    }
    return render(request, "nights/night.html", context | _by_state(details))


@never_cache
@for_players
def calendar(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    found = finding.visible(user, group_id, night_id).night
    return calendar_file.download(found, found.url)


@never_cache
@for_players
def new(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    group = group_access.as_member(user, group_id).group
    form = NightForm(request.POST if request.method == "POST" else None, user, group)

    def create() -> Night:
        return planning.create(user, group_access.as_member(user, group_id, lock=True).group, **form.terms())

    return _sent(form, create) or render(request, "nights/form.html", {"group": group, "form": form})


@never_cache
@for_players
def change(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    found = finding.to_change(user, group_id, night_id, lock=False).night
    form = NightForm(request.POST if request.method == "POST" else None, user, found.group, found)

    def save() -> Night:
        planning.change(user, finding.to_change(user, group_id, night_id).night, **form.changes())
        return found

    context = {"group": found.group, "night": found, "form": form}
    return _sent(form, save) or render(request, "nights/form.html", context)


def _by_state(details: NightDetails) -> dict[str, list[str]]:
    people = details.room.people if details.room else []
    named = {state: [each.name for each in people if each.state == state] for state in ("ready", "undecided")}
    there, promised = {each.name for each in people}, details.next.yes if details.next else []
    return named | {"expected": [name for name in promised if name not in there]}


def _sent(form: NightForm, save: Callable[[], Night]) -> HttpResponse | None:
    """Save a valid form and lead to the night. Return None if the form has to be shown."""
    if form.is_valid():
        try:
            with transaction.atomic():
                return redirect(save())
        except Problem as problem:
            form.refuse(problem)
    return None
