"""The pages of messengers: a place's list with the form for another, and one messenger's own."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from games.community.destinations.keeping import Actor
from games.community.destinations.messengers import places, setting_up, showing
from games.community.destinations.messengers.forms import AddForm, HandleForm, SettingsForm
from games.community.destinations.messengers.services import MESSENGERS
from games.community.notices.models import Service
from games.pages.forms import add_refusal
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem
from games.services.lobby import guest_rules


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def overview(request: HttpRequest, user: User, **where: int) -> HttpResponse:
    """With `?service=`, the page is the form for adding one."""
    place = places.of(user, where.get("group_id"), where.get("game_id"))
    if (service := request.GET.get("service", "")) not in MESSENGERS:
        context = {"messengers": place.messengers().order_by("pk"), "services": map(Service, MESSENGERS)}
        return render(request, "destinations/messengers.html", context | {"place": place})
    place.require_adding()
    guest_rules.require_account(user)
    form = AddForm(request.POST if request.method == "POST" else None, service)
    if form.is_valid():
        try:
            _place, messenger, is_new = setting_up.add(
                Actor(user), service, form.typed(), **where, name=form.cleaned_data["name"]
            )
        except Problem as problem:
            add_refusal(form, problem)
        else:
            if not is_new:
                messages.info(request, _("That chat has been added already. This is its page."))
            return redirect(messenger)
    return render(
        request,
        "destinations/add_messenger.html",
        {"place": place, "form": form, "service": Service(service)},
    )


def _page(request: HttpRequest, user: User, messenger_id: int, **refused: object) -> HttpResponse:
    place, messenger = places.find(user, messenger_id)
    shown, handles = showing.shown(place, messenger), MESSENGERS[messenger.service].handles
    earlier = user.handles.filter(destination__service=messenger.service).order_by("pk").last()
    context = {
        "place": place,
        "destination": messenger,
        "shown": shown,
        "may_change": shown.may_change,
        "handles": handles,
        "handle_form": HandleForm(
            initial={"handle": shown.handle or (earlier and earlier.handle)}, label_suffix=""
        ),
        "form": SettingsForm(None, messenger),
    }
    return render(request, "destinations/messenger.html", context | refused)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def one(request: HttpRequest, user: User, messenger_id: int) -> HttpResponse:
    if request.method != "POST":
        return _page(request, user, messenger_id)
    if "on" in request.POST:
        setting_up.change(Actor(user), messenger_id, on=request.POST["on"] == "1")
        return redirect("messenger", messenger_id)
    form = SettingsForm(request.POST, places.find(user, messenger_id)[1])
    if form.is_valid():
        try:
            setting_up.change(Actor(user), messenger_id, **form.chosen())
        except Problem as problem:
            if problem.status != 400:
                raise
            form.add_error({"from": "start", "until": "end"}.get(problem.field or ""), problem.text)
        else:
            messages.success(request, _("The settings are saved."))
            return redirect("messenger", messenger_id)
    return _page(request, user, messenger_id, form=form)


@posted_by_player
def handle(request: HttpRequest, user: User, messenger_id: int) -> HttpResponse:
    places.find(user, messenger_id)
    form = HandleForm({} if "stop" in request.POST else request.POST, label_suffix="")
    if form.is_valid():
        try:
            setting_up.set_handle(user, messenger_id, typed := form.cleaned_data["handle"])
        except Problem as problem:
            add_refusal(form, problem)
        else:
            messages.success(
                request, _("Your handle is saved.") if typed else _("You won't be mentioned there.")
            )
            return redirect("messenger", messenger_id)
    return _page(request, user, messenger_id, handle_form=form)


@posted_by_player
def test(request: HttpRequest, user: User, messenger_id: int) -> HttpResponse:
    setting_up.test(Actor(user), messenger_id)
    return redirect("messenger", messenger_id)


@posted_by_player
def remove(request: HttpRequest, user: User, messenger_id: int) -> HttpResponse:
    place = setting_up.remove(user, messenger_id)
    messages.success(request, _("The messenger is removed, and its address is erased."))
    return redirect(place.path)
