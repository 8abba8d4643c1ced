"""How a browser keeps its guests.

A guest has no password with which to come back. So a cookie holds the proof of each, and outlives the login:
after signing out, or in as somebody else, the browser can go on as that guest.
"""

from typing import Any

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.signals import user_logged_out
from django.contrib.auth.views import redirect_to_login
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts import guests
from accounts.models import User
from madsite.runtime.web.middleware import Handler

COOKIE = "guests"
MOST_KEPT = 10
NEED_NO_PASSWORD = {
    *("account_complete", "account_guest", "account_login", "account_logout"),
    *("account_confirm_email", "account_inactive", "account_reset_password_from_key"),
    "account_reset_password_from_key_done",
}
"""Of the pages below /accounts/, those that a guest can open. The others lead to completing the account."""


def _proof(guest: User) -> str:
    """Return what only the guest's browser knows. It ends when the account gets a password."""
    return f"{guest.pk}-{guest.get_session_auth_hash()}"


def kept(request: HttpRequest) -> list[User]:
    """Return this browser's guests, suspended or not, the one used last first."""
    proofs = request.COOKIES.get(COOKIE, "").split(".")[:MOST_KEPT]
    by_id = {each.partition("-")[0]: each for each in proofs}
    ids = [int(each) for each in by_id if each.isdecimal() and len(each) < 18]
    found = User.objects.filter(is_guest=True).in_bulk(ids).values()
    proved = [guest for guest in found if constant_time_compare(by_id.get(str(guest.pk), ""), _proof(guest))]
    return sorted(proved, key=lambda guest: ids.index(guest.pk))


def kept_as(request: HttpRequest, name: str) -> User | None:
    """Return this browser's guest of that name, unless it is suspended."""
    user = User.named(name)
    return user if user and user.is_active and user in kept(request) else None


def sign_in(request: HttpRequest, guest: User) -> None:
    auth.login(request, guest, settings.AUTHENTICATION_BACKENDS[0])
    _renew(request, guest)


def _renew(request: HttpRequest, guest: User) -> None:
    request.session.set_expiry(int(guests.KEPT_FOR.total_seconds()))
    others = [each for each in kept(request) if each != guest]
    vars(request)["guests_cookie"] = ".".join(map(_proof, [guest, *others]))


def _note_use(request: HttpRequest, guest: User) -> None:
    """Renew the login and the cookie, but only once a day, or every poll would be a write."""
    now = timezone.now()
    is_due = not guest.last_login or now - guest.last_login >= guests.USE_NOTED_EVERY
    if is_due:
        User.objects.filter(pk=guest.pk).update(last_login=now)
    if is_due or _proof(guest) not in request.COOKIES.get(COOKIE, ""):
        _renew(request, guest)


@receiver(user_logged_out)
def _say_that_it_stays(request: HttpRequest, user: User | None, **signal: Any) -> None:
    # An account that has just been deleted is signed out too.
    if user and user.is_guest and User.objects.filter(pk=user.pk).exists():
        text = _("This browser keeps your guest account. To go on with it, choose “Sign in”.")
        messages.info(request, text, fail_silently=True)


class Middleware:
    def __init__(self, get_response: Handler) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if isinstance(request.user, User) and request.user.is_guest:
            _note_use(request, request.user)
        response = self._get_response(request)
        if value := vars(request).get("guests_cookie"):
            secure = settings.SESSION_COOKIE_SECURE
            response.set_cookie(COOKIE, value, guests.KEPT_FOR, secure=secure, httponly=True, samesite="Lax")
        return response

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponseBase | None:
        if not (request.path_info.startswith("/accounts/") and getattr(request.user, "is_guest", False)):
            return None
        page = request.resolver_match and request.resolver_match.url_name
        if page == "account_signup":
            return redirect_to_login(request.GET.get("next", "/"), "account_complete")
        return None if page in NEED_NO_PASSWORD else redirect("account_complete")
