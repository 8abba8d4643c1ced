"""A browser's CSRF secret goes by the account that is signed in.

Django draws a new one at each login, which spoils the pages in all other tabs. Here the same account gets the
same secret again, so its pages go on. Another account or password gets another, so they don't work for that.
"""

from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.middleware.csrf import CSRF_SECRET_LENGTH
from django.utils.crypto import get_random_string, salted_hmac

from accounts.models import User

BROWSER_LENGTH = 12
"""So many characters stand for the browser, and outlast its logins. The rest is a signature."""


@receiver(user_logged_in)
def bind_secret(request: HttpRequest, user: User, **signal: Any) -> None:
    """Give the request the account's secret. Whoever has planted a cookie still can't work it out."""
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")[:BROWSER_LENGTH]
    if not (len(browser) == BROWSER_LENGTH and browser.isascii() and browser.isalnum()):
        browser = get_random_string(BROWSER_LENGTH)
    account = f"{user.pk} {user.get_session_auth_hash()}"
    signature = salted_hmac("accounts.csrf", f"{browser} {account}", algorithm="sha256").hexdigest()
    request.META["CSRF_COOKIE"] = (browser + signature)[:CSRF_SECRET_LENGTH]


def replace_lost_secret(request: HttpRequest) -> None:
    """Bind the secret of a browser that has kept its login, but not that cookie."""
    lost = "CSRF_COOKIE" not in request.META and settings.SESSION_COOKIE_NAME in request.COOKIES
    if lost and not request.path.startswith("/api/") and isinstance(request.user, User):
        bind_secret(request, request.user)
