"""The pages of a player's webhooks."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import reauthentication
from accounts.models import User
from games.community.destinations import keeping
from games.community.destinations.keeping import Actor
from games.community.destinations.webhooks import showing, subscribing
from games.community.destinations.webhooks.forms import AddForm, SettingsForm
from games.community.notices.models import Failure
from games.pages.forms import add_refusal
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem
from games.services import paging
from games.services.lobby import guest_rules

SECONDS_TO_FILL_IN = 1800
PAGE_SIZE = 20


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def add(request: HttpRequest, user: User) -> HttpResponse:
    """Ask for the password first. A form that waited for it would lie in the session unencrypted."""
    guest_rules.require_account(user)
    form = AddForm(request.POST if request.method == "POST" else None, label_suffix="")
    if not form.is_bound:
        reauthentication.require(request)
    elif not reauthentication.is_fresh(request, extra_seconds=SECONDS_TO_FILL_IN):
        form.add_error(
            None,
            _("This form has been open for long. Confirm your password in another tab, then send it again."),
        )
        return render(request, "destinations/add_webhook.html", {"form": form, "stale": True})
    if form.is_valid():
        try:
            webhook, secret = subscribing.add(Actor(user), **form.cleaned_data)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            return render(
                request, "destinations/webhook_secret.html", {"destination": webhook, "secret": secret}
            )
    return render(request, "destinations/add_webhook.html", {"form": form})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def one(request: HttpRequest, user: User, webhook_id: int) -> HttpResponse:
    webhook = subscribing.find(actor := Actor(user), webhook_id)
    if "on" in request.POST:
        subscribing.change(actor, webhook_id, on=request.POST["on"] == "1")
        return redirect(webhook)
    shown = showing.shown(webhook)
    initial = {"name": shown.name, "names": shown.events}
    form = SettingsForm(request.POST if request.method == "POST" else None, initial=initial, label_suffix="")
    if form.is_valid():
        try:
            subscribing.change(actor, webhook_id, **form.cleaned_data)
        except Problem:
            form.add_error(
                "names", _("The program that added this webhook may not read your chats and groups.")
            )
        else:
            messages.success(request, _("The settings are saved."))
            return redirect(webhook)
    page = showing.deliveries(webhook, paging.Wanted(request.GET.get("cursor"), PAGE_SIZE))
    rows = [(each, each.failure and Failure(each.failure).label) for each in page.items]
    context = {"destination": webhook, "shown": shown, "may_change": True, "form": form}
    return render(request, "destinations/webhook.html", context | {"deliveries": rows, "next": page.next})


@posted_by_player
def test(request: HttpRequest, user: User, webhook_id: int) -> HttpResponse:
    keeping.test(Actor(user), subscribing.find(Actor(user), webhook_id))
    return redirect("webhook", webhook_id)


@posted_by_player
def remove(request: HttpRequest, user: User, webhook_id: int) -> HttpResponse:
    subscribing.find(Actor(user), webhook_id).delete()
    messages.success(request, _("The webhook is removed."))
    return redirect("notices")
