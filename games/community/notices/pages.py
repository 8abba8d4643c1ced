"""The pages on which a player chooses their notices."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.models import User
from games.community.notices import choices, failures, logins
from games.community.notices.forms import NoticesForm
from games.community.notices.models import Mailing, Preferences
from games.community.notices.sending import keys, mail, push, subscriptions
from games.pages.dead_ends import message_page
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem


@never_cache
@for_players
def choose(request: HttpRequest, user: User) -> HttpResponse:
    if "try_again" in request.POST:
        failures.try_again(user)
        messages.success(request, _("We will try again with the next notice."))
        return redirect("notices")
    form = NoticesForm(request.POST if request.method == "POST" else None, instance=Preferences.of(user))
    if form.is_valid():
        choices.change(request, user, form.cleaned_data)
        messages.success(request, _("Your choice of notices is saved."))
        return redirect("notices")
    browsers = [
        (each, subscriptions.service_of(each.endpoint), push.is_stopped(each))
        for each in user.push_subscriptions.order_by("pk")
    ]
    found = failures.of(Preferences.read(user))
    context = {
        "form": form,
        "failures": found,
        "refused": {each.channel for each in found if each.kind in ("stopped", "refused") and not each.url},
        "mail_server": settings.HAS_MAIL_SERVER,
        "has_address": mail.has_address(user),
        "reachable": mail.can_reach(user),
        "browsers": browsers,
        "key": keys.public_key(),
    }
    return render(request, "notices/choose.html", context)


@posted_by_player
def add_browser(request: HttpRequest, user: User) -> HttpResponse:
    endpoint, p256dh, auth = (request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    # The browser has ended that one to make the new one.
    user.push_subscriptions.filter(endpoint=request.POST.get("old_endpoint", "")).delete()
    try:
        choices.add_browser(request, user, endpoint, p256dh, auth)
    except Problem as problem:
        messages.error(request, problem.text)
        return redirect("notices")
    messages.success(request, _("Push is now on."))
    return logins.mark_browser(request, redirect("notices"))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def renew_browser(request: HttpRequest, user: User) -> HttpResponse:
    """Take a browser's changed subscription from the service worker.

    A worker can read neither a page nor a cookie, so a GET gives it the site's key and a CSRF token.
    """
    if request.method != "POST":
        return JsonResponse({"key": keys.public_key(), "csrf": get_token(request)})
    fields = (request.POST.get(name, "") for name in ("old_endpoint", "endpoint", "p256dh", "auth"))
    choices.renew_browser(request, user, *fields)
    return logins.mark_browser(request, HttpResponse(status=204))


@posted_by_player
def remove_browser(request: HttpRequest, user: User, subscription_id: int) -> HttpResponse:
    user.push_subscriptions.filter(pk=subscription_id).delete()
    messages.success(request, _("That browser gets no more push."))
    return redirect("notices")


@never_cache
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Stop a player's mails on a POST. By RFC 8058 it needs no cookie, and gets no redirect."""
    user = mail.unsubscriber(token)
    if not user:
        advice = _("This link is incomplete or out of date. You can still stop the mails among your notices.")
        return message_page(
            request, 404, _("Nothing here"), advice, (reverse("notices"), _("Choose notices"))
        )
    if request.method == "POST":
        Preferences.objects.update_or_create(user=user, defaults={"mail": Mailing.NEVER})
    done = Preferences.objects.filter(user=user, mail=Mailing.NEVER).exists()
    return render(request, "notices/unsubscribe.html", {"done": done})
