"""Checking a password, within a limit that belongs to the account however it was named."""

from allauth.core import ratelimit
from django.http import HttpRequest

from accounts.models import User

LIMIT = "wrong_password"


class TooManyTries(Exception):
    """The password wasn't looked at."""


def is_right(request: HttpRequest, user: User, password: str) -> bool:
    """Check a password, or raise `TooManyTries`. The try is counted first, so many at once gain nothing."""
    if not ratelimit.consume(request, action=LIMIT, user=user):
        raise TooManyTries
    if not user.check_password(password):
        return False
    forget_wrong_ones(request, user)
    return True


def forget_wrong_ones(request: HttpRequest, user: User) -> None:
    ratelimit.clear(request, action=LIMIT, user=user)
