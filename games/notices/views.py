"""The pages on which a player chooses their notices."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from accounts.models import User
from games.notices import choices, keys, mail, subscriptions
from games.notices.forms import NoticesForm
from games.notices.models import Mailing, Preferences
from games.pages.visitors import for_players
from games.problems import Problem


@never_cache
@for_players
def choose(request: HttpRequest, user: User) -> HttpResponse:
    form = NoticesForm(request.POST if request.method == "POST" else None, instance=Preferences.of(user))
    if form.is_valid():
        choices.change(request, user, form.cleaned_data)
        messages.success(request, _("Your choice of notices is saved."))
        return redirect("notices")
    browsers = [
        (each, subscriptions.service_of(each.endpoint)) for each in user.push_subscriptions.order_by("pk")
    ]
    context = {
        "form": form,
        "reachable": mail.can_reach(user),
        "browsers": browsers,
        "key": keys.public_key(),
    }
    return render(request, "notices/choose.html", context)


@require_POST
@for_players
def add_browser(request: HttpRequest, user: User) -> HttpResponse:
    endpoint, p256dh, auth = (request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    try:
        choices.add_browser(request, user, endpoint, p256dh, auth)
    except Problem as problem:
        messages.error(request, problem.text)
    else:
        messages.success(request, _("Push is now on."))
    return redirect("notices")


@require_POST
@for_players
def remove_browser(request: HttpRequest, user: User, subscription_id: int) -> HttpResponse:
    user.push_subscriptions.filter(pk=subscription_id).delete()
    messages.success(request, _("That browser gets no more push."))
    return redirect("notices")


@never_cache
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """RFC 8058: a mail program posts here with no cookie, and gets no redirect. Link scanners only GET."""
    user = mail.unsubscriber(token)
    if not user:
        raise Http404
    if request.method == "POST":
        Preferences.objects.update_or_create(user=user, defaults={"mail": Mailing.NEVER})
    done = Preferences.objects.filter(user=user, mail=Mailing.NEVER).exists()
    return render(request, "notices/unsubscribe.html", {"done": done})
