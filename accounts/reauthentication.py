"""Steps for which being signed in isn't enough, since a browser can be left open or its cookie copied.

django-allauth guards the address and two-factor login itself, and for those not even a fresh login counts.
"""

from typing import Any

from allauth.account.signals import authentication_step_completed
from allauth.core.exceptions import ReauthenticationRequired
from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User

SESSION_KEY = "proved_at"
SECONDS_TO_GO_ON = 10
"""The shortest limit. With none, the request that has waited for the password would ask for it again."""


def proved_at(request: HttpRequest) -> float:
    """When this browser last gave the password or a code of the app, in Unix time. 0 if that isn't known."""
    return float(request.session.get(SESSION_KEY, 0))


def is_fresh(request: HttpRequest, *, extra_seconds: int = 0) -> bool:
    """Whether this browser has just given the password or a code of the app."""
    if getattr(request.user, "is_guest", False):
        return False
    age = timezone.now().timestamp() - proved_at(request)
    return age < settings.ACCOUNT_REAUTHENTICATION_TIMEOUT + extra_seconds


def require(request: HttpRequest) -> None:
    """Ask for the password unless it was just given. The request waits in the session, and then goes on."""
    if not is_fresh(request):
        raise ReauthenticationRequired


def require_within(request: HttpRequest, seconds: int) -> None:
    """`require`, for a caller that sets the limit itself."""
    given = proved_at(request)
    if not given or timezone.now().timestamp() - given > max(seconds, SECONDS_TO_GO_ON):
        raise ReauthenticationRequired


@receiver(user_logged_in)
def _note(request: HttpRequest, **signal: Any) -> None:
    request.session[SESSION_KEY] = timezone.now().timestamp()


@receiver(authentication_step_completed)
def _note_if_own(request: HttpRequest, user: User, **signal: Any) -> None:
    if request.user == user:
        _note(request)
