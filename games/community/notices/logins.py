"""What notices learn from signing in and out."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language_from_request

from accounts.models import User
from games.community.notices.models import Preferences, Subscription

SESSION_KEY = COOKIE = "push_subscription"
COOKIE_AGE = timedelta(days=400)
"""The most that browsers allow."""


def learn_language(request: HttpRequest, user: User, **signal: Any) -> None:
    language = get_language_from_request(request)
    Preferences.objects.update_or_create(user=user, defaults={"browser_language": language})


def mark_browser(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Note the subscription in a cookie. It outlives this login, and the browser's next one must know it."""
    value, secure = str(request.session[SESSION_KEY]), settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(
        COOKIE, value, max_age=COOKIE_AGE, secure=secure, httponly=True, samesite="Lax"
    )
    return response


def recognise_browser(request: HttpRequest, user: User, **signal: Any) -> None:
    """Pass the browser's push to this login, or end it if it is somebody else's."""
    if subscription := request.get_signed_cookie(COOKIE, None):
        Subscription.objects.filter(pk=subscription).exclude(user=user).delete()
        request.session[SESSION_KEY] = int(subscription)


def forget_browser(request: HttpRequest, user: User | None, **signal: Any) -> None:
    """End this browser's push, so that its next user doesn't get the player's notices."""
    if user and (subscription := request.session.get(SESSION_KEY)):
        Subscription.objects.filter(user=user, pk=subscription).delete()


def forget_all_browsers(sender: User, **signal: Any) -> None:
    sender.push_subscriptions.all().delete()
