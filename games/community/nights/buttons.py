"""What the buttons of a night's page do. Each leads back there, or to the table that it has brought."""

from collections.abc import Callable

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.nights import attending, finding, planning, schedule, visiting
from games.community.nights.finding import Seen
from games.community.nights.models import Night, State
from games.pages.visitors import posted_by_player
from games.problems import Problem
from games.services.lobby import latecomers


@posted_by_player
def answer(request: HttpRequest, user: User, group_id: int, night_id: int, day: str) -> HttpResponse:
    coming = {"yes": True, "no": False}.get(request.POST.get("coming", ""))
    with transaction.atomic():
        seen = finding.to_take_part(user, group_id, night_id)
        _try(request, lambda: attending.answer(seen, day, coming=coming))
    if request.POST.get("from") == "group" and seen.member:
        return redirect(seen.night.group)
    return _to_date(seen, day)


@posted_by_player
def skip(request: HttpRequest, user: User, group_id: int, night_id: int, day: str) -> HttpResponse:
    skipped = request.POST.get("skipped") != "no"
    with transaction.atomic():
        night = (seen := finding.to_change(user, group_id, night_id)).night
        now = timezone.now()
        _try(request, lambda: planning.skip(user, night, schedule.on_day(night, day, now), skipped=skipped))
    return _to_date(seen, day)


@posted_by_player
def presence(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    state = request.POST.get("state", State.READY)
    with transaction.atomic():
        seen = finding.to_take_part(user, group_id, night_id)
        if state in (State.READY, State.RESTING):
            _try(request, lambda: attending.choose(seen, state))
        else:
            attending.leave(seen)
    return onwards(seen) if state == State.READY else redirect(seen.night)


@posted_by_player
def deal(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    with transaction.atomic():
        seen = finding.to_take_part(user, group_id, night_id)
        _try(request, lambda: attending.deal(seen))
    return onwards(seen)


@posted_by_player
def take_seat(request: HttpRequest, user: User, group_id: int, night_id: int, game_id: int) -> HttpResponse:
    seen = finding.to_take_part(user, group_id, night_id, lock=False)
    room = attending.tonight(seen)
    if not (room and any(game.pk == game_id for game in room.running)):
        messages.error(request, _("The game is over."))
    elif not room.seat_of(user.pk):
        try:
            latecomers.take_seat(user, game_id)
        except Problem as problem:
            messages.error(request, problem.text)
    return onwards(seen)


@posted_by_player
def end(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    with transaction.atomic():
        planning.end(user, night := finding.to_change(user, group_id, night_id).night)
    return redirect(night)


@posted_by_player
def renew_link(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    with transaction.atomic():
        planning.renew_link(night := finding.to_change(user, group_id, night_id).night)
    messages.success(request, _("The game night has a new link. The old one no longer works."))
    return redirect(night)


@posted_by_player
def remove_visitor(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    name = request.POST.get("name", "")
    own_nights = Night.objects.filter(finding.taken_part_in_by(user))
    if name == user.username and not own_nights.filter(pk=night_id).exists():
        # After a second tap, the night can't be seen any more.
        return redirect("home")
    with transaction.atomic():
        seen = finding.to_take_part(user, group_id, night_id)
        _try(request, lambda: visiting.remove(seen, name))
    return redirect(seen.night if seen.sees_group else "home")


@posted_by_player
def readmit_visitor(request: HttpRequest, user: User, group_id: int, night_id: int) -> HttpResponse:
    with transaction.atomic():
        night = finding.to_change(user, group_id, night_id).night
        visiting.readmit(night, request.POST.get("name", ""))
    return redirect(night)


def onwards(seen: Seen) -> HttpResponse:
    """Lead to the player's table if they have one, or else to the night."""
    room = attending.tonight(seen)
    seat = room.seat_of(seen.user.pk) if room else None
    return redirect("game", seat.game_id) if seat else redirect(seen.night)


def _to_date(seen: Seen, day: str) -> HttpResponse:
    following = schedule.next_evening(seen.night, timezone.now())
    is_on_top = not following or following.day.isoformat() == day
    return redirect(seen.night.get_absolute_url() + ("" if is_on_top else f"#day-{day}"))


def _try(request: HttpRequest, act: Callable[[], None]) -> None:
    """Do what a button says. If the night has moved on since, the next page says why that can't be."""
    try:
        with transaction.atomic():
            act()
    except Problem as problem:
        messages.error(request, problem.text)
