"""The pages on which a guest completes the account, or comes back to it."""

from typing import cast

from allauth.account.utils import get_next_redirect_url
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import addresses, guest_logins, guests
from accounts.models import User
from accounts.password_forms import CompletionForm


def _onward(request: HttpRequest) -> str:
    path: str = get_next_redirect_url(request) or ""
    return path if path.startswith("/") else reverse("home")


@never_cache
@sensitive_post_parameters("password")
@login_required
def complete(request: HttpRequest) -> HttpResponse:
    """Take a guest's password. Anybody else reads that their account is complete."""
    user, onward = cast(User, request.user), _onward(request)
    if not user.is_guest:
        context = {"onward": onward, "unconfirmed": addresses.unconfirmed(user)}
        return render(request, "guests/completed.html", context)
    form = CompletionForm(request.POST if request.method == "POST" else None, guest=user)
    if not form.is_valid():
        return render(request, "guests/complete.html", {"form": form, "onward": onward})
    outcome = guests.complete(request, user, **form.cleaned_data)
    if outcome and outcome.trouble:
        messages.error(request, outcome.trouble)
    elif outcome:
        sent_to = {"address": form.cleaned_data["email"]}
        messages.success(request, _("We have sent a mail to %(address)s.") % sent_to)
    return redirect_to_login(onward, "account_complete")


@never_cache
def come_back(request: HttpRequest) -> HttpResponse:
    """Sign in as one of this browser's guests."""
    if request.method == "POST" and not request.user.is_authenticated:
        if guest := guest_logins.kept_as(request, guests.as_name(request.POST.get("name", ""))):
            guest_logins.sign_in(request, guest)
            return redirect(_onward(request))
        messages.error(request, _("This browser no longer has that guest."))
    return redirect_to_login(_onward(request))
