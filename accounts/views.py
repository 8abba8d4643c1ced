"""The pages that send mail. They replace django-allauth's, which say "sent" whatever happened."""

from contextlib import suppress
from typing import cast

from allauth.account import app_settings
from allauth.account import views as allauth_views
from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from allauth.account.stages import LoginStageController
from allauth.account.utils import complete_signup
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import addresses, alerts, passwords, resets
from accounts.forms import AddressForm
from accounts.mail import Outcome
from accounts.models import User
from accounts.password_forms import HELD
from accounts.stages import ConfirmAddress

RESET_SENT_TO = "reset_sent_to"


def _too_many(request: HttpRequest, action: str, key: str | None = None) -> HttpResponse | None:
    return cast(HttpResponse | None, ratelimit.consume_or_429(request, action=action, key=key))


@never_cache
def forgotten_password(request: HttpRequest) -> HttpResponse:
    if not settings.HAS_MAIL_SERVER:
        return render(request, "account/no_mail.html")
    form = AddressForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        address = form.cleaned_data["email"]
        if refusal := _too_many(request, "reset_password", address):
            return refusal
        outcome = resets.send(address)
        if outcome == Outcome.SENT:
            request.session[RESET_SENT_TO] = address
            return redirect("account_reset_password_done")
        request.session.pop(RESET_SENT_TO, None)
        form.add_error("email", outcome.trouble)
    return render(request, "account/password_reset.html", {"form": form})


@never_cache
def reset_sent(request: HttpRequest) -> HttpResponse:
    if RESET_SENT_TO not in request.session:
        return redirect("account_reset_password")
    return render(request, "account/password_reset_done.html", {"address": request.session[RESET_SENT_TO]})


def _waiting(request: HttpRequest) -> ConfirmAddress | None:
    """Return this browser's sign-up, unless its address has been confirmed or corrected elsewhere."""
    stage: ConfirmAddress | None = LoginStageController.enter(request, ConfirmAddress.key)
    if not stage or "outcome" not in stage.state:
        return None
    user = stage.login.user
    is_stale = user and not (addresses.must_confirm(user) and user.email.lower() == stage.state["address"])
    return None if is_stale else stage


@never_cache
@sensitive_post_parameters("password1")
def sign_up(request: HttpRequest) -> HttpResponse:
    """Sign up, or correct the address of this browser's sign-up.

    One who sees a typo goes back and sends the form again, though they hold its name and code by then.
    """
    stage, form = _waiting(request), AddressForm(request.POST)
    user = stage and stage.login.user
    if stage and user and form.is_valid() and user == User.named(request.POST.get("username", "").strip()):
        with suppress(passwords.TooManyTries):
            if passwords.is_right(request, user, request.POST.get("password1", "")):
                return _send_again(request, stage, form.cleaned_data["email"])
    return cast(HttpResponse, allauth_views.signup(request))


@never_cache
def confirmation_sent(request: HttpRequest) -> HttpResponse:
    """Show the page between a sign-up and the first login. Signing in leads here again, in any browser."""
    stage = _waiting(request)
    if not stage:
        if request.method == "POST":
            messages.error(request, _("No mail was sent, since that page was out of date. Sign in to go on."))
        return redirect("account_login")
    address, outcome = stage.state["address"], Outcome(stage.state["outcome"])
    form = AddressForm(request.POST if request.method == "POST" else None, initial={"email": address})
    if form.is_valid():
        return _send_again(request, stage, form.cleaned_data["email"])
    return render(
        request, "account/verification_sent.html", {"form": form, "address": address, "outcome": outcome}
    )


def _send_again(request: HttpRequest, stage: ConfirmAddress, address: str) -> HttpResponse:
    if refusal := _too_many(request, "signup"):
        return refusal
    user = stage.login.user
    if not user:
        return _complete_held_sign_up(request, address)
    if address != user.email.lower():
        addresses.replace(user, address)
    stage.send_to(address)
    return redirect(stage.urlname)


def _complete_held_sign_up(request: HttpRequest, address: str) -> HttpResponse:
    held = request.session.get(HELD)
    if not held:
        return redirect("account_signup")
    form_class = import_string(app_settings.FORMS["signup"])
    form = form_class(held["fields"] | {"email": address}, held_password=held["password"])
    user, response = form.try_save(request) if form.is_valid() else (None, None)
    if form.errors:
        # Somebody has taken the name meanwhile, or the invitation's last use.
        messages.error(request, " ".join(text for errors in form.errors.values() for text in errors))
        return redirect("account_signup")
    if response:
        request.session[HELD] = held
        return cast(HttpResponse, response)
    onward = held["next"] if held["next"] and get_adapter().is_safe_url(held["next"]) else None
    return cast(HttpResponse, complete_signup(request, user, None, onward))


@never_cache
@login_required
def own_address(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    current, new = addresses.confirmed(user), addresses.unconfirmed(user)
    form = AddressForm(request.POST if "action_add" in request.POST and settings.HAS_MAIL_SERVER else None)
    if form.is_valid() and form.cleaned_data["email"] == current:
        form.add_error("email", _("That is your address already."))
    if request.method != "POST" or form.errors:
        context = {"form": form, "current": current, "new": new, "has_mail": settings.HAS_MAIL_SERVER}
        return render(request, "account/address.html", context)
    if refusal := _too_many(request, "manage_email"):
        return refusal
    if form.is_bound:
        _propose(request, user, form.cleaned_data["email"])
    elif "action_remove" in request.POST and new:
        _propose(request, user, "")
    elif "action_send" in request.POST and new and settings.HAS_MAIL_SERVER:
        _send_link(request, user, new)
    return redirect("account_email")


@reauthentication_required(app="allauth.account")  # type: ignore[untyped-decorator]
def _propose(request: HttpRequest, user: User, address: str) -> None:
    addresses.propose(user, address)
    if address:
        _send_link(request, user, address)
        alerts.tell(user, "new address", new=address)
    else:
        messages.success(request, _("The address is removed."))


def _send_link(request: HttpRequest, user: User, address: str) -> None:
    if trouble := addresses.send_link(request, user, address).trouble:
        messages.error(request, trouble)
    else:
        messages.success(request, _("We have sent a mail to %(address)s.") % {"address": address})
